#include "app/net/messages.hpp"

#include "app/net/message_fields.hpp"
#include "app/text/rule_words.hpp"

#include <inarow/rule_sets.hpp>

namespace inarow::net {
namespace {

// Each is in the order of its enumeration.
constexpr std::array<std::string_view, 5> eventWords{"sit", "move", "offer", "accept", "decline"};
constexpr std::array<std::string_view, 3> offerWords{"draw", "takeback", "rematch"};

template <typename Enum>
QString wordFor(Enum value, Words words) {
    const std::string_view word = words[static_cast<std::size_t>(value)];
    return QString::fromLatin1(word.data(), std::ssize(word));
}

TimeControl readClock(const Fields& fields) {
    const TimeControl clock{fields.word<TimeControl::Kind>("kind", clockWords), fields.time("time"),
                            fields.time("increment")};
    if (clock.kind != TimeControl::Kind::None && clock.time == Milliseconds{})
        Fields::reject("time");
    return clock;
}

RoomSettings readSettings(const Fields& fields) {
    const QJsonArray players = fields.array("players", maxPlayers);
    RoomSettings terms{.advice = fields.flag("advice")};
    terms.game.spec = {.width = fields.number("width"),
                       .height = fields.number("height"),
                       .k = fields.number("k"),
                       .players = static_cast<int>(players.size()),
                       .win = fields.word<WinCondition>("win", winWords),
                       .restriction = fields.word<Restriction>("restriction", restrictionWords),
                       .stonesPerTurn = fields.number("stones"),
                       .opening = fields.word<Opening>("opening", openingNames())};
    if (const std::optional<Message> fault = validate(terms.game.spec))
        throw Error{ErrorCode::BadGame, QString::fromStdString(fault->text())};
    if (fields.has("clock"))
        terms.game.clock = readClock(fields.object("clock"));
    for (int index = 0; index < players.size(); ++index) {
        const Fields player(players[index], "players");
        terms.remote[index] = player.flag("remote");
        if (!terms.remote[index])
            terms.game.participants.at(index) = {
                .name = player.name().toStdString(),
                .level = player.has("level") ? player.number("level", engineLevel, topLevel) : 0};
    }
    return terms;
}

Hello readHello(const Fields& fields, bool creates) {
    fields.requireVersion();
    Hello hello{
        .key = fields.secret("key"), .name = fields.name(), .after = fields.numberOrZero("after")};
    if (creates)
        hello.terms = readSettings(fields.object("game"));
    else
        hello.secret = fields.secret("secret");
    return hello;
}

Event readEvent(const Fields& fields) {
    Event event{.kind = fields.word<Event::Kind>("type", eventWords),
                .player = fields.number("player", 0, maxPlayers - 1)};
    if (event.kind == Event::Kind::Sit) {
        event.name = fields.name();
        return event;
    }
    event.number = fields.number("number");
    if (event.kind != Event::Kind::Move) {
        event.what = fields.word<Offer::Kind>("what", offerWords);
        return event;
    }
    const std::optional<Move> move = parseMove(fields.string("move").toStdString());
    if (!move)
        Fields::reject("move");
    event.move = *move;
    event.spent = fields.time("spent");
    return event;
}

Chat readChat(const Fields& fields) {
    return {fields.name(), fields.flag("watching"),
            fields.text("text", maxChatLength, ErrorCode::ChatTooLong)};
}

Welcome readWelcome(const Fields& fields) {
    fields.requireVersion();
    return {readSettings(fields.object("game")), fields.players("players"),
            fields.has("play") ? fields.secret("play") : QString(), fields.secret("watch")};
}

Page readPage(const Fields& fields) {
    Page page{.from = fields.number("from"),
              .total = fields.number("total"),
              .thinking = fields.time("thinking")};
    const QJsonArray events = fields.array("events", eventsPerPage);
    for (const auto& event : events)
        page.events.push_back(readEvent({event, "events"}));
    return page;
}

QJsonArray toJson(Players players) {
    QJsonArray numbers;
    for (int player = 0; player < maxPlayers; ++player) {
        if (players[player])
            numbers.append(player);
    }
    return numbers;
}

QJsonValue toJson(Milliseconds time) {
    return static_cast<int>(std::min<qint64>(time.count(), INT_MAX));
}

QJsonObject toJson(const RoomSettings& terms) {
    const GameSpec& spec = terms.game.spec;
    const TimeControl& clock = terms.game.clock;
    QJsonArray players;
    for (int index = 0; index < spec.players; ++index) {
        const Participant& participant = terms.game.participants.at(index);
        players.append(terms.remote[index]
                           ? QJsonObject{{"remote", true}}
                           : QJsonObject{{"name", QString::fromStdString(participant.name)},
                                         {"level", participant.level}});
    }
    return {{"width", spec.width},
            {"height", spec.height},
            {"k", spec.k},
            {"win", wordFor(spec.win, winWords)},
            {"restriction", wordFor(spec.restriction, restrictionWords)},
            {"stones", spec.stonesPerTurn},
            {"opening", wordFor(spec.opening, openingNames())},
            {"clock", QJsonObject{{"kind", wordFor(clock.kind, clockWords)},
                                  {"time", toJson(clock.time)},
                                  {"increment", toJson(clock.increment)}}},
            {"players", players},
            {"advice", terms.advice}};
}

QJsonObject toJson(const Event& event) {
    QJsonObject object{{"type", wordFor(event.kind, eventWords)}, {"player", event.player}};
    if (event.kind == Event::Kind::Sit) {
        object.insert("name", event.name);
        return object;
    }
    object.insert("number", event.number);
    if (event.kind == Event::Kind::Move) {
        object.insert("move", QString::fromStdString(moveName(event.move)));
        object.insert("spent", toJson(event.spent));
    } else {
        object.insert("what", wordFor(event.what, offerWords));
    }
    return object;
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

ClientMessage readClientMessage(const QByteArray& json) try {
    const Fields fields(json);
    const QString type = fields.string("type");
    if (type == "create" || type == "join")
        return readHello(fields, type == "create");
    if (type == "chat")
        return readChat(fields);
    return readEvent(fields);
} catch (const Error& error) {
    return error;
}

ServerMessage readServerMessage(const QByteArray& json) try {
    const Fields fields(json);
    const QString type = fields.string("type");
    if (type == "events")
        return readPage(fields);
    if (type == "welcome")
        return readWelcome(fields);
    if (type == "attendance")
        return Attendance{fields.players("present"), fields.number("watchers")};
    if (type == "chat")
        return readChat(fields);
    if (type == "error")
        return Error{faultOf(fields.string("code")),
                     fields.text("detail", maxChatLength, ErrorCode::BadMessage)};
    return std::monostate();
} catch (const Error& error) {
    return error.fault == ErrorCode::WrongVersion ? error
                                                  : Error{ErrorCode::BadMessage, error.detail};
}

QByteArray write(const Hello& hello) {
    QJsonObject object{{"type", hello.terms ? "create" : "join"},
                       {"v", protocolVersion},
                       {"key", hello.key},
                       {"name", hello.name},
                       {"after", hello.after}};
    if (hello.terms)
        object.insert("game", toJson(*hello.terms));
    else
        object.insert("secret", hello.secret);
    return compact(object);
}

QByteArray write(const Event& event) {
    return compact(toJson(event));
}

QByteArray write(const Chat& chat) {
    return compact(
        {{"type", "chat"}, {"name", chat.name}, {"watching", chat.watching}, {"text", chat.text}});
}

QByteArray write(const Welcome& welcome) {
    QJsonObject object{{"type", "welcome"},
                       {"v", protocolVersion},
                       {"game", toJson(welcome.terms)},
                       {"players", toJson(welcome.players)},
                       {"watch", welcome.watchSecret}};
    if (!welcome.playSecret.isEmpty())
        object.insert("play", welcome.playSecret);
    return compact(object);
}

QByteArray write(const Page& page) {
    QJsonArray events;
    for (const Event& event : page.events)
        events.append(toJson(event));
    return compact({{"type", "events"},
                    {"from", page.from},
                    {"events", events},
                    {"total", page.total},
                    {"thinking", toJson(page.thinking)}});
}

QByteArray write(const Attendance& attendance) {
    return compact({{"type", "attendance"},
                    {"present", toJson(attendance.present)},
                    {"watchers", attendance.watchers}});
}

QByteArray write(const Error& error) {
    return compact({{"type", "error"},
                    {"code", codeOf(error.fault)},
                    {"detail", error.detail},
                    {"text", error.english()}});
}

QString plainText(const QString& text) {
    std::u32string letters = text.toStdU32String();
    for (char32_t& letter : letters) {
        const bool reorders =
            (letter >= 0x202A && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
        if (reorders || letter == QChar::ByteOrderMark || letter == QChar::ByteOrderSwapped ||
            QChar::category(letter) == QChar::Other_Control)
            letter = U' ';
    }
    return QString::fromStdU32String(letters).simplified();
}

} // namespace inarow::net

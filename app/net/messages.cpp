#include "app/net/messages.hpp"

#include "app/model/game_fields.hpp"
#include "app/net/limits.hpp"
#include "app/net/secrets.hpp"

#include <QJsonDocument>

namespace inarow::net {
namespace {

// Each is in the order of its enumeration.
constexpr std::array<std::string_view, 5> eventWords{"sit", "move", "offer", "accept", "decline"};
constexpr std::array<std::string_view, 3> offerWords{"draw", "takeback", "rematch"};

struct TextFormat {
    int longest;
    ErrorCode tooLong;

    QJsonValue encode(const QString& text) const { return text; }
    bool decode(const QJsonValue& json, QString& text) const {
        text = plainText(json.toString());
        if (text.size() > longest)
            throw Error{tooLong, QStringLiteral("the most is %1 characters").arg(longest)};
        return json.isString();
    }
};

constexpr TextFormat nameFormat{maxNameLength, ErrorCode::NameTooLong};

struct SecretFormat {
    QJsonValue encode(const QString& secret) const { return secret; }
    bool decode(const QJsonValue& json, QString& secret) const {
        secret = json.toString();
        return isSecret(secret);
    }
};

struct MoveFormat {
    QJsonValue encode(Move move) const { return QString::fromStdString(moveName(move)); }
    bool decode(const QJsonValue& json, Move& move) const {
        const std::optional<Move> parsed = parseMove(json.toString().toStdString());
        move = parsed.value_or(move);
        return parsed.has_value();
    }
};

struct PlayersFormat {
    QJsonValue encode(Players players) const {
        QJsonArray numbers;
        for (int player = 0; player < maxPlayers; ++player) {
            if (players[player])
                numbers.append(player);
        }
        return numbers;
    }
    bool decode(const QJsonValue& json, Players& players) const {
        const QJsonArray numbers = json.toArray();
        for (const auto& number : numbers) {
            const int player = number.toInt(-1);
            if (player < 0 || player >= maxPlayers)
                return false;
            players.set(player);
        }
        return json.isArray() && numbers.size() <= maxPlayers;
    }
};

/// An item of a game's "players".
struct PlayerEntry {
    bool remote = false;
    QString name{};
    int level = 0;
};

void fields(auto& field, PlayerEntry& player) {
    field.sparse("remote", player.remote);
    if (!player.remote) {
        field.optional("name", player.name, nameFormat);
        field.optional("level", player.level, json::Range{engineLevel, topLevel});
    }
}

void versionField(auto& field) {
    int version = protocolVersion;
    field("v", version);
    if (version != protocolVersion)
        throw Error{ErrorCode::WrongVersion,
                    QStringLiteral("%1 and %2").arg(version).arg(protocolVersion)};
}

/// The message's type, and a strict reader of the rest.
std::pair<QString, json::Reader> parseMessage(const QByteArray& bytes) {
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (!document.isObject())
        throw Error{ErrorCode::BadMessage, "it is not a JSON object"};
    const json::Reader reader(document.object(), [](const char* key) {
        throw Error{ErrorCode::BadMessage, QStringLiteral("\"%1\" is missing or wrong").arg(key)};
    });
    QString type;
    reader("type", type);
    return {type, reader};
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray writeAs(const char* type, const auto& message) {
    QJsonObject object = json::Writer::write(message);
    object.insert("type", type);
    return compact(object);
}

} // namespace

void fields(auto& field, RoomSettings& settings) {
    GameSpec& spec = settings.game.spec;
    QList<PlayerEntry> players;
    for (int index = 0; index < spec.players; ++index) {
        const Participant& participant = settings.game.participants.at(index);
        players.append(
            {settings.remote[index], QString::fromStdString(participant.name), participant.level});
    }
    field("players", players);
    field.require("players", players.size() <= maxPlayers);
    spec.players = static_cast<int>(players.size());
    for (int index = 0; index < spec.players; ++index) {
        const PlayerEntry& player = players.at(index);
        settings.remote[index] = player.remote;
        settings.game.participants.at(index) = {player.name.toStdString(), player.level};
    }
    field.optional("advice", settings.advice);
    json::ruleFields(field, spec);
    if (const std::optional<Message> problem = validate(spec); problem && field.reading())
        throw Error{ErrorCode::BadGame, QString::fromStdString(problem->text())};
    field.optional("clock", settings.game.clock);
}

void fields(auto& field, Hello& hello) {
    versionField(field);
    field("key", hello.key, SecretFormat{});
    field.optional("name", hello.name, nameFormat);
    field.optional("after", hello.after);
    if (hello.settings)
        field("game", *hello.settings);
    else
        field("secret", hello.secret, SecretFormat{});
}

void fields(auto& field, Event& event) {
    field("type", event.kind, json::Words{eventWords});
    field("player", event.player, json::Range{0, maxPlayers - 1});
    if (event.kind == Event::Kind::Sit) {
        field.optional("name", event.name, nameFormat);
        return;
    }
    field("number", event.number);
    if (event.kind == Event::Kind::Move) {
        field("move", event.move, MoveFormat{});
        field.optional("spent", event.spent);
    } else {
        field("what", event.what, json::Words{offerWords});
    }
}

void fields(auto& field, Chat& chat) {
    field.optional("name", chat.name, nameFormat);
    field.optional("watching", chat.watching);
    field.optional("text", chat.text, TextFormat{maxChatLength, ErrorCode::ChatTooLong});
}

void fields(auto& field, Welcome& welcome) {
    versionField(field);
    field("game", welcome.settings);
    field("players", welcome.players, PlayersFormat{});
    field.sparse("play", welcome.playSecret, SecretFormat{});
    field("watch", welcome.watchSecret, SecretFormat{});
}

void fields(auto& field, Page& page) {
    field("from", page.from);
    field("total", page.total);
    field.optional("thinking", page.thinking);
    field("events", page.events);
    field.require("events", page.events.size() <= eventsPerPage);
}

void fields(auto& field, Attendance& attendance) {
    field("present", attendance.present, PlayersFormat{});
    field("watchers", attendance.watchers);
}

void fields(auto& field, Error& error) {
    QString word = errorName(error.code);
    field("code", word);
    error.code = errorCodeNamed(word);
    field.optional("detail", error.detail, TextFormat{maxChatLength, ErrorCode::BadMessage});
    if (QString text = error.english(); !field.reading())
        field("text", text);
}

ClientMessage readClientMessage(const QByteArray& bytes) try {
    const auto [type, reader] = parseMessage(bytes);
    if (type == "create")
        return reader.read(Hello{.settings = RoomSettings()});
    if (type == "join")
        return reader.read<Hello>();
    if (type == "chat")
        return reader.read<Chat>();
    return reader.read<Event>();
} catch (const Error& error) {
    return error;
}

ServerMessage readServerMessage(const QByteArray& bytes) try {
    const auto [type, reader] = parseMessage(bytes);
    if (type == "events")
        return reader.read<Page>();
    if (type == "welcome")
        return reader.read<Welcome>();
    if (type == "attendance")
        return reader.read<Attendance>();
    if (type == "chat")
        return reader.read<Chat>();
    if (type == "error")
        return reader.read<Error>();
    return std::monostate();
} catch (const Error& error) {
    return error.code == ErrorCode::WrongVersion ? error
                                                 : Error{ErrorCode::BadMessage, error.detail};
}

QByteArray write(const Hello& hello) {
    return writeAs(hello.settings ? "create" : "join", hello);
}

QByteArray write(const Event& event) {
    return compact(json::Writer::write(event));
}

QByteArray write(const Chat& chat) {
    return writeAs("chat", chat);
}

QByteArray write(const Welcome& welcome) {
    return writeAs("welcome", welcome);
}

QByteArray write(const Page& page) {
    return writeAs("events", page);
}

QByteArray write(const Attendance& attendance) {
    return writeAs("attendance", attendance);
}

QByteArray write(const Error& error) {
    return writeAs("error", error);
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

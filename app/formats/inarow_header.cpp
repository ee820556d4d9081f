#include "app/formats/ascii.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"
#include "app/text/rule_words.hpp"

#include <inarow/rule_sets.hpp>

#include <utility>

namespace inarow::formats {
namespace {

using Words = std::span<const std::string_view>;

// In the order of the enumeration.
constexpr std::array<std::string_view, 10> endingWords{
    "none",    "row",     "misere-row", "foul",   "resignation",
    "timeout", "forfeit", "full-board", "passes", "agreement"};

// Far beyond any real value, and far enough from overflow to be added to.
constexpr int largestCount = 1'000'000'000;
constexpr qint64 longestTime = 1'000'000'000'000;

[[noreturn]] void failOnValue(const SgfProperty& property, std::string_view value) {
    failAsDamaged(Wording::tr("the property %1 cannot be “%2”")
                      .arg(QString::fromStdString(property.name), excerpt(value)));
}

template <typename Integer>
Integer numberIn(const SgfProperty& property, std::string_view value, Integer least, Integer most) {
    const std::optional<Integer> number = toNumber<Integer>(value);
    if (!number || *number < least || *number > most)
        failOnValue(property, value);
    return *number;
}

int countIn(const SgfProperty& property, std::string_view value) {
    return numberIn(property, value, 0, largestCount);
}

Milliseconds timeIn(const SgfProperty& property, std::string_view value) {
    return Milliseconds(numberIn<qint64>(property, value, 0, longestTime));
}

Colour colourIn(const SgfProperty& property, std::string_view value) {
    return static_cast<Colour>(numberIn(property, value, 1, maxPlayers));
}

template <typename Enum>
Enum wordIn(const SgfProperty& property, std::string_view value, Words words) {
    const auto found = std::ranges::find_if(
        words, [value](std::string_view word) { return isWord(trimmed(value), word); });
    if (found == words.end())
        failOnValue(property, value);
    return static_cast<Enum>(found - words.begin());
}

template <typename Enum>
std::string wordFor(Enum value, Words words) {
    return std::string(words[static_cast<std::size_t>(value)]);
}

std::optional<int> countOf(const SgfNode& root, std::string_view name) {
    const SgfProperty* const property = find(root, name);
    return property ? std::optional(countIn(*property, property->first())) : std::nullopt;
}

void readParticipants(const SgfProperty& property, Record& record) {
    SgfValues values = property.all();
    for (std::size_t seat = 0; values != values.end() && seat < maxPlayers; ++seat, ++values) {
        Participant& participant = record.participants.at(seat);
        if (property.name == "NAMES")
            participant.name = unescaped(*values);
        else if (property.name == "LEVELS") // An added engine is level -1.
            participant.level = numberIn(property, *values, -1, largestCount);
        else
            participant.wins = countIn(property, *values);
    }
}

void readSetup(const SgfProperty& property, Setup& setup) {
    for (const std::string_view value : property.all()) {
        const auto [point, colour] = halves(value);
        const std::optional<Cell> cell = parseCell(trimmed(point));
        if (!cell || std::ssize(setup.stones) == maxSide * maxSide)
            failOnValue(property, value);
        setup.stones.push_back({*cell, colourIn(property, colour)});
    }
}

TimeControl clockIn(const SgfProperty& property) {
    const auto [kind, times] = halves(property.first());
    const auto [time, increment] = halves(times);
    return {wordIn<TimeControl::Kind>(property, kind, clockWords), timeIn(property, time),
            timeIn(property, increment)};
}

void writeParticipants(std::string& out, const Record& record) {
    const auto putBySeat = [&](std::string_view name, auto valueOf) {
        std::vector<std::string> values(record.spec.players);
        std::transform(record.participants.begin(), record.participants.begin() + values.size(),
                       values.begin(), valueOf);
        if (std::ranges::count(values, valueOf(Participant{})) < record.spec.players)
            putAll(out, name, values);
    };
    putBySeat("LEVELS", [](const Participant& each) { return std::to_string(each.level); });
    putBySeat("WINS", [](const Participant& each) { return std::to_string(each.wins); });
    putBySeat("NAMES", [](const Participant& each) { return escaped(each.name); });
}

} // namespace

bool isInarow(const SgfNode& root) {
    const SgfProperty* const version = find(root, "INAROW");
    if (version == nullptr)
        return false;
    // Whatever a later version calls itself, it starts with a number that is not this one.
    const std::string_view value = trimmed(version->first());
    if (toNumber(value) == inarowVersion)
        return true;
    if (value.empty() || !isDigit(value.front()) || value.front() == '0')
        failOnValue(*version, value);
    throw ReadError{ReadError::Kind::NewerVersion,
                    Wording::tr("the file is from a newer version of In a Row (format %1, and "
                                "this version reads format %2)")
                        .arg(excerpt(value), QString::number(inarowVersion))};
}

bool isInarowHeader(std::string_view name) {
    static constexpr std::array<std::string_view, 25> names{
        "INAROW",   "SZ",    "K",        "PLAYERS", "WIN",   "RESTRICTION", "STONES",
        "OPENING",  "MOVES", "RESULT",   "DT",      "NAMES", "LEVELS",      "WINS",
        "DRAWS",    "CLOCK", "THINKING", "SETUP",   "TURN",  "IMPORTED",    "GAMEID",
        "ASSISTED", "GN",    "EV",       "RO"};
    return std::ranges::count(names, name) > 0;
}

PartialSpec readSpec(const SgfNode& root) {
    PartialSpec spec{.k = countOf(root, "K"),
                     .players = countOf(root, "PLAYERS"),
                     .stonesPerTurn = countOf(root, "STONES")};
    if (const SgfProperty* const size = find(root, "SZ"); size && !trimmed(size->first()).empty()) {
        const std::string_view value = size->first();
        const std::size_t cut = value.find_first_of(":xX");
        const std::string_view height =
            cut == std::string_view::npos ? value : value.substr(cut + 1);
        spec.size = {countIn(*size, value.substr(0, cut)), countIn(*size, height)};
    }
    if (const SgfProperty* const opening = find(root, "OPENING"))
        spec.opening = wordIn<Opening>(*opening, opening->first(), openingNames());
    if (const SgfProperty* const win = find(root, "WIN")) {
        spec.rules = ruleSetNamed("freestyle");
        spec.rules->win = wordIn<WinCondition>(*win, win->first(), winWords);
        if (const SgfProperty* const limit = find(root, "RESTRICTION"))
            spec.rules->restriction = wordIn<Restriction>(*limit, limit->first(), restrictionWords);
    }
    return spec;
}

void readInarowHeader(const SgfNode& root, Draft& draft) {
    for (const char* const name :
         {"SZ", "K", "PLAYERS", "WIN", "RESTRICTION", "STONES", "OPENING"}) {
        if (const SgfProperty* const needed = find(root, name);
            !needed || trimmed(needed->first()).empty())
            failAsDamaged(Wording::tr("the property %1 is missing").arg(name));
    }
    draft.spec = readSpec(root);
    draft.complete = true;
    Record& record = draft.record;
    readHeading(root, record);
    record.draws = countOf(root, "DRAWS").value_or(0);
    for (const SgfProperty& property : root) {
        const std::string& name = property.name;
        if (name == "NAMES" || name == "LEVELS" || name == "WINS")
            readParticipants(property, record);
        else if (name == "DT")
            record.date = unescaped(property.first());
        else if (name == "CLOCK")
            record.clock = clockIn(property);
        else if (name == "THINKING")
            record.thinking = timeIn(property, property.first());
        else if (name == "IMPORTED")
            record.imported = true;
        else if (name == "GAMEID")
            record.id = unescaped(property.first());
        else if (name == "ASSISTED")
            record.assisted = true;
        else if (name == "SETUP")
            readSetup(property, record.setup);
        else if (name == "TURN")
            record.setup.toMove = colourIn(property, property.first());
    }
}

GameSummary summaryOf(const SgfNode& root) {
    Draft draft;
    readInarowHeader(root, draft);
    GameSummary summary{.spec = draft.spec.completed(),
                        .participants = draft.record.participants,
                        .date = draft.record.date,
                        .moves = countOf(root, "MOVES").value_or(0),
                        .title = draft.record.title,
                        .event = draft.record.event,
                        .round = draft.record.round};
    if (const std::optional<Message> fault = validate(summary.spec))
        failAsDamaged(inWords(*fault));
    if (const SgfProperty* const result = find(root, "RESULT")) {
        const auto [ending, winner] = halves(result->first());
        summary.ending = wordIn<Ending>(*result, ending, endingWords);
        if (!winner.empty())
            summary.winner = seatAt(numberIn(*result, winner, 1, summary.spec.players) - 1);
    }
    return summary;
}

void writeSize(std::string& out, const GameSpec& spec) {
    const std::string width = std::to_string(spec.width);
    put(out, "SZ", spec.width == spec.height ? width : width + ':' + std::to_string(spec.height));
}

void writeRules(std::string& out, const GameSpec& spec) {
    put(out, "WIN", wordFor(spec.win, winWords));
    put(out, "RESTRICTION", wordFor(spec.restriction, restrictionWords));
    put(out, "STONES", std::to_string(spec.stonesPerTurn));
}

void writeInarowHeader(std::string& out, const Record& record, const Position& position) {
    put(out, "INAROW", std::to_string(inarowVersion));
    writeSize(out, record.spec);
    put(out, "K", std::to_string(record.spec.k));
    put(out, "PLAYERS", std::to_string(record.spec.players));
    writeRules(out, record.spec);
    put(out, "OPENING", openingName(record.spec.opening));
    out += '\n';

    // What a summary needs comes before anything that can be long.
    put(out, "MOVES", std::to_string(record.tree.moveNumber(headOf(record))));
    if (const Outcome& outcome = position.outcome(); outcome.over()) {
        std::string result = wordFor(outcome.ending, endingWords);
        if (outcome.won())
            result += ':' + std::to_string(indexOf(position.seatOf(outcome.winner)) + 1);
        put(out, "RESULT", result);
    }
    if (!record.date.empty())
        put(out, "DT", escaped(record.date));
    writeParticipants(out, record);
    writeHeading(out, record);

    if (record.draws != 0)
        put(out, "DRAWS", std::to_string(record.draws));
    if (const TimeControl& clock = record.clock; clock != TimeControl{})
        put(out, "CLOCK",
            wordFor(clock.kind, clockWords) + ':' + std::to_string(clock.time.count()) + ':' +
                std::to_string(clock.increment.count()));
    if (record.thinking > Milliseconds{})
        put(out, "THINKING", std::to_string(record.thinking.count()));
    if (record.imported)
        put(out, "IMPORTED", "");
    if (!record.id.empty())
        put(out, "GAMEID", escaped(record.id));
    if (record.assisted)
        put(out, "ASSISTED", "");
    std::string_view name = "SETUP";
    for (const Stone& stone : record.setup.stones)
        put(out, std::exchange(name, {}),
            cellName(stone.cell) + ':' + std::to_string(indexOf(stone.colour) + 1));
    if (record.setup.toMove != Colour::Black)
        put(out, "TURN", std::to_string(indexOf(record.setup.toMove) + 1));
}

} // namespace inarow::formats

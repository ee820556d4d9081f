#include "app/formats/ascii.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"
#include "engine/rules/opening.hpp"

#include <inarow/rule_sets.hpp>

#include <QRegularExpression>

#include <utility>

namespace inarow::formats {
namespace {

std::string asOneLine(std::string_view value) {
    std::string text = unescaped(value);
    std::ranges::replace_if(text, isSpace, ' ');
    return std::string(trimmed(text));
}

std::string lineOf(const SgfNode& root, std::string_view name) {
    const SgfProperty* const property = find(root, name);
    return property ? asOneLine(property->first()) : "";
}

std::string allLinesOf(const SgfNode& root, std::string_view name) {
    std::string text;
    if (const SgfProperty* const property = find(root, name)) {
        for (const std::string_view value : property->all())
            text.append(text.empty() ? "" : ", ").append(asOneLine(value));
    }
    return text;
}

std::optional<StatedResult> resultCalled(std::string_view text) {
    const std::string_view reason = text.substr(std::min<std::size_t>(2, text.size()));
    if (text == "0" || isWord(text, "draw") || isWord(reason, "draw"))
        return StatedResult{};
    if (!startsWithWord(text, "b+") && !startsWithWord(text, "w+"))
        return std::nullopt;
    StatedResult result{Move::Kind::Resign, toLower(text.front()) == 'b' ? 1 : 2};
    if (startsWithWord(reason, "t"))
        result.how = Move::Kind::Timeout;
    else if (isWord(reason, "f") || isWord(reason, "forfeit"))
        result.how = Move::Kind::Forfeit;
    return result;
}

bool namesConnect6(const SgfNode& root) {
    const auto inProperty = [&root](const char* name) {
        constexpr std::size_t longestTitle = 200;
        QString text = QString::fromStdString(lineOf(root, name).substr(0, longestTitle));
        text.remove(' ').remove('-');
        return text.startsWith("connect6", Qt::CaseInsensitive) || text.startsWith("六子棋");
    };
    // Little Golem names the game at the start of the event.
    return lineOf(root, "GM") == "511" || inProperty("RU") || inProperty("EV");
}

bool leavesRoomForConnect6(const PartialSpec& known) {
    const bool silent = !known.rules && !known.k && !known.stonesPerTurn;
    return silent && known.players.value_or(2) == 2 &&
           (!known.size || std::min(known.size->width, known.size->height) >= 6);
}

/// Whether the game opens with one stone and then two a turn.
bool opensInPairs(std::string_view tree) {
    using Token = SgfScanner::Token;
    constexpr std::string_view pairs = "BWWBB";
    std::string colours;
    SgfScanner scanner(tree);
    while (colours.size() < pairs.size()) {
        const Token token = scanner.next();
        if (token == Token::Close || token == Token::End)
            break;
        const SgfProperty& move = scanner.property();
        if (token != Token::Property || (move.name != "B" && move.name != "W"))
            continue;
        for (std::string_view value : move.all()) {
            while (colours.size() < pairs.size() && !takeStone(value).empty())
                colours += move.name;
        }
    }
    return colours.size() >= 3 && pairs.starts_with(colours);
}

std::string resultName(const Outcome& outcome) {
    if (outcome.drawn())
        return "0";
    std::string name = outcome.winner == Colour::Black ? "B+" : "W+";
    if (outcome.ending == Ending::Resignation)
        name += 'R';
    else if (outcome.ending == Ending::Timeout)
        name += 'T';
    else if (outcome.ending == Ending::Forfeit || outcome.ending == Ending::Foul)
        name += 'F';
    return name;
}

void writeSgfRules(std::string& out, const GameSpec& spec) {
    const std::optional<std::string_view> name = ruleSetName(spec);
    if (name) {
        std::string title(*name);
        title.front() = static_cast<char>(title.front() - 'a' + 'A');
        put(out, "RU", title);
    } else {
        writeRules(out, spec);
    }
    if (!name || spec.k != ruleSetNamed(*name)->k)
        put(out, "K", std::to_string(spec.k));
    // An opening means nothing without its choices.
    if (spec.opening != Opening::Free && sgfHolds(spec.opening))
        put(out, "OPENING", openingName(spec.opening));
}

} // namespace

bool sgfHolds(Opening opening) {
    return !openingRule(opening).swapsColours() || openingRule(opening).offersFifthMoves();
}

std::string sgfPoint(Cell cell, int height) {
    const auto letter = [](int i) { return static_cast<char>(i < 26 ? 'a' + i : 'A' + i - 26); };
    return {letter(cell.column), letter(height - 1 - cell.row)};
}

std::string_view takeStone(std::string_view& value) {
    constexpr std::array words{"pass", "draw", "swap", "none", "null", "time"};
    constexpr std::size_t longestTurn = 16;
    const auto isGap = [](char c) { return isSpace(c) || c == ',' || c == '-'; };
    value = trimmed(value);
    std::string_view rest = value;
    const std::string_view letters = takeWhile(rest, isLetter);
    if (takeWhile(rest, isDigit).empty()) {
        const auto matches = [letters](std::string_view word) { return isWord(letters, word); };
        const bool twoPoints =
            letters.size() == 4 && rest.empty() && std::ranges::none_of(words, matches);
        if (letters.size() != 2 && !twoPoints)
            return std::exchange(value, {});
        rest = value.substr(2);
    }
    const std::string_view stone = value.substr(0, value.size() - rest.size());
    takeWhile(rest, isGap);
    if (value.size() > longestTurn || letters.empty() || rest.size() < 2 || !isLetter(rest.front()))
        return std::exchange(value, {});
    value = rest;
    return stone;
}

bool isSgfHeader(std::string_view name) {
    static constexpr std::array<std::string_view, 20> names{
        "FF", "GM",      "CA",  "AP",          "SZ",     "RU",      "PB",     "PW", "DT", "RE",
        "K",  "PLAYERS", "WIN", "RESTRICTION", "STONES", "OPENING", "INAROW", "GN", "EV", "RO"};
    return std::ranges::count(names, name) > 0;
}

void readHeading(const SgfNode& root, Record& record) {
    record.title = allLinesOf(root, "GN");
    record.event = allLinesOf(root, "EV");
    record.round = allLinesOf(root, "RO");
    // Stored online games have their room's key for a name.
    static const QRegularExpression roomKey(R"(^Online [0-9a-f]{12}-\d+$)");
    if (record.title.starts_with("Online ") &&
        roomKey.match(QString::fromStdString(record.title)).hasMatch())
        record.tree.setNotes(NodeId::Root,
                             {.properties = {{"ONLINE", {std::exchange(record.title, {})}}}});
}

void writeHeading(std::string& out, const Record& record) {
    for (const auto& [name, text] :
         {std::pair{"GN", &record.title}, {"EV", &record.event}, {"RO", &record.round}}) {
        if (!text->empty())
            put(out, name, escaped(*text));
    }
}

void readSgfHeader(std::string_view tree, const SgfNode& root, const PartialSpec& stated,
                   Draft& draft) {
    PartialSpec& spec = draft.spec;
    spec = readSpec(root);
    const std::string rules = lineOf(root, "RU");
    if (!spec.rules)
        spec.rules = rulesCalled(rules);
    if (!spec.rules && namesConnect6(root))
        spec.rules = ruleSetNamed("connect6");
    // "Gomoku" is any of several rule sets, so it says no more than silence does.
    if (!spec.rules && !stated.rules && !rules.empty() && !isWord(rules, "gomoku"))
        draft.warnings.append(Wording::tr("the rules “%1” are not known").arg(excerpt(rules)));

    // Points cannot be read without a size, which the rules give if the file does not.
    if (leavesRoomForConnect6(spec.over(stated)) && opensInPairs(tree)) {
        spec.rules = ruleSetNamed("connect6");
        draft.warnings.append(notFreestyle("connect6"));
    }
    const PartialSpec known = spec.over(stated);
    const GameSpec board = known.completed();
    spec.size =
        known.size || known.rules ? PartialSpec::Size{board.width, board.height} : usualSize;

    draft.byColour = true;
    draft.record.participants[0].name = lineOf(root, "PB");
    draft.record.participants[1].name = lineOf(root, "PW");
    draft.record.date = tidyDate(lineOf(root, "DT"));
    readHeading(root, draft.record);
    const std::string result = lineOf(root, "RE");
    draft.result = resultCalled(result);
    if (!draft.result && !result.empty() && result != "?" && !isWord(result, "void"))
        draft.warnings.append(
            Wording::tr("the result “%1” is not understood").arg(excerpt(result)));
}

void writeSgfHeader(std::string& out, const Record& record, const Position& position) {
    out += "FF[4]GM[4]CA[UTF-8]";
    writeSize(out, record.spec);
    writeSgfRules(out, record.spec);
    for (const Colour colour : {Colour::Black, Colour::White}) {
        const std::string& name = record.participants.at(indexOf(position.seatOf(colour))).name;
        if (!name.empty())
            put(out, colour == Colour::Black ? "PB" : "PW", escaped(name));
    }
    if (!record.date.empty())
        put(out, "DT", escaped(record.date));
    writeHeading(out, record);
    if (position.outcome().over())
        put(out, "RE", resultName(position.outcome()));

    for (const Colour colour : {Colour::Black, Colour::White}) {
        std::string_view name = colour == Colour::Black ? "AB" : "AW";
        for (const Stone& stone : record.setup.stones) {
            if (stone.colour == colour)
                put(out, std::exchange(name, {}), sgfPoint(stone.cell, record.spec.height));
        }
    }
    if (!record.setup.empty())
        put(out, "PL", record.setup.toMove == Colour::Black ? "B" : "W");
}

} // namespace inarow::formats

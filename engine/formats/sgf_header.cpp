#include "ascii.hpp"
#include "sgf.hpp"
#include "wording.hpp"

#include <inarow/rule_sets.hpp>

#include <utility>

namespace inarow::formats {
namespace {

std::string lineOf(const SgfNode& root, std::string_view name) {
    const SgfProperty* const property = find(root, name);
    std::string text = property ? unescaped(property->first()) : "";
    std::ranges::replace_if(text, isSpace, ' ');
    return std::string(trimmed(text));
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
    // A swap opening means nothing without its choices, which SGF cannot hold.
    if (spec.opening == Opening::Pro || spec.opening == Opening::LongPro)
        put(out, "OPENING", openingName(spec.opening));
}

} // namespace

std::string sgfPoint(Cell cell, int height) {
    const auto letter = [](int i) { return static_cast<char>(i < 26 ? 'a' + i : 'A' + i - 26); };
    return {letter(cell.column), letter(height - 1 - cell.row)};
}

bool isSgfHeader(std::string_view name) {
    static constexpr std::array<std::string_view, 17> names{
        "FF", "GM", "CA",      "AP",  "SZ",          "RU",     "PB",      "PW",    "DT",
        "RE", "K",  "PLAYERS", "WIN", "RESTRICTION", "STONES", "OPENING", "INAROW"};
    return std::ranges::count(names, name) > 0;
}

void readSgfHeader(const SgfNode& root, const PartialSpec& stated, Draft& draft) {
    PartialSpec& spec = draft.spec;
    spec = readSpec(root);
    const std::string rules = lineOf(root, "RU");
    if (!spec.rules)
        spec.rules = lineOf(root, "GM") == "511" ? ruleSetNamed("connect6") : rulesCalled(rules);
    // "Gomoku" is any of several rule sets, so it says no more than silence does.
    if (!spec.rules && !stated.rules && !rules.empty() && !isWord(rules, "gomoku"))
        draft.warnings.append(Wording::tr("the rules “%1” are not known").arg(excerpt(rules)));

    // Points cannot be read without a size.
    const PartialSpec known = spec.over(stated);
    const GameSpec board = known.completed();
    spec.size =
        known.size || known.rules ? PartialSpec::Size{board.width, board.height} : usualSize;

    draft.record.participants[0].name = lineOf(root, "PB");
    draft.record.participants[1].name = lineOf(root, "PW");
    draft.record.date = tidyDate(lineOf(root, "DT"));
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

#include "engine/gomocup/gomocup.hpp"

#include "engine/rules/opening.hpp"

#include <charconv>

namespace inarow::gomocup {
namespace {

constexpr std::string_view blanks = " \t";

enum RuleBit : std::uint8_t { ExactFive = 1, Renju = 4, Caro = 8 };

struct RuleCode {
    int code;
    WinCondition win;
    Restriction restriction;
};

constexpr std::array<RuleCode, 5> rules{
    {{0, WinCondition::AtLeast, Restriction::None},
     {ExactFive, WinCondition::Exactly, Restriction::None},
     {Renju, WinCondition::AtLeast, Restriction::Renju},
     {Caro, WinCondition::CaroOverline, Restriction::None},
     {Caro | ExactFive, WinCondition::Caro, Restriction::None}}};

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string capitals(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'a' && letter <= 'z')
            letter = static_cast<char>(letter - 'a' + 'A');
    }
    return result;
}

/// Takes numbers and the commas between them from the front of the text.
std::vector<std::int64_t> takeNumbers(std::string_view& text) {
    std::vector<std::int64_t> numbers;
    while (true) {
        text = trimmed(text);
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc())
            return {};
        numbers.push_back(number);
        text = trimmed(text.substr(end - text.data()));
        if (!text.starts_with(','))
            return numbers;
        text.remove_prefix(1);
    }
}

} // namespace

SplitLine splitWord(std::string_view line) {
    line = trimmed(line);
    const std::size_t end = std::min(line.find_first_of(blanks), line.size());
    return {capitals(line.substr(0, end)), std::string(trimmed(line.substr(end)))};
}

std::vector<std::int64_t> parseNumbers(std::string_view text) {
    std::vector<std::int64_t> numbers = takeNumbers(text);
    if (!text.empty())
        numbers.clear();
    return numbers;
}

Cell cellAt(std::int64_t x, std::int64_t y, int height) {
    const auto narrow = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -1, maxSide));
    };
    return {narrow(x), height - 1 - narrow(y)};
}

std::string pointText(Cell cell, int height) {
    return std::to_string(cell.column) + ',' + std::to_string(height - 1 - cell.row);
}

std::vector<Cell> parsePoints(std::string_view text, int height) {
    std::vector<Cell> cells;
    while (!text.empty()) {
        const std::vector<std::int64_t> numbers = takeNumbers(text);
        if (numbers.size() != 2)
            return {};
        cells.push_back(cellAt(numbers[0], numbers[1], height));
    }
    return cells;
}

bool isPass(std::string_view point) {
    return parseNumbers(point) == std::vector<std::int64_t>{-1, -1};
}

std::optional<GameSpec> specOfRule(std::int64_t rule, int width, int height) {
    if ((rule & Renju) != 0) // Renju itself says whose five must be exact.
        rule &= ~std::int64_t{ExactFive};
    const auto found = std::ranges::find(rules, rule, &RuleCode::code);
    if (found == rules.end())
        return std::nullopt;
    return GameSpec{width, height, 5, 2, found->win, found->restriction};
}

std::optional<int> ruleOf(const GameSpec& spec) {
    for (const RuleCode& rule : rules) {
        if (rule.win == spec.win && rule.restriction == spec.restriction)
            return rule.code;
    }
    return std::nullopt;
}

std::string engineName(std::string_view fileName) {
    constexpr std::string_view prefix = "pbrain-";
    constexpr std::string_view suffix = ".EXE";
    if (capitals(fileName).ends_with(suffix))
        fileName.remove_suffix(suffix.size());
    return std::string(fileName.substr(fileName.starts_with(prefix) ? prefix.size() : 0));
}

std::optional<Message> whyUnplayable(const GameSpec& spec) {
    if (spec.k != 5 || spec.players != 2 || spec.stonesPerTurn != 1)
        return Message{"a Gomocup engine plays only five in a row, for two, one stone a turn"};
    if (!ruleOf(spec))
        return Message{"a Gomocup engine plays only freestyle, exact five, Renju and Caro"};
    if (spec.opening != Opening::Free && spec.opening != Opening::Swap2 &&
        !openingRule(spec.opening).offersFifthMoves())
        return Message{"a Gomocup engine cannot play the Pro, Long Pro or Swap opening"};
    return std::nullopt;
}

} // namespace inarow::gomocup

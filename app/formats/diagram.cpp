#include "app/formats/diagram.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/wording.hpp"

#include <inarow/rule_sets.hpp>

#include <QRegularExpression>

namespace inarow::formats {
namespace {

struct DiagramRow {
    std::optional<int> label;
    std::vector<Colour> cells;
    /// Whether it holds more than a rule or a list of numbers would.
    bool distinct = false;
};

bool isFrame(char c) {
    return isSpace(c) || c == '|' || c == '(' || c == ')' || c == '[' || c == ']';
}

bool takeCell(std::string_view& line, DiagramRow& row) {
    struct Symbol {
        std::string_view text;
        Colour colour;
        bool distinct;
    };
    constexpr Colour none = Colour::None;
    static constexpr std::array<Symbol, 13> symbols{{{".", none, true},
                                                     {"·", none, true},
                                                     {"x", Colour::Black, true},
                                                     {"●", Colour::Black, true},
                                                     {"o", Colour::White, true},
                                                     {"○", Colour::White, true},
                                                     {"b", Colour::Black, false},
                                                     {"w", Colour::White, false},
                                                     {"+", none, true},
                                                     {"_", none, false},
                                                     {"-", none, false},
                                                     {"*", none, false},
                                                     {"#", none, false}}};
    if (row.label && line.front() >= '3' && line.front() < '1' + maxPlayers) {
        row.cells.push_back(colourAt(line.front() - '1'));
        line.remove_prefix(1);
        return true;
    }
    for (const Symbol& symbol : symbols) {
        if (startsWithWord(line, symbol.text)) {
            row.cells.push_back(symbol.colour);
            row.distinct = row.distinct || symbol.distinct;
            line.remove_prefix(symbol.text.size());
            return true;
        }
    }
    return false;
}

std::optional<DiagramRow> rowIn(std::string_view line) {
    line = trimmed(line);
    const std::string_view label = takeWhile(line, isDigit);
    if (takeWhile(line, isFrame).empty() && !label.empty())
        return std::nullopt;
    // The label may stand at both ends, and from 3 to 8 only the other rows tell it from a stone.
    DiagramRow row{toNumber(label), {}};
    if (!label.empty() && line.ends_with(label) && (label.size() > 1 || label < "3" || label > "8"))
        line.remove_suffix(label.size());
    for (; !line.empty(); takeWhile(line, isFrame)) {
        if (row.cells.size() > maxSide || !takeCell(line, row))
            return std::nullopt;
    }
    return row.cells.size() >= minSide ? std::optional(std::move(row)) : std::nullopt;
}

/// The first column of a line such as "a b c".
std::optional<int> columnsIn(std::string_view line) {
    takeWhile(line, isFrame);
    const std::optional<int> first = parseColumn(takeWhile(line, isLetter));
    takeWhile(line, isFrame);
    const std::optional<int> second = parseColumn(takeWhile(line, isLetter));
    const bool named =
        first && second && *second == *first + 1 && std::ranges::none_of(line, isDigit);
    return named ? first : std::nullopt;
}

/// Such as "renju, 15×15, 5 in a row, 3 players", in any language. "soosyrv-8" has no players.
PartialSpec headingIn(std::string_view text) {
    static const QRegularExpression heading(
        R"((?:([a-z6-]+), )?(\d+)[×x](\d+)(?:, \D*?(\d+)[^,\n]*(?:, [^,\d\n]*(?<!-)\b(\d)\b)?)?)");
    const QRegularExpressionMatch match = heading.match(QString::fromUtf8(text));
    const auto number = [&match](int group) {
        return toNumber(match.captured(group).toStdString());
    };
    if (!number(2) || !number(3))
        return {};
    return {.rules = ruleSetNamed(match.captured(1).toStdString()),
            .size = PartialSpec::Size{number(2).value_or(0), number(3).value_or(0)},
            .k = number(4),
            .players = number(5)};
}

Colour colourToMove(const Setup& setup, const GameSpec& spec, std::string_view caption) {
    static const QRegularExpression stated(R"(\b(?:(x|black)|o|white) to (?:move|play))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const auto match = stated.match(QString::fromUtf8(caption)); match.hasMatch())
        return match.hasCaptured(1) ? Colour::Black : Colour::White;
    const int players = std::clamp(spec.players, minPlayers, maxPlayers);
    if (spec.stonesPerTurn > 1)
        return colourAt(static_cast<int>(setup.stones.size() + 1) / 2 % players);
    std::vector<std::ptrdiff_t> counts(players);
    for (int index = 0; index < players; ++index)
        counts[index] = std::ranges::count(setup.stones, colourAt(index), &Stone::colour);
    return colourAt(static_cast<int>(std::ranges::min_element(counts) - counts.begin()));
}

} // namespace

std::size_t diagramLength(std::string_view text) {
    std::string_view rest = text;
    std::string_view line = takeLine(rest);
    if (columnsIn(line))
        line = takeLine(rest);
    const std::optional<DiagramRow> first = rowIn(line);
    if (!first || !first->distinct)
        return 0;
    int rows = 1;
    for (std::string_view next = takeLine(rest); rowIn(next); next = takeLine(rest)) {
        line = next;
        ++rows;
    }
    if (rows < (first->label ? 2 : 3))
        return 0;
    rest = text.substr(line.data() + line.size() - text.data());
    takeLine(rest);
    if (const std::string_view footer = takeLine(rest); columnsIn(footer))
        line = footer;
    return line.data() + line.size() - text.data();
}

Diagram readDiagram(std::string_view diagram, std::string_view game, const PartialSpec& stated) {
    constexpr std::size_t longestCaption = 1000;
    std::vector<DiagramRow> rows;
    int left = 0;
    for (std::string_view rest = diagram; !rest.empty() && rows.size() <= maxSide;) {
        const std::string_view line = takeLine(rest);
        if (std::optional<DiagramRow> row = rowIn(line))
            rows.push_back(std::move(*row));
        else
            left = columnsIn(line).value_or(0);
    }
    std::size_t width = maxSide + 1;
    for (const DiagramRow& row : rows)
        width = std::min(width, row.cells.size());

    Diagram read;
    int height = 0;
    int players = minPlayers;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const DiagramRow& row = rows[index];
        const int number = row.label.value_or(static_cast<int>(rows.size() - index));
        const bool labelledTwice = indexOf(row.cells.back()) + 1 == number && number > minPlayers;
        if (row.cells.size() > width + int{labelledTwice})
            failAsDamaged(Wording::tr("the rows of the diagram differ in length"));
        height = std::max(height, number);
        for (std::size_t column = 0; column < width; ++column) {
            if (const Colour colour = row.cells[column]; colour != Colour::None) {
                read.setup.stones.push_back(
                    {{left + static_cast<int>(column), number - 1}, colour});
                players = std::max(players, indexOf(colour) + 1);
            }
        }
    }

    const std::size_t start = diagram.data() - game.data();
    const std::string_view above =
        game.substr(0, start).substr(start - std::min(start, longestCaption));
    read.spec = headingIn(above).over({.size = {{left + static_cast<int>(width), height}}});
    if (!read.spec.players && !stated.players && players > minPlayers)
        read.spec.players = players;
    const std::string captions =
        std::string(above).append(game.substr(start + diagram.size(), longestCaption));
    read.setup.toMove = colourToMove(read.setup, read.spec.over(stated).completed(), captions);
    return read;
}

} // namespace inarow::formats

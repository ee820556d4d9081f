#include "app/formats/yixin.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/charset.hpp"
#include "app/formats/wording.hpp"

#include <set>

namespace inarow::formats {
namespace {

constexpr int posPoints = usualSize.width * usualSize.height;

std::string_view takeFilledLine(std::string_view& text) {
    takeWhile(text, isSpace);
    return trimmed(takeLine(text));
}

/// A row from the top and a column, both from 0.
std::optional<Cell> savPoint(std::string_view line, int height) {
    const std::optional<int> row = toNumber(takeWhile(line, isDigit));
    takeWhile(line, [](char c) { return isSpace(c) || c == ',' || c == ';'; });
    const std::optional<int> column = toNumber(line);
    if (!row || !column)
        return std::nullopt;
    return Cell{*column, height - 1 - *row};
}

struct SavHeader {
    int height = 0;
    int widthOrRule = 0;
    int moves = 0;
};

std::optional<SavHeader> takeSavHeader(std::string_view& text) {
    constexpr int shortestSide = 5;
    SavHeader header;
    for (int* const field : {&header.height, &header.widthOrRule, &header.moves})
        *field = toNumber(takeFilledLine(text)).value_or(-1);
    const bool plausible = header.height >= shortestSide && header.height <= maxSide &&
                           header.widthOrRule >= 0 && header.moves >= 0;
    return plausible ? std::optional(header) : std::nullopt;
}

void checkPromise(int promised, Draft& draft) {
    if (const auto found = static_cast<int>(draft.record.tree.size()) - 1; found != promised)
        draft.warnings.append(
            Wording::tr("the file gives its number of moves as %1, but it holds %2")
                .arg(promised)
                .arg(found));
}

} // namespace

bool isSav(std::string_view text) {
    const std::optional<SavHeader> header = takeSavHeader(text);
    if (!header)
        return false;
    const std::string_view first = takeFilledLine(text);
    return first.empty() ? header->moves == 0 : savPoint(first, header->height).has_value();
}

Draft readSav(std::string_view text, Progress pace) {
    constexpr int lastRule = 3;
    const std::size_t size = text.size();
    const auto [height, widthOrRule, moves] = takeSavHeader(text).value();
    checkMoveCount(moves);
    Draft draft{.spec = {.size = {{widthOrRule <= lastRule ? height : widthOrRule, height}}}};
    if (widthOrRule == 1 || widthOrRule == 2)
        draft.implied = {widthOrRule == 1 ? "standard" : "renju"};

    NodeId node = NodeId::Root;
    for (std::string_view line; !(line = takeFilledLine(text)).empty();) {
        pace.reach(size - text.size(), size);
        checkMoveCount(static_cast<qint64>(draft.record.tree.size()));
        const std::optional<Cell> cell = savPoint(line, height);
        node = draft.add(node, cell ? Move::stone(*cell) : Move::pass());
        if (!draft.obstacles.empty())
            continue;
        if (!cell)
            draft.obstacles[node] = Wording::tr("“%1” is not a move").arg(excerpt(line));
        else if (cell->row < 0 || cell->column < 0)
            draft.obstacles[node] = Wording::tr("%1 is off the board").arg(excerpt(line));
    }
    checkPromise(moves, draft);
    return draft;
}

bool isPos(std::string_view bytes, bool named) {
    if (bytes.empty() || bytes.size() > 1 + posPoints)
        return false;
    const std::size_t count = static_cast<std::uint8_t>(bytes.front());
    const std::string_view moves = bytes.substr(1);
    const std::set<std::uint8_t> points(moves.begin(), moves.end());
    const bool counted = count == moves.size();
    const bool sound =
        counted && points.size() == count && (count == 0 || *points.rbegin() < posPoints);
    if (count < ' ' && !isSpace(bytes.front()))
        return named || (counted && count > 0);
    // The count reads as a character. A list of moves has digits, and seldom as many as it says.
    const bool couldBeText = isUtf8(bytes) && std::ranges::any_of(moves, isDigit);
    return named ? sound || (counted && !couldBeText) : sound && !couldBeText;
}

Draft readPos(std::string_view bytes) {
    Draft draft{.spec = {.size = usualSize}};
    const int count = static_cast<std::uint8_t>(bytes.front());
    NodeId node = NodeId::Root;
    for (const char byte : bytes.substr(1, count)) {
        const int point = static_cast<std::uint8_t>(byte);
        const int row = usualSize.height - 1 - point / usualSize.width;
        node = draft.add(node, Move::stone({point % usualSize.width, row}));
        if (point >= posPoints)
            draft.obstacles[node] = Wording::tr("%1 is off the board").arg(point);
    }
    checkPromise(count, draft);
    return draft;
}

} // namespace inarow::formats

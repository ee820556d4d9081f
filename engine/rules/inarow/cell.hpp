#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inarow {

/// A point of the board. Columns count from 0 at the left, rows from 0 at the bottom.
struct Cell {
    int column = 0;
    int row = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 inside.
    friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// One step along a line.
struct Direction {
    int columns = 0;
    int rows = 0;

    friend bool operator==(const Direction&, const Direction&) = default;
};

/// The four ways a row can run: across, up, and the two diagonals.
inline constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Cell step(Cell from, Direction direction, int count = 1) {
    return {from.column + direction.columns * count, from.row + direction.rows * count};
}

/// The number of king's moves between two cells.
constexpr int distance(Cell a, Cell b) {
    return std::max({a.column - b.column, b.column - a.column, a.row - b.row, b.row - a.row});
}

/// An unbroken run of cells.
struct Row {
    Cell first;
    Direction direction;
    int length = 0;

    constexpr Cell last() const { return step(first, direction, length - 1); }
    std::vector<Cell> cells() const;

    friend bool operator==(const Row&, const Row&) = default;
};

/// "a" to "z", then "aa", "ab" and so on.
std::string columnName(int column);
/// The column's name and the row counted from 1, such as "h8".
std::string cellName(Cell cell);

/// These read either case. What they return may lie off any given board.
std::optional<int> parseColumn(std::string_view text);
std::optional<Cell> parseCell(std::string_view text);

} // namespace inarow

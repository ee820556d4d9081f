#pragma once

#include <inarow/board.hpp>

namespace inarow::ai {

/// A rectangle of cells, with both corners included.
struct Area {
    Cell low;
    Cell high;

    static Area of(const Board& board) { return {{0, 0}, {board.width() - 1, board.height() - 1}}; }

    constexpr int width() const { return high.column - low.column + 1; }
    constexpr int height() const { return high.row - low.row + 1; }
    constexpr bool contains(Cell cell) const {
        return cell.column >= low.column && cell.column <= high.column && cell.row >= low.row &&
               cell.row <= high.row;
    }

    /// With a margin on every side, and then cut to the board.
    Area grown(int margin, const Board& board) const {
        return {{std::max(low.column - margin, 0), std::max(low.row - margin, 0)},
                {std::min(high.column + margin, board.width() - 1),
                 std::min(high.row + margin, board.height() - 1)}};
    }

    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (int row = low.row; row <= high.row; ++row) {
            for (int column = low.column; column <= high.column; ++column)
                visit(Cell{column, row});
        }
    }

    friend bool operator==(const Area&, const Area&) = default;
};

} // namespace inarow::ai

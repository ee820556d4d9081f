#pragma once

#include <inarow/board.hpp>

namespace inarow::ai {

/// A rectangle of cells, with both corners included.
struct Area {
    Cell low;
    Cell high;

    static Area of(const Board& board) { return {{0, 0}, {board.width() - 1, board.height() - 1}}; }
    /// With these two for opposite corners.
    static constexpr Area between(Cell one, Cell other) {
        return Area{one, one}.joined({other, other});
    }

    constexpr int width() const { return high.column - low.column + 1; }
    constexpr int height() const { return high.row - low.row + 1; }
    constexpr bool contains(Cell cell) const {
        return cell.column >= low.column && cell.column <= high.column && cell.row >= low.row &&
               cell.row <= high.row;
    }
    constexpr bool contains(const Area& other) const {
        return contains(other.low) && contains(other.high);
    }
    constexpr bool overlaps(const Area& other) const {
        return other.high.column >= low.column && other.low.column <= high.column &&
               other.high.row >= low.row && other.low.row <= high.row;
    }

    /// The smallest area that holds both.
    constexpr Area joined(const Area& other) const {
        return {{std::min(low.column, other.low.column), std::min(low.row, other.low.row)},
                {std::max(high.column, other.high.column), std::max(high.row, other.high.row)}};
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

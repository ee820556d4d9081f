#pragma once

#include "engine/patterns/line_patterns.hpp"

#include <inarow/cell.hpp>

#include <algorithm>

namespace inarow::ai {

/// Numbers a board's cells as points inside a wall, so that a line is read with no range check.
class Grid {
public:
    /// As far as any stone is seen.
    static constexpr int wall = LinePatterns::reach;

    Grid(int width, int height)
        : width_(width),
          height_(height), strides_{1, width + wall, width + wall + 1, 1 - width - wall},
          size_((width + wall) * (height + 2 * wall) + wall) {}

    int size() const { return size_; }
    /// From a point to the next, along each of the four directions that a line can run.
    int stride(int direction) const { return strides_[direction]; }

    int pointOf(Cell cell) const { return (cell.row + wall) * stride(1) + cell.column + wall; }
    Cell cellOf(int point) const { return {point % stride(1) - wall, point / stride(1) - wall}; }

    /// How many cells lie between one and the wall in a direction: behind it, and ahead of it.
    std::pair<int, int> room(Cell cell, int direction) const {
        const int left = cell.column;
        const int right = width_ - 1 - left;
        const int below = cell.row;
        const int above = height_ - 1 - below;
        const std::array<std::pair<int, int>, 4> rooms{
            {{left, right},
             {below, above},
             {std::min(left, below), std::min(right, above)},
             {std::min(left, above), std::min(right, below)}}};
        return rooms[direction];
    }

    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (int row = 0; row < height_; ++row) {
            for (int column = 0; column < width_; ++column)
                visit(Cell{column, row});
        }
    }

private:
    int width_;
    int height_;
    std::array<int, 4> strides_;
    int size_;
};

} // namespace inarow::ai

#pragma once

#include "engine/patterns/line_patterns.hpp"

#include <inarow/cell.hpp>

#include <algorithm>

namespace inarow::ai {

/// Numbers a board's cells as points inside a wall, so that a line is read with no range check.
/// The board may be several rectangles, which stand side by side with a wall between them.
class Grid {
public:
    /// As far as any stone is seen.
    static constexpr int wall = LinePatterns::reach;

    /// With no cells yet.
    Grid() = default;
    Grid(int width, int height) { append(width, height); }

    /// Adds a rectangle on the right, standing on row 0.
    void append(int width, int height) {
        const int left = columns_.empty() ? 0 : this->width() + wall;
        columns_.resize(left);
        columns_.resize(left + width, {left, left + width - 1, height});
        height_ = std::max(height_, height);
        const int across = this->width() + wall;
        strides_ = {1, across, across + 1, 1 - across};
    }

    /// Of all the rectangles together, with the walls between them.
    int width() const { return static_cast<int>(columns_.size()); }
    int height() const { return height_; }
    int size() const { return stride(1) * (height_ + 2 * wall) + wall; }
    /// From a point to the next, along each of the four directions that a line can run.
    int stride(int direction) const { return strides_[direction]; }

    int pointOf(Cell cell) const { return (cell.row + wall) * stride(1) + cell.column + wall; }
    Cell cellOf(int point) const { return {point % stride(1) - wall, point / stride(1) - wall}; }

    /// False in a wall.
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < width() && cell.row >= 0 &&
               cell.row < columns_[cell.column].height;
    }

    /// How many cells lie between one and the wall in a direction: behind it, and ahead of it.
    std::pair<int, int> room(Cell cell, int direction) const {
        const Column& column = columns_[cell.column];
        const int left = cell.column - column.left;
        const int right = column.right - cell.column;
        const int below = cell.row;
        const int above = column.height - 1 - below;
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
            for (int column = 0; column < width(); ++column) {
                if (row < columns_[column].height)
                    visit(Cell{column, row});
            }
        }
    }

private:
    /// The bounds of the rectangle that a column belongs to. A wall's has no height.
    struct Column {
        int left = 0;
        int right = 0;
        int height = 0;
    };

    std::vector<Column> columns_;
    int height_ = 0;
    std::array<int, 4> strides_{};
};

} // namespace inarow::ai

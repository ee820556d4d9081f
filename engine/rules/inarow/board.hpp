#pragma once

#include <inarow/cell.hpp>
#include <inarow/colour.hpp>

#include <vector>

namespace inarow {

/// A grid of stones. It knows no rules.
class Board {
public:
    Board(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    int stones() const { return stones_; }
    int emptyCells() const { return width_ * height_ - stones_; }
    bool full() const { return emptyCells() == 0; }
    Cell centre() const { return {width_ / 2, height_ / 2}; }

    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < width_ && cell.row >= 0 && cell.row < height_;
    }

    /// The cell must be on the board or next to it. Those next to it are always empty, so a walk
    /// along a run of stones needs no bounds check.
    const Colour& at(Cell cell) const { return cells_[offset(cell)]; }
    /// How far apart in memory two neighbours in this direction are.
    int stride(Direction direction) const {
        return direction.columns + direction.rows * (width_ + 2);
    }

    /// The cell must be on the board and empty.
    void place(Cell cell, Colour colour) {
        cells_[offset(cell)] = colour;
        ++stones_;
    }
    /// The cell must hold a stone.
    void remove(Cell cell) {
        cells_[offset(cell)] = Colour::None;
        --stones_;
    }

    /// Where a stone dropped into the column comes to rest, unless the column is full.
    std::optional<Cell> lowestEmpty(int column) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    std::size_t offset(Cell cell) const { return (cell.row + 1) * (width_ + 2) + cell.column + 1; }

    int width_;
    int height_;
    int stones_ = 0;
    std::vector<Colour> cells_;
};

} // namespace inarow

#pragma once

#include "engine/nnue/stretch.hpp"
#include "engine/patterns/grid.hpp"

#include <inarow/board.hpp>

#include <span>

namespace inarow::ai {

/// Keeps the four stretches of every empty point.
class StretchBoard {
public:
    /// One of a point's stretches has become another.
    struct Change {
        int point;
        Stretch before;
        Stretch after;
    };
    using Changes = std::span<const Change>;

    /// An empty board.
    StretchBoard(int width, int height);

    const Grid& grid() const { return grid_; }
    bool isEmpty(int point) const { return empty_[point] != 0; }
    const std::array<Stretch, 4>& stretches(int point) const { return stretches_[point]; }

    /// The changes last until the next call.
    Changes place(int point, Colour colour) { return shift(point, static_cast<int>(colour)); }
    /// Stones must come off in the reverse of the order in which they went on.
    Changes remove(int point, Colour colour) { return shift(point, -static_cast<int>(colour)); }

private:
    Changes shift(int point, int digit);

    Grid grid_;
    std::vector<std::uint8_t> empty_;
    std::vector<std::array<Stretch, 4>> stretches_;
    std::array<Change, 8 * armLength> changes_{};
};

} // namespace inarow::ai

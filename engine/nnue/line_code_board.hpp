#pragma once

#include "engine/nnue/line_code.hpp"
#include "engine/nnue/sparse_set.hpp"
#include "engine/patterns/grid.hpp"

#include <inarow/board.hpp>

#include <span>

namespace inarow::ai {

/// Keeps the four line codes of every empty point.
class LineCodeBoard {
public:
    /// One of a point's line codes has become another.
    struct Change {
        int point;
        LineCode before;
        LineCode after;
    };
    using Changes = std::span<const Change>;

    /// An empty board.
    explicit LineCodeBoard(Grid grid);
    LineCodeBoard(int width, int height) : LineCodeBoard(Grid(width, height)) {}

    const Grid& grid() const { return grid_; }
    const std::array<LineCode, 4>& lineCodes(int point) const { return lineCodes_[point]; }
    /// The empty points with a stone in sight.
    SparseSet& live() { return live_; }

    /// The changes last until the next call.
    Changes place(int point, Colour colour) { return shift(point, static_cast<int>(colour)); }
    /// Stones must come off in the reverse of the order in which they went on.
    Changes remove(int point, Colour colour) { return shift(point, -static_cast<int>(colour)); }

private:
    Changes shift(int point, int digit);
    void relist(int point, Changes changes, bool placed);

    Grid grid_;
    std::vector<std::uint8_t> empty_;
    std::vector<std::array<LineCode, 4>> lineCodes_;
    std::vector<int> stonesInSight_;
    SparseSet live_;
    std::array<Change, 8 * armLength> changes_{};
};

} // namespace inarow::ai

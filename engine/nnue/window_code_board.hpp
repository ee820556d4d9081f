#pragma once

#include "engine/nnue/sparse_set.hpp"
#include "engine/patterns/grid.hpp"

#include <array>
#include <cstdint>

namespace inarow::ai {

/// A window is five points in a line. It is live for a side that has stones in it, while the other
/// has none. This keeps each side's live windows.
///
/// A window's number is four times its middle point, plus its direction.
class WindowCodeBoard {
public:
    /// The steps from a window's middle to its ends.
    static constexpr int reach = 2;
    /// The code of a live window has a bit for each stone, the hindmost lowest. Any other's is 0.
    static constexpr int codeCount = 32;

    /// An empty board.
    explicit WindowCodeBoard(const Grid& grid);

    static constexpr int middleOf(int window) { return window >> 2; }
    /// Most live windows hold a single stone.
    static constexpr bool holdsSeveral(int code) { return (code & (code - 1)) != 0; }
    int strideOf(int window) const { return strides_[window & 3]; }
    int code(int side, int window) const {
        const int tally = tallies_[side][window];
        return tally < codeCount ? tally : 0;
    }
    SparseSet& live(int side) { return live_[side]; }
    /// The live windows that hold several stones.
    SparseSet& several(int side) { return several_[side]; }

    void place(int point, int side) { shift(point, side, 1); }
    void remove(int point, int side) { shift(point, side, -1); }

private:
    void shift(int point, int side, int sign);

    std::array<int, 4> strides_;
    /// The bits of a side's stones, plus codeCount for each of the other's, and for a wall.
    std::array<std::vector<std::uint16_t>, 2> tallies_;
    std::array<SparseSet, 2> live_;
    std::array<SparseSet, 2> several_;
};

} // namespace inarow::ai

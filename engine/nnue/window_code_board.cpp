#include "engine/nnue/window_code_board.hpp"

#include <span>

namespace inarow::ai {
namespace {

/// A bit for each code of a single stone, and for each of several.
constexpr std::uint64_t loneCodes = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 8 | 1 << 16;
constexpr std::uint64_t severalCodes =
    (std::uint64_t{1} << WindowCodeBoard::codeCount) - 2 - loneCodes;

/// Some of the windows that one point lies in.
class WindowList {
public:
    /// With no branch: one that is not wanted is written down, and then written over.
    void addIf(bool wanted, int window) {
        windows_[count_] = window;
        count_ += std::size_t{wanted};
    }
    void relist(SparseSet& set, bool members) const {
        for (const int window : std::span(windows_).first(count_))
            members ? set.insert(window) : set.erase(window);
    }

private:
    std::array<int, 4 * (2 * WindowCodeBoard::reach + 1)> windows_;
    std::size_t count_ = 0;
};

} // namespace

WindowCodeBoard::WindowCodeBoard(const Grid& grid)
    : strides_{grid.stride(0), grid.stride(1), grid.stride(2), grid.stride(3)},
      live_{SparseSet(4 * grid.size()), SparseSet(4 * grid.size())}, several_(live_) {
    tallies_[0].assign(4 * static_cast<std::size_t>(grid.size()), codeCount);
    grid.forEachCell([&](Cell cell) {
        for (int direction = 0; direction < 4; ++direction) {
            if (const auto [behind, ahead] = grid.room(cell, direction);
                std::min(behind, ahead) >= reach)
                tallies_[0][4 * grid.pointOf(cell) + direction] = 0;
        }
    });
    tallies_[1] = tallies_[0];
}

void WindowCodeBoard::shift(int point, int side, int sign) {
    // The windows that the stone brings to life or gives a second stone, and the other side's that
    // it blocks.
    WindowList opened;
    WindowList doubled;
    WindowList blocked;
    WindowList severalBlocked;
    std::uint16_t* const own = tallies_[side].data();
    std::uint16_t* const other = tallies_[side ^ 1].data();
    for (int direction = 0; direction < 4; ++direction) {
        const int stride = strides_[direction];
        for (int steps = -reach; steps <= reach; ++steps) {
            const int window = 4 * (point - steps * stride) + direction;
            const int ownAfter = own[window] + sign * (1 << (steps + reach));
            const int otherAfter = other[window] + sign * codeCount;
            // As they are without the stone.
            const int ownCode = std::min<int>({own[window], ownAfter, codeCount});
            const int otherCode = std::min<int>({other[window], otherAfter, codeCount});
            own[window] = static_cast<std::uint16_t>(ownAfter);
            other[window] = static_cast<std::uint16_t>(otherAfter);
            opened.addIf(ownCode == 0, window);
            doubled.addIf(loneCodes >> ownCode & 1, window);
            blocked.addIf((loneCodes | severalCodes) >> otherCode & 1, window);
            severalBlocked.addIf(severalCodes >> otherCode & 1, window);
        }
    }
    opened.relist(live_[side], sign > 0);
    doubled.relist(several_[side], sign > 0);
    blocked.relist(live_[side ^ 1], sign < 0);
    severalBlocked.relist(several_[side ^ 1], sign < 0);
}

} // namespace inarow::ai

#include "engine/nnue/window_code_board.hpp"

#include <span>

namespace inarow::ai {

WindowCodeBoard::WindowCodeBoard(const Grid& grid)
    : strides_{grid.stride(0), grid.stride(1), grid.stride(2), grid.stride(3)},
      live_{SparseSet(4 * grid.size()), SparseSet(4 * grid.size())} {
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
    // The windows that the stone brings to life, and the other side's that it blocks.
    std::array<int, 4 * (2 * reach + 1)> opened;
    decltype(opened) blocked;
    std::size_t openedCount = 0;
    std::size_t blockedCount = 0;
    std::uint16_t* const own = tallies_[side].data();
    std::uint16_t* const other = tallies_[side ^ 1].data();
    for (int direction = 0; direction < 4; ++direction) {
        for (int steps = -reach; steps <= reach; ++steps) {
            const int window = 4 * (point - steps * strides_[direction]) + direction;
            const int before = other[window];
            const int after = before + sign * codeCount;
            own[window] = static_cast<std::uint16_t>(own[window] + sign * (1 << (steps + reach)));
            other[window] = static_cast<std::uint16_t>(after);
            // With no branch: a window that does not change is written down, and then written over.
            const int withoutStone = std::min(before, after);
            opened[openedCount] = blocked[blockedCount] = window;
            openedCount += int{withoutStone == 0};
            blockedCount += int{withoutStone > 0} & int{withoutStone < codeCount};
        }
    }
    const auto relist = [](SparseSet& set, std::span<const int> windows, bool live) {
        for (const int window : windows)
            live ? set.insert(window) : set.erase(window);
    };
    relist(live_[side], std::span(opened).first(openedCount), sign > 0);
    relist(live_[side ^ 1], std::span(blocked).first(blockedCount), sign < 0);
}

} // namespace inarow::ai

#include "engine/variants/window_board.hpp"

namespace inarow::ai {

WindowBoard::WindowBoard(const CroppedPosition& crop, WindowWeights weights, int nearlyFull)
    : spec_(crop.spec), weights_(std::move(weights)), grid_(crop.grid),
      board_(spec_.width, spec_.height), nearlyFullAt_(std::max(spec_.k - nearlyFull, 1)),
      windows_(directions.size() * board_.emptyCells()), heat_(board_.emptyCells()),
      gains_(spec_.k) {
    for (std::size_t direction = 0; direction < directions.size(); ++direction)
        strides_[direction] =
            directions[direction].columns + directions[direction].rows * spec_.width;
    std::int64_t totalHeat = 0;
    grid_.forEachCell([&](Cell cell) {
        int windows = 0;
        for (int direction = 0; direction < 4; ++direction)
            windows += spanOf(cell, direction).count;
        totalHeat += heat_[pointOf(cell)] = windows * weights_[0];
    });
    worth_[static_cast<int>(Colour::None)] = totalHeat / spec_.k;
    for (const Cell cell : stonesIn(crop.board, Area::of(crop.board)))
        place(cell, crop.board.at(cell));
}

inline WindowBoard::Span WindowBoard::spanOf(Cell cell, int direction) const {
    const int last = spec_.k - 1;
    const auto [behind, ahead] = grid_.room(cell, direction);
    const int back = std::min(behind, last);
    return {pointOf(cell) - back * strides_[direction],
            std::max(back + std::min(ahead, last) - last + 1, 0)};
}

/// Calls change(window, index) for each window through the cell, and then mends the sums. A point's
/// heat gains what the last K windows of its line have gained, which is a running sum.
template <typename Change>
void WindowBoard::changeWindows(Cell cell, Change change) {
    for (int direction = 0; direction < 4; ++direction) {
        const auto [first, count] = spanOf(cell, direction);
        const int stride = strides_[direction];
        int* const gains = gains_.data();
        int gain = 0;
        for (int i = 0, point = first; i < count; ++i, point += stride) {
            Window& window = windows_[point * 4 + direction];
            const Window before = window;
            change(window, point * 4 + direction);
            const int lost = weightOf(before);
            const int gained = weightOf(window);
            worth_[static_cast<int>(before.owner)] -= lost;
            worth_[static_cast<int>(window.owner)] += gained;
            gains[i] = gained - lost;
            gain += gains[i];
            heat_[point] += gain;
        }
        for (int i = count; count > 0 && i < spec_.k; ++i)
            heat_[first + i * stride] += gain;
        for (int i = 0; i + 1 < count; ++i) {
            gain -= gains[i];
            heat_[first + (spec_.k + i) * stride] += gain;
        }
    }
}

bool WindowBoard::place(Cell cell, Colour colour) {
    board_.place(cell, colour);
    bool filled = false;
    changeWindows(cell, [&](Window& window, int index) {
        if (window.stones == 0)
            window.owner = colour;
        ++(window.owner == colour ? window.stones : window.rivals);
        if (window.rivals == 0 && window.stones == nearlyFullAt_)
            nearlyFull_[indexOf(colour)].push_back(index);
        filled = filled || window.stones == spec_.k;
    });
    return filled;
}

void WindowBoard::remove(Cell cell) {
    const Colour colour = board_.at(cell);
    board_.remove(cell);
    changeWindows(cell, [&](Window& window, int /*index*/) {
        if (window.rivals == 0 && window.stones == nearlyFullAt_)
            nearlyFull_[indexOf(colour)].pop_back();
        --(window.owner == colour ? window.stones : window.rivals);
        if (window.stones == 0)
            window.owner = Colour::None;
    });
}

int WindowBoard::heatFor(Cell cell, Colour colour) const {
    int heat = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const auto [first, count] = spanOf(cell, direction);
        for (int i = 0; i < count; ++i) {
            const Window& window = windows_[(first + i * strides_[direction]) * 4 + direction];
            if (window.owner == colour || window.stones == 0)
                heat += weightOf(window);
        }
    }
    return heat;
}

} // namespace inarow::ai

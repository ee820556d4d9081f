#include "engine/variants/window_board.hpp"

namespace inarow::ai {

WindowBoard::WindowBoard(const CroppedPosition& crop, WindowWeights weights)
    : spec_(crop.spec), weights_(std::move(weights)), board_(spec_.width, spec_.height),
      nearlyFullAt_(std::max(spec_.k - spec_.stonesPerTurn, 1)),
      windows_(directions.size() * board_.emptyCells()), heat_(board_.emptyCells()) {
    for (std::size_t direction = 0; direction < directions.size(); ++direction)
        strides_[direction] =
            directions[direction].columns + directions[direction].rows * spec_.width;
    Area::of(board_).forEachCell([&](Cell cell) {
        for (int direction = 0; direction < std::ssize(directions); ++direction) {
            if (!board_.contains(step(cell, directions[direction], spec_.k - 1)))
                continue;
            const int index = pointOf(cell) * 4 + direction;
            windows_[index].rivals = 0;
            reweigh(index, Window{});
        }
    });
    Area::of(board_).forEachCell([&](Cell cell) {
        if (crop.board.at(cell) != Colour::None)
            place(cell, crop.board.at(cell));
    });
}

template <typename Visit>
void WindowBoard::forEachWindow(Cell cell, Visit visit) const {
    const int point = pointOf(cell);
    const int last = spec_.k - 1;
    const int left = cell.column;
    const int right = spec_.width - 1 - left;
    const int below = cell.row;
    const int above = spec_.height - 1 - below;
    const std::array behind{left, below, std::min(left, below), std::min(left, above)};
    const std::array ahead{right, above, std::min(right, above), std::min(right, below)};
    for (int direction = 0; direction < 4; ++direction) {
        for (int back = std::max(last - ahead[direction], 0);
             back <= std::min(behind[direction], last); ++back)
            visit((point - back * strides_[direction]) * 4 + direction);
    }
}

bool WindowBoard::place(Cell cell, Colour colour) {
    board_.place(cell, colour);
    bool filled = false;
    forEachWindow(cell, [&](int index) {
        Window& window = windows_[index];
        const Window before = window;
        if (window.stones == 0)
            window.owner = colour;
        ++(window.owner == colour ? window.stones : window.rivals);
        if (before.rivals > 0)
            return;
        reweigh(index, before);
        if (window.rivals == 0 && window.stones == nearlyFullAt_)
            nearlyFull_[indexOf(colour)].push_back(index);
        filled = filled || window.stones == spec_.k;
    });
    return filled;
}

void WindowBoard::remove(Cell cell) {
    const Colour colour = board_.at(cell);
    board_.remove(cell);
    forEachWindow(cell, [&](int index) {
        Window& window = windows_[index];
        const Window before = window;
        if (window.rivals == 0 && window.stones == nearlyFullAt_)
            nearlyFull_[indexOf(colour)].pop_back();
        --(window.owner == colour ? window.stones : window.rivals);
        if (window.stones == 0)
            window.owner = Colour::None;
        if (window.rivals == 0)
            reweigh(index, before);
    });
}

inline void WindowBoard::reweigh(int index, Window before) {
    const Window after = windows_[index];
    const int lost = before.rivals == 0 ? weights_[before.stones] : 0;
    const int gained = after.rivals == 0 ? weights_[after.stones] : 0;
    worth_[static_cast<int>(before.owner)] -= lost;
    worth_[static_cast<int>(after.owner)] += gained;
    const int stride = strides_[index % 4];
    for (int left = spec_.k, point = index / 4; left > 0; --left, point += stride)
        heat_[point] += gained - lost;
}

int WindowBoard::heatFor(Cell cell, Colour colour) const {
    int heat = 0;
    forEachWindow(cell, [&](int index) {
        const Window& window = windows_[index];
        if (window.rivals == 0 && (window.owner == colour || window.stones == 0))
            heat += weights_[window.stones];
    });
    return heat;
}

} // namespace inarow::ai

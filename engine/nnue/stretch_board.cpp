#include "engine/nnue/stretch_board.hpp"

namespace inarow::ai {

StretchBoard::StretchBoard(int width, int height)
    : grid_(width, height), empty_(grid_.size()), stretches_(grid_.size()) {
    grid_.forEachCell([&](Cell cell) {
        const int point = grid_.pointOf(cell);
        empty_[point] = 1;
        for (int way = 0; way < 4; ++way) {
            const auto [behind, ahead] = grid_.room(cell, way);
            stretches_[point][way] = static_cast<Stretch>(StretchArms::bareLine(behind, ahead));
        }
    });
}

StretchBoard::Changes StretchBoard::shift(int point, int digit) {
    empty_[point] = digit < 0;
    std::size_t count = 0;
    for (int way = 0; way < 4; ++way) {
        const int stride = grid_.stride(way);
        // With no branch: a point that is not empty is written down, and then written over.
        const auto see = [&](int steps) {
            const int other = point - steps * stride;
            const int empty = empty_[other];
            Stretch& stretch = stretches_[other][way];
            const auto after =
                static_cast<Stretch>(stretch + empty * digit * StretchArms::placeValue(steps));
            changes_[count] = {other, stretch, after};
            stretch = after;
            count += empty;
        };
        for (int steps = 1; steps <= armLength; ++steps) {
            see(steps);
            see(-steps);
        }
    }
    return {changes_.data(), count};
}

} // namespace inarow::ai

#include "engine/nnue/line_code_board.hpp"

namespace inarow::ai {

LineCodeBoard::LineCodeBoard(Grid grid)
    : grid_(std::move(grid)), empty_(grid_.size()), lineCodes_(grid_.size()) {
    grid_.forEachCell([&](Cell cell) {
        const int point = grid_.pointOf(cell);
        empty_[point] = 1;
        for (int direction = 0; direction < 4; ++direction) {
            const auto [behind, ahead] = grid_.room(cell, direction);
            lineCodes_[point][direction] = static_cast<LineCode>(LineArms::bareLine(behind, ahead));
        }
    });
}

LineCodeBoard::Changes LineCodeBoard::shift(int point, int digit) {
    empty_[point] = digit < 0;
    std::size_t count = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const int stride = grid_.stride(direction);
        // With no branch: a point that is not empty is written down, and then written over.
        const auto see = [&](int steps) {
            const int other = point - steps * stride;
            const int empty = empty_[other];
            LineCode& lineCode = lineCodes_[other][direction];
            const auto after =
                static_cast<LineCode>(lineCode + empty * digit * LineArms::placeValue(steps));
            changes_[count] = {other, lineCode, after};
            lineCode = after;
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

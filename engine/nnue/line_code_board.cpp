#include "engine/nnue/line_code_board.hpp"

namespace inarow::ai {

LineCodeBoard::LineCodeBoard(Grid grid)
    : grid_(std::move(grid)), empty_(grid_.size()), lineCodes_(grid_.size()),
      stonesInSight_(grid_.size()), live_(grid_.size()) {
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
    const Changes changes(changes_.data(), count);
    relist(point, changes, digit > 0);
    return changes;
}

void LineCodeBoard::relist(int point, Changes changes, bool placed) {
    std::array<int, 8 * armLength> others;
    std::size_t count = 0;
    for (const Change& change : changes) {
        others[count] = change.point;
        count += int{(stonesInSight_[change.point] += placed ? 1 : -1) == int{placed}};
    }
    for (const int other : std::span(others).first(count))
        placed ? live_.insert(other) : live_.erase(other);
    if (stonesInSight_[point] > 0)
        placed ? live_.erase(point) : live_.insert(point);
}

} // namespace inarow::ai

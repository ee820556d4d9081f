#include "shapes.hpp"

namespace inarow::ai {

Worth patternWorth(Cross cross, Force /*force*/) {
    // By Pattern: what a line is worth alone, and how much it adds to the lines that cross it.
    constexpr std::array<int, patternCount> alone{0, 0, 0, 1, 2, 3, 3, 8, 10, 10, 30, 40, 0};
    constexpr std::array<int, patternCount> together{0, 0, 1, 2, 5, 6, 6, 14, 16, 18, 18, 18, 0};
    constexpr std::array<int, patternCount> urge{0, 1, 3, 5, 14, 18, 16, 44, 56, 40, 300, 900, 0};
    int lines = 0;
    int pairs = 0;
    int rank = 0;
    for (int way = 0; way < 4; ++way) {
        const auto pattern = static_cast<int>(patternOf(cross, way));
        lines += alone.at(pattern);
        rank += urge.at(pattern);
        for (int other = 0; other < way; ++other)
            pairs += together.at(pattern) * together.at(static_cast<int>(patternOf(cross, other)));
    }
    const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
    return {narrow(6 * lines + 3 * pairs / 2), narrow(4 * lines + pairs * 3 / 4),
            narrow(rank + pairs / 3)};
}

} // namespace inarow::ai

#include "levels.hpp"

#include "alpha_beta.hpp"

#include <array>

namespace inarow::ai {

Level level(int number) {
    using search::anyNodes;
    using search::maxDepth;
    // clang-format off
    constexpr std::array<Level, maxLevel> levels{{
        // nodes   depth     whim oversights foresight proves
        {1'000,    1,        120, 40,        false,    false},
        {1'000,    1,        80,  15,        false,    false},
        {2'000,    2,        60,  4,         false,    false},
        {3'000,    3,        30,  0,         false,    false},
        {2'000,    maxDepth, 16,  0,         true,     false},
        {8'000,   maxDepth, 10,  0,         true,     false},
        {30'000,  maxDepth, 6,   0,         true,     true},
        {anyNodes, maxDepth, 3,   0,         true,     true},
    }};
    // clang-format on
    return levels.at(std::clamp(number, minLevel, maxLevel) - minLevel);
}

} // namespace inarow::ai

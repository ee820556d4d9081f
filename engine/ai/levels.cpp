#include "levels.hpp"

#include "alpha_beta.hpp"

#include <array>

namespace inarow::ai {

Level level(int number) {
    using search::anyNodes;
    using search::maxDepth;
    // clang-format off
    const std::array<Level, maxLevel> levels{{
        // name                 nodes     depth     whim oversights foresight proves
        {Message{"beginner"},   1'000,    1,        120, 40,        false,    false},
        {Message{"novice"},     1'000,    1,        80,  15,        false,    false},
        {Message{"casual"},     2'000,    2,        60,  4,         false,    false},
        {Message{"steady"},     3'000,    3,        30,  0,         false,    false},
        {Message{"skilled"},    4'000,    maxDepth, 16,  0,         true,     false},
        {Message{"strong"},     20'000,   maxDepth, 10,  0,         true,     false},
        {Message{"expert"},     120'000,  maxDepth, 6,   0,         true,     true},
        {Message{"master"},     anyNodes, maxDepth, 3,   0,         true,     true},
    }};
    // clang-format on
    return levels.at(std::clamp(number, minLevel, maxLevel) - minLevel);
}

} // namespace inarow::ai

#include "engine/ai/levels.hpp"

#include "engine/search/iterative_deepening.hpp"

#include <array>

namespace inarow::ai {

Level level(int number) {
    using search::anyNodes;
    using search::maxDepth;
    // clang-format off
    constexpr std::array<Level, maxLevel> levels{{
        // nodes   depth     noise lapses   VCF       VCT    NNUE   solves
        {1'000,    1,        300, 55,        false,    false},
        {1'000,    1,        170, 15,        false,    false},
        {1'000,    1,        70,  1,         false,    false},
        {1'000,    2,        35,  0,         false,    false},
        {1'000,    4,        70,  0,         true,     false},
        {2'000,    maxDepth, 25,  0,         true,     false},
        {12'000,   maxDepth, 15,  0,         true,     true},
        {anyNodes, maxDepth, 4,   0,         true,     true,  true,  true},
    }};
    // clang-format on
    return levels.at(std::clamp(number, minLevel, maxLevel) - minLevel);
}

Level analysisLevel() {
    Level top = level(maxLevel);
    top.noise = 0;
    top.analyses = true;
    return top;
}

} // namespace inarow::ai

#include "engine/review/expected_score.hpp"

#include <algorithm>
#include <cmath>

namespace inarow::review {

ExpectedScore expectedScore(search::Score score, double scale, int players) {
    if (search::isDecisive(score))
        return score > 0 ? 1 - doubt : doubt;
    return std::clamp(1 / (1 + (players - 1) * std::exp(-score / scale)), 3 * doubt, 1 - 3 * doubt);
}

int percent(ExpectedScore chance) {
    return static_cast<int>(std::lround(100 * chance));
}

} // namespace inarow::review

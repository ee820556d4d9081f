#include "engine/review/expected_score.hpp"

#include "engine/nnue/line_code.hpp"
#include "engine/variants/five_board.hpp"

#include <cmath>

namespace inarow::review {

// Fitted to the computer's own games by tests/benchmarks/chances.cpp, one for each evaluator.
double scaleFor(const GameSpec& spec) {
    if (isGameOfFive(spec))
        return ai::roleOf(spec, Colour::Black) ? 640 : 380;
    return spec.stonesPerTurn > 1 ? 290 : 250;
}

ExpectedScore expectedScore(search::Score score, double scale, int players) {
    if (search::isDecisive(score))
        return score > 0 ? 1 - doubt : doubt;
    return std::clamp(1 / (1 + (players - 1) * std::exp(-score / scale)), 3 * doubt, 1 - 3 * doubt);
}

int percent(ExpectedScore chance) {
    return static_cast<int>(std::lround(100 * chance));
}

} // namespace inarow::review

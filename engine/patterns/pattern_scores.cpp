#include "engine/patterns/shapes.hpp"

#include <algorithm>

namespace inarow::ai {
namespace {

/// One part of a PatternScore. Each line counts on its own, each two lines count by the product of
/// how well they combine, and the point's threat level adds to that.
struct Formula {
    std::array<int, patternCount> alone;
    std::array<int, patternCount> combines;
    std::array<int, threatLevelCount> byThreat;

    int of(PatternCode code, ThreatLevel threat) const {
        int lines = 0;
        int pairs = 0;
        int earlier = 0;
        for (int direction = 0; direction < 4; ++direction) {
            const auto pattern = static_cast<int>(patternOf(code, direction));
            lines += alone.at(pattern);
            pairs += earlier * combines.at(pattern);
            earlier += combines.at(pattern);
        }
        return lines + pairs / 16 + byThreat.at(static_cast<int>(threat));
    }
};

// Fitted to the computer's games against itself: the values by logistic regression on its later
// scores, and the ordering scores by how often a point was the move that it chose.
// clang-format off
//   dead   one  open   two  open  wide three  open  wide  four  open  five  foul
constexpr Formula onMove{
    {   0,    0,    0,    8,   11,    9,   82,  177,  125,  240,  360,  600,    0},
    {   0,    0,    1,    4,   27,   21,   13,   71,   53,  260,  260,  260,    0},
    {0, 0, 49, -297, 58, 64, -470, 0, 0}};
constexpr Formula waiting{
    {   0,    0,    0,    2,    0,    3,   52,  144,   38,  194, 1092, 1000,    0},
    {   0,    0,    2,    8,   25,   20,   26,   58,   77,  179,  179,  179,    0},
    {0, 0, 36, -67, 47, 166, 944, 0, 0}};
constexpr Formula attack{
    {   0,    5,    0,   11,   62,  119,  124,  146,  227,  185,  800, 1020,    0},
    {   0,    1,   10,    5,    7,    4,    2,   59,   64,   53,   53,   53,    0},
    {0, 0, 42, -105, 52, 30, -308, 0, 0}};
constexpr Formula defence{
    {   0,    7,    0,    0,   19,   33,   57,   63,  137,   79,  344, 1020,    0},
    {   0,    0,    5,    8,   10,   11,    7,   38,   26,   64,   64,   64,    0},
    {0, 0, 48, 33, 90, 100, 123, 0, 0}};
// clang-format on

} // namespace

PatternScore patternScore(PatternCode code, ThreatLevel threat) {
    const auto orderingScore = [&](const Formula& formula) {
        return static_cast<std::uint8_t>(std::clamp(formula.of(code, threat) / 4, 0, 255));
    };
    const auto value = [&](const Formula& formula) {
        return static_cast<std::int16_t>(threat == ThreatLevel::None ? 0
                                                                     : formula.of(code, threat));
    };
    return {value(onMove), value(waiting), orderingScore(attack), orderingScore(defence)};
}

} // namespace inarow::ai

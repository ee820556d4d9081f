#include "engine/patterns/shapes.hpp"

#include <algorithm>

namespace inarow::ai {
namespace {

/// One part of a Worth. Each line counts on its own, each two lines count by the product of how
/// well they combine, and the point's force adds to that.
struct Formula {
    std::array<int, patternCount> alone;
    std::array<int, patternCount> combines;
    std::array<int, forceCount> byForce;

    int of(Cross cross, Force force) const {
        int lines = 0;
        int pairs = 0;
        int earlier = 0;
        for (int way = 0; way < 4; ++way) {
            const auto pattern = static_cast<int>(patternOf(cross, way));
            lines += alone.at(pattern);
            pairs += earlier * combines.at(pattern);
            earlier += combines.at(pattern);
        }
        return lines + pairs / 16 + byForce.at(static_cast<int>(force));
    }
};

// Fitted to the computer's games against itself: the worths by logistic regression on its later
// scores, and the keenness by how often a point was the move that it chose.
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
constexpr Formula urge{
    {   0,    5,    0,   11,   62,  119,  124,  146,  227,  185,  800, 1020,    0},
    {   0,    1,   10,    5,    7,    4,    2,   59,   64,   53,   53,   53,    0},
    {0, 0, 42, -105, 52, 30, -308, 0, 0}};
constexpr Formula menace{
    {   0,    7,    0,    0,   19,   33,   57,   63,  137,   79,  344, 1020,    0},
    {   0,    0,    5,    8,   10,   11,    7,   38,   26,   64,   64,   64,    0},
    {0, 0, 48, 33, 90, 100, 123, 0, 0}};
// clang-format on

} // namespace

Worth patternWorth(Cross cross, Force force) {
    const auto keenness = [&](const Formula& formula) {
        return static_cast<std::uint8_t>(std::clamp(formula.of(cross, force) / 4, 0, 255));
    };
    const auto value = [&](const Formula& formula) {
        return static_cast<std::int16_t>(force == Force::None ? 0 : formula.of(cross, force));
    };
    return {value(onMove), value(waiting), keenness(urge), keenness(menace)};
}

} // namespace inarow::ai

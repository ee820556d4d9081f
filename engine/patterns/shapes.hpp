#pragma once

#include "engine/patterns/line_patterns.hpp"

#include <vector>

namespace inarow::ai {

/// The patterns of a point's four lines, in four bits each.
using PatternCode = std::uint16_t;

constexpr Pattern patternOf(PatternCode code, int direction) {
    return static_cast<Pattern>(code >> 4 * direction & 15);
}

constexpr PatternCode withPattern(PatternCode code, int direction, Pattern pattern) {
    return static_cast<PatternCode>((code & ~(15 << 4 * direction)) | static_cast<int>(pattern)
                                                                          << 4 * direction);
}

/// The most that a stone on a point would threaten.
enum class ThreatLevel : std::uint8_t {
    None,
    Slight, ///< It works with another stone.
    Three,
    DoubleThree,
    Four,
    FourAndMore, ///< A four that leaves something to go on with.
    FourThree,
    OpenFour, ///< Or two fours.
    Five,
};

inline constexpr int threatLevelCount = static_cast<int>(ThreatLevel::Five) + 1;

/// What an empty point is worth to one colour. A position's score is the sum over its points.
struct PatternScore {
    std::int16_t onMove = 0;
    std::int16_t waiting = 0;
    /// For move ordering: of its own stone there, and of its opponent getting there first.
    std::uint8_t attack = 0;
    std::uint8_t defence = 0;
};

/// A scorer is any function from a point's patterns to its score. It is called only to fill
/// a table, so it may be as slow as it likes.
using PatternScorer = PatternScore (*)(PatternCode code, ThreatLevel threat);

/// The standard scorer: a few weights for each pattern and each threat level.
PatternScore patternScore(PatternCode code, ThreatLevel threat);

struct alignas(8) Shape {
    PatternScore score;
    ThreatLevel threat = ThreatLevel::None;
    /// Only the full rule can tell whether it is a foul.
    bool mayBeFoul = false;
};

/// Looks up the shape of any pattern code.
class Shapes {
public:
    explicit Shapes(PatternScorer scorer);

    /// With patternScore(). Made on first use, and never changed.
    static const Shapes& standard();

    /// Indexed by PatternCode.
    const Shape* table(bool hasFouls) const { return (hasFouls ? withFouls_ : plain_).data(); }
    /// The threat levels alone, which take far less of the cache.
    const ThreatLevel* threats(bool hasFouls) const { return threats_[int{hasFouls}].data(); }

private:
    std::vector<Shape> plain_;
    std::vector<Shape> withFouls_;
    std::array<std::vector<ThreatLevel>, 2> threats_;
};

} // namespace inarow::ai

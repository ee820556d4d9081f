#pragma once

#include "engine/patterns/line_patterns.hpp"

#include <vector>

namespace inarow::ai {

/// The patterns of a point's four lines, in four bits each.
using Cross = std::uint16_t;

constexpr Pattern patternOf(Cross cross, int way) {
    return static_cast<Pattern>(cross >> 4 * way & 15);
}

constexpr Cross withPattern(Cross cross, int way, Pattern pattern) {
    return static_cast<Cross>((cross & ~(15 << 4 * way)) | static_cast<int>(pattern) << 4 * way);
}

/// The most that a stone on a point would threaten.
enum class Force : std::uint8_t {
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

inline constexpr int forceCount = static_cast<int>(Force::Five) + 1;

/// What an empty point is worth to one colour. A position's score is the sum over its points.
struct Worth {
    std::int16_t onMove = 0;
    std::int16_t waiting = 0;
    /// How keen the colour should be to play there, and its opponent to get there first.
    std::uint8_t urge = 0;
    std::uint8_t menace = 0;
};

/// An evaluator is any function from a point's patterns to its worth. It is called only to fill
/// a table, so it may be as slow as it likes.
using Evaluator = Worth (*)(Cross cross, Force force);

/// The standard evaluator: a few weights for each pattern and each force.
Worth patternWorth(Cross cross, Force force);

struct alignas(8) Shape {
    Worth worth;
    Force force = Force::None;
    /// Only the full rule can tell whether it is a foul.
    bool mayBeFoul = false;
};

/// Looks up the shape of any cross.
class Shapes {
public:
    explicit Shapes(Evaluator evaluator);

    /// With patternWorth(). Made on first use, and never changed.
    static const Shapes& standard();

    /// Indexed by Cross.
    const Shape* table(bool hasFouls) const { return (hasFouls ? withFouls_ : plain_).data(); }
    /// The forces alone, which take far less of the cache.
    const Force* forces(bool hasFouls) const { return forces_[int{hasFouls}].data(); }

private:
    std::vector<Shape> plain_;
    std::vector<Shape> withFouls_;
    std::array<std::vector<Force>, 2> forces_;
};

} // namespace inarow::ai

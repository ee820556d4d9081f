#include "engine/patterns/shapes.hpp"

#include <algorithm>

namespace inarow::ai {
namespace {

bool isOpenThree(Pattern pattern) {
    return pattern == Pattern::OpenThree || pattern == Pattern::WideThree;
}

/// From the two best lines.
ThreatLevel threatOf(Pattern best, Pattern second) {
    if (best == Pattern::Five)
        return ThreatLevel::Five;
    if (best == Pattern::OpenFour || second == Pattern::Four)
        return ThreatLevel::OpenFour;
    if (best == Pattern::Four && isOpenThree(second))
        return ThreatLevel::FourThree;
    if (best == Pattern::Four)
        return second >= Pattern::Two ? ThreatLevel::FourAndMore : ThreatLevel::Four;
    if (isOpenThree(best))
        return isOpenThree(second) ? ThreatLevel::DoubleThree : ThreatLevel::Three;
    return best >= Pattern::Two ? ThreatLevel::Slight : ThreatLevel::None;
}

/// The lines are sorted, best first.
Shape shapeOf(const std::array<Pattern, 4>& lines, bool hasFouls, PatternScorer scorer) {
    PatternCode code = 0;
    for (int direction = 0; direction < 4; ++direction)
        code = withPattern(code, direction, lines[direction]);
    if (std::ranges::count(lines, Pattern::Five) > 0)
        return {scorer(code, ThreatLevel::Five), ThreatLevel::Five};
    if (hasFouls && (lines[0] == Pattern::Foul || lines[1] >= Pattern::Four))
        return {{}, ThreatLevel::None, true};
    if (hasFouls && std::ranges::count_if(lines, isOpenThree) > 1) {
        // One of the threes may be false. Nothing is built on that hope, but the move is tried.
        const ThreatLevel threat =
            lines[0] >= Pattern::Four ? ThreatLevel::FourAndMore : ThreatLevel::Three;
        return {{0, 0, scorer(code, threat).attack, 0}, threat, true};
    }
    const ThreatLevel threat = threatOf(lines[0], lines[1]);
    return {scorer(code, threat), threat};
}

} // namespace

Shapes::Shapes(PatternScorer scorer) : plain_(patternCount << 12), withFouls_(plain_.size()) {
    // The order of the lines does not matter, so each set is judged once.
    for (std::size_t index = 0; index < plain_.size(); ++index) {
        std::array<Pattern, 4> lines{};
        for (int direction = 0; direction < 4; ++direction)
            lines[direction] = patternOf(static_cast<PatternCode>(index), direction);
        if (lines[0] > Pattern::Foul || !std::ranges::is_sorted(lines, std::greater()))
            continue;
        const Shape plain = shapeOf(lines, false, scorer);
        const Shape withFouls = shapeOf(lines, true, scorer);
        do {
            PatternCode code = 0;
            for (int direction = 0; direction < 4; ++direction)
                code = withPattern(code, direction, lines[direction]);
            plain_[code] = plain;
            withFouls_[code] = withFouls;
        } while (std::prev_permutation(lines.begin(), lines.end()));
    }
    std::ranges::transform(plain_, std::back_inserter(threats_[0]), &Shape::threat);
    std::ranges::transform(withFouls_, std::back_inserter(threats_[1]), &Shape::threat);
}

const Shapes& Shapes::standard() {
    static const Shapes shapes(patternScore);
    return shapes;
}

} // namespace inarow::ai

#include "engine/patterns/shapes.hpp"

#include <algorithm>

namespace inarow::ai {
namespace {

bool isOpenThree(Pattern pattern) {
    return pattern == Pattern::OpenThree || pattern == Pattern::WideThree;
}

/// From the two best lines.
Force forceOf(Pattern best, Pattern second) {
    if (best == Pattern::Five)
        return Force::Five;
    if (best == Pattern::OpenFour || second == Pattern::Four)
        return Force::OpenFour;
    if (best == Pattern::Four && isOpenThree(second))
        return Force::FourThree;
    if (best == Pattern::Four)
        return second >= Pattern::Two ? Force::FourAndMore : Force::Four;
    if (isOpenThree(best))
        return isOpenThree(second) ? Force::DoubleThree : Force::Three;
    return best >= Pattern::Two ? Force::Slight : Force::None;
}

/// The lines are sorted, best first.
Shape shapeOf(const std::array<Pattern, 4>& lines, bool hasFouls, Evaluator evaluator) {
    Cross cross = 0;
    for (int way = 0; way < 4; ++way)
        cross = withPattern(cross, way, lines[way]);
    if (std::ranges::count(lines, Pattern::Five) > 0)
        return {evaluator(cross, Force::Five), Force::Five};
    if (hasFouls && (lines[0] == Pattern::Foul || lines[1] >= Pattern::Four))
        return {{}, Force::None, true};
    if (hasFouls && std::ranges::count_if(lines, isOpenThree) > 1) {
        // One of the threes may be false. Nothing is built on that hope, but the move is tried.
        const Force force = lines[0] >= Pattern::Four ? Force::FourAndMore : Force::Three;
        return {{0, 0, evaluator(cross, force).urge, 0}, force, true};
    }
    const Force force = forceOf(lines[0], lines[1]);
    return {evaluator(cross, force), force};
}

} // namespace

Shapes::Shapes(Evaluator evaluator) : plain_(patternCount << 12), withFouls_(plain_.size()) {
    // The order of the lines does not matter, so each set is judged once.
    for (std::size_t index = 0; index < plain_.size(); ++index) {
        std::array<Pattern, 4> lines{};
        for (int way = 0; way < 4; ++way)
            lines[way] = patternOf(static_cast<Cross>(index), way);
        if (lines[0] > Pattern::Foul || !std::ranges::is_sorted(lines, std::greater()))
            continue;
        const Shape plain = shapeOf(lines, false, evaluator);
        const Shape withFouls = shapeOf(lines, true, evaluator);
        do {
            Cross cross = 0;
            for (int way = 0; way < 4; ++way)
                cross = withPattern(cross, way, lines[way]);
            plain_[cross] = plain;
            withFouls_[cross] = withFouls;
        } while (std::prev_permutation(lines.begin(), lines.end()));
    }
    std::ranges::transform(plain_, std::back_inserter(forces_[0]), &Shape::force);
    std::ranges::transform(withFouls_, std::back_inserter(forces_[1]), &Shape::force);
}

const Shapes& Shapes::standard() {
    static const Shapes shapes(patternWorth);
    return shapes;
}

} // namespace inarow::ai

#include "engine/variants/pattern_state.hpp"

#include "engine/variants/five_threats.hpp"

namespace inarow::ai {

search::Bounds PatternState::bounds() const {
    using search::Bounds;
    const int us = board_.us();
    const int them = board_.them();
    if (board_.has(us, ThreatLevel::Five))
        return Bounds::exactly(search::winIn(1));
    if (board_.emptyPoints() == 0)
        return Bounds::exactly(0);
    if (!board_.has(them, ThreatLevel::Five)) {
        if (board_.has(us, ThreatLevel::OpenFour))
            return Bounds::exactly(search::winIn(3));
        if (useVcf_ && board_.has(us, ThreatLevel::DoubleThree) && !board_.hasFours(them) &&
            !board_.isCaro())
            return Bounds::exactly(search::winIn(5));
    }
    return {search::lossIn(2), search::winIn(3)};
}

search::Tension PatternState::tension() const {
    if (board_.has(board_.them(), ThreatLevel::Five))
        return search::Tension::Forced;
    return board_.has(board_.them(), ThreatLevel::OpenFour) ? search::Tension::Threatened
                                                            : search::Tension::Calm;
}

search::Score PatternState::evaluate() const {
    constexpr search::Score tempo = 51;
    return std::clamp(board_.evaluate() / 8 + tempo, -search::maxEstimate / 2,
                      search::maxEstimate / 2);
}

int PatternState::quickWin(search::Budget& budget) {
    return useVcf_ ? findVcf(board_, budget) : 0;
}

inline search::ScoredMove PatternState::optionAt(int point) const {
    const Shape& attack = board_.shape(board_.us(), point);
    const Shape& defence = board_.shape(board_.them(), point);
    // A bare four only puts off the next question.
    return {point, attack.score.attack + defence.score.defence,
            attack.threat >= ThreatLevel::Three && attack.threat != ThreatLevel::Four};
}

void PatternState::addCandidates(search::ScoredMoves& moves) const {
    const search::Tension pressure = tension();
    if (pressure != search::Tension::Calm)
        addDefences(board_, moves);
    // With no defence left to an open three, any stone in its way puts up a fight.
    if (moves.empty() && pressure != search::Tension::Forced) {
        board_.forEachLivePoint([&](int point) {
            if (board_.isLegal(point))
                moves.push_back({point});
        });
    }
}

void PatternState::generateMoves(search::ScoredMoves& moves) const {
    addCandidates(moves);
    for (search::ScoredMove& candidate : moves)
        candidate = optionAt(candidate.action);
}

} // namespace inarow::ai

#include "engine/ai/swap_opening.hpp"

namespace inarow::ai {
namespace {

/// White's view of a position that waits for a choice of colour.
Decision asWhite(Position position, Mind& mind, search::Budget& budget) {
    [[maybe_unused]] const Refusal refusal = position.play(Move::takeWhite());
    Mind sober = mind;
    sober.level.oversights = 0;
    Decision decision = chooseStone(position, sober, budget);
    mind.helpersNodes = sober.helpersNodes;
    return decision;
}

Move stoneNear(const Position& position, Cell cell, int radius, search::Random& random) {
    const Area area = Area{cell, cell}.grown(radius, position.board());
    const int column = area.low.column + random.below(area.width());
    if (position.spec().restriction == Restriction::Gravity) {
        if (const std::optional<Cell> lowest = position.board().lowestEmpty(column))
            return Move::stone(*lowest);
    }
    return nearestMove(position, {column, area.low.row + random.below(area.height())});
}

} // namespace

Decision chooseColour(const Position& position, Mind& mind, search::Budget& budget) {
    Decision decision = asWhite(position, mind, budget);
    decision.move = decision.score >= 0 ? Move::takeWhite() : Move::takeBlack();
    decision.score = std::abs(decision.score);
    decision.line.insert(decision.line.begin(), decision.move);
    return decision;
}

Decision placeEvenly(const Position& position, Mind& mind, search::Budget& budget) {
    constexpr int trials = 12;
    const Cell centre = position.board().centre();
    // Black's is the last stone of both placings, and the one that sets the balance.
    if (position.toMove() == Colour::White || position.board().stones() == 0) {
        const bool first = position.board().stones() == 0;
        const Move move = stoneNear(position, first ? centre : lastStone(position), 2, mind.random);
        return {move, 0, 0, 0, {move}};
    }
    Decision best{{}, -search::winScore};
    Position trial = position;
    for (int left = trials; left > 0 && (left == trials || budget.check()); --left) {
        const Move move = stoneNear(position, lastStone(position), 3 + left % 4, mind.random);
        [[maybe_unused]] const Refusal refusal = trial.play(move);
        search::Budget share = budget.share(100 / left);
        const Decision reply = trial.outcome().over() ? Decision{} : asWhite(trial, mind, share);
        trial.undo();
        if (-std::abs(reply.score) > best.score)
            best = {move, -std::abs(reply.score), reply.depth, 0, {move}};
    }
    return best;
}

} // namespace inarow::ai

#include "engine/ai/swap_opening.hpp"

namespace inarow::ai {
namespace {

/// White's view of a position that waits for a choice of colour.
SearchResult asWhite(Position position, SearchContext& context, search::Budget& budget) {
    [[maybe_unused]] const Refusal refusal = position.play(Move::takeWhite());
    SearchContext sober = context;
    sober.level.lapsePercent = 0;
    SearchResult decision = chooseStone(position, sober, budget);
    context.helpersNodes = sober.helpersNodes;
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

SearchResult chooseColour(const Position& position, SearchContext& context,
                          search::Budget& budget) {
    SearchResult decision = asWhite(position, context, budget);
    decision.move = decision.score >= 0 ? Move::takeWhite() : Move::takeBlack();
    decision.score = std::abs(decision.score);
    decision.line.insert(decision.line.begin(), decision.move);
    return decision;
}

SearchResult placeEvenly(const Position& position, SearchContext& context, search::Budget& budget) {
    constexpr int trials = 12;
    const Cell centre = position.board().centre();
    // Black's is the last stone of both placings, and the one that sets the balance.
    if (position.toMove() == Colour::White || position.board().stones() == 0) {
        const bool first = position.board().stones() == 0;
        const Move move =
            stoneNear(position, first ? centre : lastStone(position), 2, context.random);
        return {move, 0, 0, 0, {move}};
    }
    SearchResult best{{}, -search::winScore};
    Position trial = position;
    for (int left = trials; left > 0 && (left == trials || budget.check()); --left) {
        const Move move = stoneNear(position, lastStone(position), 3 + left % 4, context.random);
        [[maybe_unused]] const Refusal refusal = trial.play(move);
        search::Budget share = budget.share(100 / left);
        const SearchResult reply =
            trial.outcome().over() ? SearchResult{} : asWhite(trial, context, share);
        trial.undo();
        if (-std::abs(reply.score) > best.score)
            best = {move, -std::abs(reply.score), reply.depth, 0, {move}};
    }
    return best;
}

} // namespace inarow::ai

#include "engine/ai/gravity_prover.hpp"

#include "engine/gravity/solver.hpp"
#include "engine/rules/legal_moves.hpp"

namespace inarow::ai {
namespace {

/// A win or a loss whose length is not known gets the longest that it can be.
Ranking asRanking(std::vector<Move> line, const gravity::Proof& proof, int cellsLeft) {
    if (proof.low <= 0 && proof.high >= 0)
        return {{{std::move(line), 0}}, cellsLeft};
    const bool won = proof.low > 0;
    const int plies = gravity::pliesToEnd(won ? proof.low : proof.high, cellsLeft);
    return {{{std::move(line), won ? search::winIn(plies) : search::lossIn(plies)}}, plies};
}

} // namespace

Solution proveUnderGravity(const Position& position, search::SearchTable& table,
                           search::Budget& budget) {
    gravity::Solver solver(position.spec(), table);
    const gravity::Proof proof = solver.proveValue(position, budget);
    if (!proof.hasValue())
        return {};
    const Value unlessWon = proof.high < 0 ? Value::Loss : Value::Draw;
    return {proof.low > 0 ? Value::Win : unlessWon,
            solver.line(position, solver.proveScore(position, proof, budget), budget)};
}

Ranking playUnderGravity(const Position& position, const SearchRequest& request, Searcher& searcher,
                         search::Budget& budget, const std::function<Ranking()>& search) {
    constexpr std::int64_t glance = 100'000;
    if (!gravity::isWithinReach(position) || request.only || !request.excluded.empty())
        return search();
    gravity::Solver solver(position.spec(), searcher.table);
    const int cellsLeft = position.board().emptyCells();
    std::vector<Move> moves = legalMoves(position);
    const auto survives = [&](Move move) {
        return solver.secures(position, move, gravity::quickestLoss(cellsLeft) + 1, budget);
    };
    std::erase_if(moves, std::not_fn(survives));
    if (moves.size() == 1 && !request.scoresForcedMove)
        return search();

    search::Budget share = budget.share(gravity::isSolved(position) ? 95 : 50);
    gravity::Proof proof = solver.proveValue(position, share);
    if (!proof.hasValue()) {
        Ranking guess = search();
        if (proof.low < 0 || search::isWin(guess.lines.front().score))
            return guess;
    }
    proof = solver.proveScore(position, proof, budget);

    // Equal moves get an equal chance, so that games differ.
    search::Budget spare = budget.atMost(glance);
    for (int count = static_cast<int>(moves.size()); proof.exact() && count > 0; --count) {
        std::swap(moves[count - 1], moves[searcher.random.below(count)]);
        const int column = moves[count - 1].cell().column;
        if (column == proof.column ||
            solver.secures(position, moves[count - 1], proof.low, spare)) {
            proof.column = column;
            break;
        }
    }
    return asRanking(solver.line(position, proof, spare), proof, cellsLeft);
}

} // namespace inarow::ai

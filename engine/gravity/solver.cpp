#include "engine/gravity/solver.hpp"

#include "engine/gravity/bits.hpp"
#include "engine/rules/legal_moves.hpp"

#include <inarow/standing_row.hpp>

namespace inarow::gravity {

using search::Budget;

bool suits(const GameSpec& spec) {
    return spec.restriction == Restriction::Gravity && spec.win == WinCondition::AtLeast &&
           spec.players == 2 && spec.stonesPerTurn == 1 && spec.width * spec.height <= bitsIn<Wide>;
}

bool suits(const Position& position) {
    return suits(position.spec()) && !position.inOpening() && !position.outcome().over() &&
           !standingRow(position);
}

bool isWithinReach(const Position& position) {
    return position.board().emptyCells() <= 42;
}

bool isSolved(const Position& position) {
    return Book::covers(position.spec()) && suits(position);
}

Solver::Solver(const GameSpec& spec, search::SearchTable& table, Book book)
    : search_(NullWindowSearch::make(spec, table, book)) {}

bool Solver::decide(const Position& position, int score, Proof& proof, Budget& budget) {
    if (!proof.decides(score))
        proof.add(search_->test(position, score, budget));
    return proof.decides(score);
}

/// Looks for a win by either player within ever more turns, until the value is known.
void Solver::deepen(const Position& position, Proof& proof, Budget& budget) {
    const int cellsLeft = position.board().emptyCells();
    for (int turns = 1; !proof.hasValue(); turns += 1 + turns / 4) {
        if (!decide(position, std::min(quickestLoss(cellsLeft) + turns + 1, 0), proof, budget) ||
            !decide(position, std::max(quickestWin(cellsLeft) - turns, 1), proof, budget))
            return;
    }
}

Proof Solver::proveValue(const Position& position, Budget& budget) {
    // A search to the end may miss a quick win for a slow one, whose proof is far longer.
    constexpr std::int64_t glance = 2000;
    Proof proof = search_->atSight(position);
    Budget deepening = budget.atMost(isWithinReach(position) ? glance : search::anyNodes);
    deepen(position, proof, deepening);
    if (decide(position, 0, proof, budget))
        decide(position, 1, proof, budget);
    return proof;
}

Proof Solver::proveScore(const Position& position, Proof proof, Budget& budget) {
    while (!proof.exact() &&
           decide(position, proof.low + (proof.high - proof.low + 1) / 2, proof, budget)) {
    }
    return proof;
}

std::vector<Move> Solver::line(Position position, Proof proof, Budget& budget) {
    std::vector<Move> moves;
    while (true) {
        moves.push_back(Move::stone(landingCell(position, {proof.column, 0})));
        std::ignore = position.play(moves.back());
        if (!proof.exact() || position.outcome().over())
            return moves;
        const int score = -proof.low;
        proof = search_->test(position, score, budget);
        if (proof.low < score)
            return moves;
        proof.high = score;
    }
}

bool Solver::secures(Position position, Move move, int score, Budget& budget) {
    if (position.play(move) != Refusal::None)
        return false;
    if (position.outcome().over())
        return position.outcome().won() || score <= 0;
    return search_->test(position, 1 - score, budget).high <= -score;
}

} // namespace inarow::gravity

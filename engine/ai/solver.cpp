#include "engine/ai/solver.hpp"

#include "engine/ai/searcher.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/search/alpha_beta.hpp"
#include "engine/variants/five_threats.hpp"
#include "engine/variants/general_state.hpp"

namespace inarow::ai {
namespace {

using search::Budget;

constexpr std::size_t solverBytes = 64 << 20;

Value opposite(Value value) {
    if (value == Value::Win)
        return Value::Loss;
    return value == Value::Loss ? Value::Win : value;
}

/// Plays out a proved attack, from the board's position to the five.
std::vector<Move> lineOf(FiveBoard& board, search::ProofSearch<ThreatAttack>& proof) {
    std::vector<Move> line;
    while (true) {
        if (board.has(board.us(), ThreatLevel::Five)) {
            line.push_back(
                Move::stone(board.cellOf(board.points(board.us(), ThreatLevel::Five)[0])));
            return line;
        }
        search::Action action = proof.bestAction();
        if (action == search::noAction) {
            // The rest is plain: an open four, a vain block, and the five.
            const bool blocking = board.has(board.them(), ThreatLevel::Five);
            search::ScoredMoves moves;
            if (blocking)
                moves.push_back({board.points(board.them(), ThreatLevel::Five)[0]});
            else if (board.has(board.us(), ThreatLevel::OpenFour))
                addMoves(board, ThreatLevel::OpenFour, ThreatLevel::OpenFour, moves);
            else if (board.has(board.them(), ThreatLevel::OpenFour))
                moves.push_back({board.points(board.them(), ThreatLevel::OpenFour)[0]});
            if (moves.empty() || proof.prove() != search::ProofStatus::Won)
                return line;
            action = moves.front().action;
        }
        if (!board.isLegal(action)) // The only block is a foul.
            return line;
        line.push_back(Move::stone(board.cellOf(action)));
        board.play(action);
    }
}

Solution solveByThreats(const CroppedPosition& crop, Budget& budget) {
    using Mode = ThreatAttack::Mode;
    FiveBoard board(crop);
    search::Proofs proofs(budget.nodesToCome() / 4, solverBytes);
    const int mover = board.us();
    for (const auto& [attacker, mode] :
         {std::pair(mover, Mode::Vcf), std::pair(mover ^ 1, Mode::Vcf), std::pair(mover, Mode::Vct),
          std::pair(mover ^ 1, Mode::Vct)}) {
        Budget share = budget.share(mode == Mode::Vcf ? 20 : 90);
        ThreatAttack attack(board, attacker, mode);
        if (search::ProofSearch(attack, proofs, share).prove() != search::ProofStatus::Won)
            continue;
        search::ProofSearch proof(attack, proofs, budget);
        return {attacker == mover ? Value::Win : Value::Loss, lineOf(board, proof)};
    }
    return {};
}

/// The value with best play, searching every move. Short wins are looked for first.
std::optional<search::Result> searchFully(GeneralState& state, search::SearchTable& table,
                                          Budget& budget) {
    std::vector<search::RootMove> moves = search::likeliestFirst(state);
    if (moves.empty()) // The only block is a foul.
        return search::Result{{}, search::lossIn(2)};

    search::AlphaBeta search(state, table, search::Breadth::Full, std::move(moves));
    for (int depth = 1; depth <= search::maxDepth; depth += 1 + depth / 4) {
        if (!search.searchTo(depth, budget))
            break;
        if (search::isDecisive(search.result().score) || depth >= state.pliesLeft())
            return search.result();
    }
    return std::nullopt;
}

Solution solveFully(const Position& position, const CroppedPosition& crop, Budget& budget) {
    GeneralState state(crop, GeneralState::Mode::Proof);
    const std::int64_t positions = std::int64_t{1} << std::min(crop.board.emptyCells() + 2, 40);
    search::SearchTable table(std::min(budget.nodesToCome(), positions), solverBytes);
    std::optional<search::Result> result = searchFully(state, table, budget);
    if (!result || (playersLeft(position) > 2 && !search::isWin(result->score)))
        return {};
    Solution solution{Value::Draw};
    if (search::isDecisive(result->score))
        solution.value = result->score > 0 ? Value::Win : Value::Loss;
    // A line from the search stops where the table took over, so it is searched on from there.
    while (result && !result->pv.empty()) {
        solution.line.push_back(state.moveOf(result->pv.front()));
        state.play(result->pv.front());
        result = state.isOver() ? std::nullopt : searchFully(state, table, budget);
    }
    return solution;
}

/// Plain minimax over the moves of an opening, whose rules the searches do not know.
Solution solveOpening(Position position, Budget& budget) {
    const Seat seat = position.seatToMove();
    Solution best;
    for (const Move move : legalMoves(position)) {
        if (!budget.check() || position.play(move) != Refusal::None)
            return {};
        Solution reply = solve(position, budget);
        if (reply.value == Value::Unknown)
            return {};
        if (position.seatToMove() != seat)
            reply.value = opposite(reply.value);
        position.undo();
        if (reply.value > best.value) {
            best = reply;
            best.line.insert(best.line.begin(), move);
        }
        if (best.value == Value::Win)
            break;
    }
    return best;
}

} // namespace

std::string_view valueName(Value value) {
    static constexpr std::array names{"unknown", "loss", "draw", "win"};
    return names.at(static_cast<std::size_t>(value));
}

Solution solve(const Position& position, Budget& budget) {
    const GameSpec& spec = position.spec();
    if (const Outcome& outcome = position.outcome(); outcome.over()) {
        if (outcome.drawn())
            return {Value::Draw};
        // A winning row leaves the turn with its maker, but it is the next player who would move.
        const bool won = outcome.ending != Ending::Row && outcome.winner == position.toMove();
        return {won ? Value::Win : Value::Loss};
    }
    if (position.phase() != Phase::Play)
        return playersLeft(position) == 2 ? solveOpening(position, budget) : Solution{};

    if (spec.win != WinCondition::Misere) {
        const auto soonest = soonestProspect(position, occupiedArea(position.board()), budget);
        if (soonest && soonest->colour == position.toMove() && soonest->missing == 1)
            return {Value::Win, {Move::stone(gapIn(*soonest, position.board()))}};
    }
    if (spec.k > longestSearchedRow)
        return {};

    // A proof must hold on the whole board, so nothing is cut away.
    const CroppedPosition crop(position, Area::of(position.board()));
    Solution solution;
    if (isGameOfFive(spec)) {
        Budget share = budget.share(95);
        solution = solveByThreats(crop, share);
    }
    if (solution.line.empty() && solution.value != Value::Loss)
        solution = budget.check() ? solveFully(position, crop, budget) : Solution{};
    if (solution.value == Value::Loss && solution.line.empty())
        solution.line = {nearestMove(position, lastStone(position))};
    return solution;
}

} // namespace inarow::ai

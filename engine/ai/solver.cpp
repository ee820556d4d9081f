#include "engine/ai/solver.hpp"

#include "engine/ai/stone_choice.hpp"
#include "engine/search/alpha_beta.hpp"
#include "engine/variants/five_threats.hpp"

namespace inarow::ai {
namespace {

using search::Budget;

constexpr std::size_t solverBytes = 64 << 20;

Value opposite(Value value) {
    if (value == Value::Win)
        return Value::Loss;
    return value == Value::Loss ? Value::Win : value;
}

int playersLeft(const Position& position) {
    int count = 0;
    for (int index = 0; index < position.spec().players; ++index)
        count += int{position.isPlaying(colourAt(index))};
    return count;
}

/// Plays out a proved attack, from the board's position to the five.
std::vector<Move> lineOf(FiveBoard& board, search::ProofSearch<ThreatAttack>& proof) {
    std::vector<Move> line;
    while (true) {
        if (board.has(board.mover(), Force::Five)) {
            line.push_back(Move::stone(board.cellOf(board.points(board.mover(), Force::Five)[0])));
            return line;
        }
        search::Action action = proof.bestAction();
        if (action == search::noAction) {
            // The rest is plain: an open four, a vain block, and the five.
            const bool blocking = board.has(board.waiter(), Force::Five);
            search::Options options;
            if (blocking)
                options.push_back({board.points(board.waiter(), Force::Five)[0]});
            else if (board.has(board.mover(), Force::OpenFour))
                addMoves(board, Force::OpenFour, Force::OpenFour, options);
            else if (board.has(board.waiter(), Force::OpenFour))
                options.push_back({board.points(board.waiter(), Force::OpenFour)[0]});
            if (options.empty() || proof.prove() != search::Verdict::Won)
                return line;
            action = options.front().action;
        }
        if (!board.isLegal(action)) // The only block is a foul.
            return line;
        line.push_back(Move::stone(board.cellOf(action)));
        board.play(action);
    }
}

Solution solveByThreats(const Scene& scene, Budget& budget) {
    using Means = ThreatAttack::Means;
    FiveBoard board(scene);
    search::Proofs proofs(budget.nodesToCome() / 4, solverBytes);
    const int mover = board.mover();
    for (const auto& [attacker, means] :
         {std::pair(mover, Means::Fours), std::pair(mover ^ 1, Means::Fours),
          std::pair(mover, Means::ThreesAndFours), std::pair(mover ^ 1, Means::ThreesAndFours)}) {
        Budget share = budget.share(means == Means::Fours ? 20 : 90);
        ThreatAttack attack(board, attacker, means);
        if (search::ProofSearch(attack, proofs, share).prove() != search::Verdict::Won)
            continue;
        search::ProofSearch proof(attack, proofs, budget);
        return {attacker == mover ? Value::Win : Value::Loss, lineOf(board, proof)};
    }
    return {};
}

/// The value with best play, searching every move. Short wins are looked for first.
std::optional<search::Result> searchFully(GeneralGame& game, search::Findings& findings,
                                          Budget& budget) {
    std::vector<search::RootMove> moves = search::likeliestFirst(game);
    if (moves.empty()) // The only block is a foul.
        return search::Result{{}, search::lossIn(2)};

    search::AlphaBeta search(game, findings, search::Breadth::Full, std::move(moves));
    for (int depth = 1; depth <= search::maxDepth; depth += 1 + depth / 4) {
        if (!search.searchTo(depth, budget))
            break;
        if (search::isDecisive(search.result().score) || depth >= game.pliesLeft())
            return search.result();
    }
    return std::nullopt;
}

Solution solveFully(const Position& position, const Scene& scene, Budget& budget) {
    GeneralGame game(scene, GeneralGame::Purpose::Proof);
    const std::int64_t positions = std::int64_t{1} << std::min(scene.board.emptyCells() + 2, 40);
    search::Findings findings(std::min(budget.nodesToCome(), positions), solverBytes);
    std::optional<search::Result> result = searchFully(game, findings, budget);
    if (!result || (playersLeft(position) > 2 && !search::isWin(result->score)))
        return {};
    Solution solution{Value::Draw};
    if (search::isDecisive(result->score))
        solution.value = result->score > 0 ? Value::Win : Value::Loss;
    // A line from the search stops where the table took over, so it is searched on from there.
    while (result && !result->line.empty()) {
        solution.line.push_back(game.moveOf(result->line.front()));
        game.play(result->line.front());
        result = game.isOver() ? std::nullopt : searchFully(game, findings, budget);
    }
    return solution;
}

/// Plain minimax over the moves of an opening, whose rules the searches do not know.
Solution solveOpening(Position position, Budget& budget) {
    std::vector<Move> moves = position.choices();
    Area::of(position.board()).forEachCell([&](Cell cell) {
        if (position.check(Move::stone(cell)) == Refusal::None)
            moves.push_back(Move::stone(cell));
    });
    const Seat seat = position.seatToMove();
    Solution best;
    for (const Move move : moves) {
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
    const Scene scene(position, Area::of(position.board()));
    Solution solution;
    if (isGameOfFive(spec)) {
        Budget share = budget.share(95);
        solution = solveByThreats(scene, share);
    }
    if (solution.line.empty() && solution.value != Value::Loss)
        solution = budget.check() ? solveFully(position, scene, budget) : Solution{};
    if (solution.value == Value::Loss && solution.line.empty())
        solution.line = {nearestMove(position, lastStone(position))};
    return solution;
}

} // namespace inarow::ai

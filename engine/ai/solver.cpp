#include "engine/ai/solver.hpp"

#include "engine/ai/exhaustive_prover.hpp"
#include "engine/ai/gravity_prover.hpp"
#include "engine/ai/parallel_proof.hpp"
#include "engine/ai/six_prover.hpp"
#include "engine/ai/threat_prover.hpp"
#include "engine/gravity/solver.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/threats.hpp"

namespace inarow::ai {
namespace {

using search::Budget;
using search::ProofStatus;
using Mode = ThreatAttack::Mode;

constexpr std::size_t solverBytes = 64 << 20;
/// With no more empty cells than this, a search of every move is likely to finish.
constexpr int fewCells = 30;
/// A prover's node takes about as long as so many of the search's.
constexpr int proofNodeCost = 2;

/// With such a lead, a forced win is worth looking for.
search::Score clearLead(const GameSpec& spec) {
    return isConnect6(spec) ? 200 : 400;
}

Value opposite(Value value) {
    if (value == Value::Win)
        return Value::Loss;
    return value == Value::Loss ? Value::Win : value;
}

/// A game that is over, or that the mover wins with one stone.
Solution solveAtSight(const Position& position, Budget& budget) {
    if (const Outcome& outcome = position.outcome(); outcome.over()) {
        if (outcome.drawn())
            return {Value::Draw};
        // A winning row leaves the turn with its maker, but it is the next player who would move.
        const bool won = outcome.ending != Ending::Row && outcome.winner == position.toMove();
        return {won ? Value::Win : Value::Loss};
    }
    if (position.inOpening() || position.spec().win == WinCondition::Misere)
        return {};
    const auto soonest = soonestProspect(position, occupiedArea(position.board()), budget);
    if (soonest && soonest->colour == position.toMove() && soonest->missing == 1)
        return {Value::Win, {Move::stone(gapIn(*soonest, position.board()))}};
    return {};
}

/// On a board with more than this, merely setting a prover up outlasts a short look.
bool isQuickToRead(const Position& position) {
    const Board& board = position.board();
    return hasThreatProver(position.spec()) ? board.stones() <= 20'000
                                            : board.width() * board.height() <= 80 * 80;
}

/// With no move left to try, all lose at once.
search::Score scoreOf(const Ranking& ranking) {
    return ranking.lines.empty() ? search::lossIn(2) : ranking.lines.front().score;
}

struct Attempt {
    Colour attacker;
    Mode mode = Mode::Quiet;
    const search::SearchTable* seen = nullptr;
    int horizon = search::anyPlies;
};

/// The second budget goes on making the line shorter.
Solution attempt(const Position& position, const Attempt& how, search::Proofs& proofs,
                 Budget& proving, Budget&& shortening) {
    const auto lineOf = [&](auto prover) {
        const bool won = prover.prove(proving, how.horizon) == ProofStatus::Won;
        return won ? prover.line(shortening) : std::vector<Move>{};
    };
    const auto sixMode = how.mode == Mode::Vcf ? SixAttack::Mode::Vcdt : SixAttack::Mode::Quiet;
    std::vector<Move> line =
        isConnect6(position.spec())
            ? lineOf(SixProver(position, how.attacker, sixMode, proofs, how.seen))
            : lineOf(ThreatProver(position, how.attacker, how.mode, proofs, how.seen));
    if (line.empty())
        return {};
    return {how.attacker == position.toMove() ? Value::Win : Value::Loss, std::move(line)};
}

} // namespace

Solver::Solver(std::int64_t nodes, int threads)
    : second_(threads > 1 ? std::launch::async : std::launch::deferred),
      searched_(nodes / 4, solverBytes / 2), exhausted_(nodes, solverBytes),
      proofs_(nodes / 4, solverBytes) {}

Assessment Solver::assess(const Position& position, const SearchRequest& request, Budget& budget,
                          bool mayBeLost) {
    Assessment result{solveAtSight(position, budget)};
    if (result.solution.proved())
        return result;
    if (Budget share = budget.share(20); !position.inOpening())
        result.solution = proveByForks(position, exhausted_, share);
    if (result.solution.proved())
        return result;
    const bool small = position.board().emptyCells() <= fewCells || gravity::isSolved(position);
    const bool provable = !position.inOpening() && isQuickToRead(position);
    // With fifth moves still to offer, no proof is within reach.
    const bool choosing = position.check(Move::takeWhite()) == Refusal::None;
    if (small || (provable && !hasThreatProver(position.spec())) || choosing) {
        Budget share = budget.share(small ? 75 : 30);
        result.solution = !position.inOpening() ? proveByEveryMove(position, share)
                                                : solveOpening(position, share);
        if (result.solution.proved())
            return result;
    }
    if (provable && hasThreatProver(position.spec()))
        return assessByThreats(position, request, mayBeLost, budget);

    result.ranking = Searcher{searched_}.search(position, request, budget);
    // A search that sees the end stops early, which leaves the prover more.
    if (!position.inOpening() && !result.ranking.lines.empty() &&
        search::isDecisive(result.ranking.lines.front().score))
        result.solution =
            provable ? proveAnyGame(position, budget) : proveByForks(position, exhausted_, budget);
    return result;
}

Solution Solver::proveAnyGame(const Position& position, Budget& budget) {
    Budget half = budget.share(50);
    Solution solution = proveByForks(position, exhausted_, half);
    return solution.proved() ? solution : proveByEveryMove(position, budget);
}

/// In each round the search and the prover work side by side on tables of their own, so neither's
/// speed can change what the other finds. Then the prover confirms what the search has seen. It
/// finds long wins far sooner than the search, so once a side leads it gets most of both threads.
Assessment Solver::assessByThreats(const Position& position, const SearchRequest& request,
                                   bool mayBeLost, Budget& budget) {
    constexpr std::int64_t firstRound = 2000;
    constexpr std::int64_t longRound = 50'000;
    // Only rounds that end early, with nothing left to try, get so far.
    constexpr std::int64_t endless = search::anyNodes / 1000;
    mayBeLost = mayBeLost && !mayDrawByPassing(position);
    // Most proofs take less than setting a search up.
    Budget glance = budget.atMost(firstRound);
    Assessment result{proveByThreats(position, std::nullopt, mayBeLost, glance)};
    std::optional<search::Score> score;
    bool last = false;
    for (std::int64_t round = firstRound; !result.solution.proved() && !last && round < endless;
         round *= 3) {
        // No round is begun that would leave too little for a longer one.
        const std::int64_t left = budget.nodesLeft() / (proofNodeCost + 1);
        const std::int64_t unit = round > left / 3 ? left : round;
        Budget proving = budget.fork(unit);
        Budget searching = budget.fork(unit * proofNodeCost);
        std::future<Solution> proof = std::async(
            second_, [&, score] { return proveByThreats(position, score, mayBeLost, proving); });
        Ranking ranking = Searcher{searched_}.search(position, request, searching);
        if (ranking.depth >= result.ranking.depth || search::isDecisive(scoreOf(ranking)))
            result.ranking = std::move(ranking);
        score = scoreOf(result.ranking);
        result.solution = proof.get();
        budget.charge(proving.nodes() + searching.nodes());

        const bool leads =
            std::abs(*score) > clearLead(position.spec()) && (*score > 0 || mayBeLost);
        if (leads && search::isDecisive(*score) && !result.solution.proved()) {
            Budget confirming = budget.atMost(unit * proofNodeCost);
            result.solution = confirm(position, *score, confirming);
        }
        if (leads && round >= longRound && isGameOfFive(position.spec()) &&
            !result.solution.proved())
            result.solution = proveOnBothThreads(position, *score > 0, 12 * round, budget);
        last = unit == left || !budget.check();
    }
    return result;
}

/// It is charged the nodes that a round would have spent in the same time.
Solution Solver::proveOnBothThreads(const Position& position, bool moverAttacks, std::int64_t nodes,
                                    Budget& budget) {
    const Colour attacker = moverAttacks ? position.toMove() : rivalOf(position.toMove());
    Budget proving = budget.fork(std::min(nodes, budget.nodesLeft() / 2));
    const ProofStatus status = proveInParallel(position, attacker, proofs_, second_, proving);
    budget.charge(proving.nodes() * (proofNodeCost + 1) / 2);
    return status == ProofStatus::Won
               ? attempt(position, {attacker}, proofs_, budget, budget.atMost(0))
               : Solution{};
}

/// A guess at the score shares the budget between the two players' attacks.
Solution Solver::proveByThreats(const Position& position, std::optional<search::Score> guess,
                                bool mayBeLost, Budget& budget) {
    const Colour us = position.toMove();
    const auto attack = [&](Colour attacker, Mode mode, int percent) {
        Budget share = budget.share(percent);
        return share.check() ? attempt(position, {attacker, mode}, proofs_, share, share.atMost(0))
                             : Solution{};
    };
    const bool worse = guess && *guess < -clearLead(position.spec());
    Solution solution = attack(us, Mode::Vcf, 25);
    if (!solution.proved())
        solution = attack(us, Mode::Quiet, worse ? 10 : (guess ? 100 : 50));
    if (!solution.proved() && mayBeLost && (worse || !guess))
        solution = attack(rivalOf(us), Mode::Quiet, 100);
    return solution;
}

/// The search's own distance to the end leaves out some idle fours, so the horizon has some slack.
Solution Solver::confirm(const Position& position, search::Score score, Budget& budget) {
    constexpr int slack = 12;
    const Colour attacker = score > 0 ? position.toMove() : rivalOf(position.toMove());
    return attempt(position, {attacker, Mode::Quiet, &searched_, search::pliesOf(score) + slack},
                   proofs_, budget, budget.atMost(0));
}

Solution Solver::proveByEveryMove(const Position& position, Budget& budget) {
    if (gravity::suits(position)) {
        // Far from the end, the general search may see a long run of forced moves sooner.
        Budget share = budget.share(gravity::isWithinReach(position) ? 100 : 50);
        if (Solution solution = proveUnderGravity(position, exhausted_, share); solution.proved())
            return solution;
    }
    return proveExhaustively(position, exhausted_, budget);
}

/// Plain minimax over the moves of an opening, whose rules the provers do not know.
Solution Solver::solveOpening(Position position, Budget& budget) {
    if (playersLeft(position) > 2)
        return {};
    const Seat seat = position.seatToMove();
    Solution best;
    for (const Move move : legalMoves(position)) {
        if (!budget.check() || position.play(move) != Refusal::None)
            return {};
        Solution reply = solve(position, budget);
        if (!reply.proved())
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

Solution Solver::solve(const Position& position, Budget& budget) {
    Solution solution = solveAtSight(position, budget);
    if (solution.proved())
        return solution;
    if (position.inOpening())
        return solveOpening(position, budget);
    if (!hasThreatProver(position.spec()))
        return proveAnyGame(position, budget);

    // Only a search of every move can prove a draw.
    if (const int empty = position.board().emptyCells(); empty <= 2 * fewCells) {
        Budget glance = budget.atMost(20'000);
        if (empty > fewCells)
            solution = proveByThreats(position, std::nullopt, !mayDrawByPassing(position), glance);
        Budget share = budget.share(empty <= fewCells ? 90 : 50);
        if (!solution.proved())
            solution = proveExhaustively(position, exhausted_, share);
    }
    constexpr std::int64_t leastShortening = 800'000;
    const std::int64_t nodesBefore = budget.nodes();
    if (!solution.proved() && budget.check())
        solution = assessByThreats(position, {}, true, budget).solution;
    Budget shortening = budget.atMost(leastShortening + 2 * (budget.nodes() - nodesBefore));
    return shorten(position, std::move(solution), shortening);
}

Solution Solver::shorten(const Position& position, Solution solution, Budget& budget) {
    if (solution.value == Value::Draw)
        return solution;
    if (gravity::suits(position) && turnsIn(position, solution.line, position.seatToMove()) == 0) {
        Solution again = proveUnderGravity(position, exhausted_, budget);
        return again.line.size() > solution.line.size() ? again : solution;
    }
    const int plies = static_cast<int>(solution.line.size());
    if (!isProvedByThreats(position) || plies <= 3 || !budget.check())
        return solution;
    const Colour us = position.toMove();
    const Colour winner = solution.value == Value::Win ? us : rivalOf(us);
    Budget half = budget.share(50);
    const Solution shorter = attempt(position, {winner, Mode::Quiet, &searched_, plies}, proofs_,
                                     half, budget.share(100));
    return shorter.proved() ? shorter : solution;
}

bool isProvedByThreats(const Position& position) {
    return hasThreatProver(position.spec()) && !position.inOpening() &&
           position.board().emptyCells() > fewCells && !position.outcome().over();
}

Solution solve(const Position& position, Budget& budget, int threads) {
    const std::int64_t positions = std::int64_t{4} << std::min(position.board().emptyCells(), 40);
    return Solver(std::min(budget.nodesToCome(), positions), threads).solve(position, budget);
}

} // namespace inarow::ai

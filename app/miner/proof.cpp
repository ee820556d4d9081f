#include "app/miner/proof.hpp"

#include "app/miner/theme.hpp"
#include "app/miner/turn_prover.hpp"
#include "engine/gravity/solver.hpp"
#include "engine/review/evaluation.hpp"
#include "engine/rules/threats.hpp"

#include <set>
#include <utility>

namespace inarow::miner {
namespace {

using puzzles::Kind;
using puzzles::Puzzle;
using search::Budget;
using search::ProofStatus;

/// With more winning turns than this, there is nothing to find.
constexpr std::size_t mostAnswers = 3;

/// In the nodes of a game of five. The bitboard solver's are far cheaper.
Budget budgetOf(const Position& position, std::int64_t nodes) {
    return {search::anyTime, gravity::suits(position.spec()) ? 30 * nodes : nodes};
}

Position after(Position position, const Line& turn) {
    for (const Move move : turn)
        std::ignore = position.play(move);
    return position;
}

Puzzle puzzleAt(const Position& position, Kind kind, int turns, const std::vector<Line>& answers) {
    Puzzle puzzle{.spec = position.spec(), .kind = kind, .turns = turns};
    for (int ply = 0; ply < position.plies(); ++ply)
        puzzle.moves.push_back(position.moveAt(ply));
    std::set<Cell> cells;
    for (const Line& turn : answers) {
        for (const Move move : turn)
            cells.insert(move.cell());
    }
    for (const Cell cell : cells)
        puzzle.answers.push_back(Move::stone(cell));
    return puzzle;
}

/// Every turn that wins within so many, unless they are too many or one is left in doubt.
std::optional<std::vector<Line>> winningTurns(Position position, TurnProver& prover,
                                              const std::vector<Line>& candidates, int turns,
                                              Budget& budget) {
    std::vector<Line> wins;
    for (const Line& turn : candidates) {
        const review::Trial trial(position, turn);
        ProofStatus status = position.outcome().won() ? ProofStatus::Won : ProofStatus::Failed;
        if (!position.outcome().over() && turns > 1)
            status = prover.winsAfter(turn, turns - 1, budget);
        if (status == ProofStatus::Won)
            wins.push_back(turn);
        if (status == ProofStatus::Open || wins.size() > mostAnswers)
            return std::nullopt;
    }
    return wins;
}

/// The one turn after which no loss is found, if there is just one.
std::optional<Line> loneSurvivor(Position position, TurnProver& prover,
                                 const std::vector<Line>& candidates) {
    std::optional<Line> survivor;
    for (const Line& turn : candidates) {
        if (const review::Trial trial(position, turn); position.outcome().over())
            return std::nullopt;
        Budget budget = budgetOf(position, gravity::suits(position) ? 10'000 : 800);
        if (prover.winsAfter(turn, TurnProver::anyTurns, budget) != ProofStatus::Won &&
            std::exchange(survivor, turn))
            return std::nullopt;
    }
    return survivor;
}

struct Stubborn {
    Line turn;
    int turns = 1;
};

/// The losing turn that lasts longest, unless one lasts too long to follow.
std::optional<Stubborn> mostStubborn(const Position& position, TurnProver& prover,
                                     const std::vector<Line>& losers) {
    constexpr int mostTurns = 9;
    Stubborn longest{losers.front()};
    for (const Line& turn : losers) {
        while (true) {
            Budget budget = budgetOf(position, 3'000);
            if (prover.winsAfter(turn, longest.turns, budget) == ProofStatus::Won)
                break;
            longest = {turn, longest.turns + 1};
            if (longest.turns > mostTurns)
                return std::nullopt;
        }
    }
    return longest;
}

/// The opponent is on move. A defence that leaves poor chances may lose beyond any look.
bool holds(Position position) {
    constexpr review::ExpectedScore fair = 0.42;
    const Seat defender = position.seatOf(rivalOf(position.toMove()));
    ai::Solver solver(100'000);
    for (const std::int64_t nodes : {2'000, 12'000, 120'000}) {
        Budget budget = budgetOf(position, nodes);
        const review::Evaluation result =
            review::evaluationOf(position, solver.assess(position, {}, budget));
        if (result.proved)
            return !result.lostBy(defender);
        if (!gravity::suits(position) && result.of(defender) < fair)
            return false;
    }
    return !gravity::suits(position);
}

} // namespace

std::optional<Puzzle> proveWin(const Position& position) {
    Budget solving = budgetOf(position, 6'000);
    const ai::Solution solution = ai::solve(position, solving);
    const int turns = ai::turnsIn(position, solution.line, position.seatToMove());
    if (solution.value != ai::Value::Win || turns == 0)
        return std::nullopt;

    const auto prover = TurnProver::make(position, position.toMove());
    const std::vector<Line> candidates = prover->turns();
    // A long win is either sharp, and soon settled, or has too many rivals to rule out.
    Budget budget = budgetOf(position, turns > 6 ? 8'000 : 30'000);
    if (turns > 1) {
        const auto sooner = winningTurns(position, *prover, candidates, turns - 1, budget);
        if (!sooner || !sooner->empty())
            return std::nullopt;
    }
    const auto wins = winningTurns(position, *prover, candidates, turns, budget);
    if (!wins)
        return std::nullopt;
    const puzzles::Theme theme = themeOf(position, solution.line);
    Puzzle puzzle = puzzleAt(position, isFoul(theme) ? Kind::Foul : Kind::Win, turns, *wins);
    puzzle.line = solution.line;
    puzzle.theme = theme;
    if (std::ranges::count(puzzle.answers, puzzle.line.front()) == 0)
        return std::nullopt;
    return puzzle;
}

std::optional<Puzzle> proveDefence(const Position& position,
                                   const std::function<bool(int turns)>& isWanted) {
    const auto prover = TurnProver::make(position, rivalOf(position.toMove()));
    std::vector<Line> turns = prover->turns();
    const std::optional<Line> defence = loneSurvivor(position, *prover, turns);
    if (!defence || !defence->front().isStone() || turns.size() < 3)
        return std::nullopt;
    std::erase(turns, *defence);
    const std::optional<Stubborn> stubborn = mostStubborn(position, *prover, turns);
    if (!stubborn || (isWanted && !isWanted(stubborn->turns)) || !holds(after(position, *defence)))
        return std::nullopt;

    const Position lost = after(position, stubborn->turn);
    Budget solving = budgetOf(position, 12'000);
    const ai::Solution punishment = ai::solve(lost, solving);
    if (ai::turnsIn(lost, punishment.line, lost.seatToMove()) != stubborn->turns)
        return std::nullopt;
    Puzzle puzzle = puzzleAt(position, Kind::Defend, stubborn->turns, {*defence});
    puzzle.line = *defence;
    puzzle.theme = themeOf(lost, punishment.line);
    return puzzle;
}

} // namespace inarow::miner

#include "app/miner/proof.hpp"

#include "app/miner/five_minimax.hpp"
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
constexpr std::int64_t minimaxNodes = 2'000'000;

/// In the nodes of a game of five. The bitboard solver's are far cheaper.
Budget budgetOf(const Position& position, int nodes) {
    return {search::anyTime, std::int64_t{nodes} * (gravity::suits(position.spec()) ? 30 : 1)};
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

/// Whether minimax agrees that the wins take all their turns, and that no other turn wins as soon.
/// The provers of the other games miss no win to begin with.
bool areAllTheWins(const Position& position, const std::vector<Line>& candidates,
                   const std::vector<Line>& wins, int turns) {
    if (!isGameOfFive(position.spec()) || turns == 1)
        return true;
    FiveMinimax minimax(position, position.toMove());
    Budget budget(search::anyTime, minimaxNodes);
    return std::ranges::all_of(candidates, [&](const Line& turn) {
        const int within = turns - (std::ranges::count(wins, turn) > 0 ? 2 : 1);
        return minimax.winsAfter(turn.front(), within, budget) == ProofStatus::Failed;
    });
}

/// The one turn after which no loss is found, if there is just one.
std::optional<Line> onlyDefence(Position position, TurnProver& prover,
                                const std::vector<Line>& candidates, int patience) {
    std::optional<Line> defence;
    for (const Line& turn : candidates) {
        if (const review::Trial trial(position, turn); position.outcome().over())
            return std::nullopt;
        Budget budget = budgetOf(position, patience * (gravity::suits(position) ? 10'000 : 800));
        if (prover.winsAfter(turn, TurnProver::anyTurns, budget) != ProofStatus::Won &&
            std::exchange(defence, turn))
            return std::nullopt;
    }
    return defence;
}

struct Loss {
    Line turn;
    int turns = 1;
};

/// The losing turn that lasts longest, unless one lasts too long to follow.
std::optional<Loss> longestLoss(const Position& position, TurnProver& prover,
                                const std::vector<Line>& losers, int patience) {
    // Minimax seldom gets further in a game of five.
    const int mostTurns = isGameOfFive(position.spec()) ? 6 : 9;
    Loss longest{losers.front()};
    for (const Line& turn : losers) {
        while (true) {
            Budget budget = budgetOf(position, patience * 3'000);
            if (prover.winsAfter(turn, longest.turns, budget) == ProofStatus::Won)
                break;
            longest = {turn, longest.turns + 1};
            if (longest.turns > mostTurns)
                return std::nullopt;
        }
    }
    return longest;
}

/// Whether minimax agrees that the loss takes all its turns, and that the defence outlasts it.
bool outlasts(const Position& position, const Line& defence, const Loss& loss) {
    constexpr int fewestTurns = 5;
    if (!isGameOfFive(position.spec()))
        return true;
    FiveMinimax minimax(position, rivalOf(position.toMove()));
    Budget budget(search::anyTime, minimaxNodes);
    const auto lasts = [&](const Line& turn, int turns) {
        return minimax.winsAfter(turn.front(), turns, budget) == ProofStatus::Failed;
    };
    return lasts(loss.turn, loss.turns - 1) && lasts(defence, std::max(loss.turns, fewestTurns));
}

/// The opponent is on move. A defence that leaves poor chances may lose beyond any look.
bool holds(Position position) {
    constexpr review::ExpectedScore fair = 0.42;
    const Seat defender = position.seatOf(rivalOf(position.toMove()));
    ai::Solver solver(100'000);
    for (const int nodes : {2'000, 12'000, 120'000}) {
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

std::optional<Puzzle> proveWin(const Position& position, int patience) {
    Budget solving = budgetOf(position, patience * 6'000);
    const ai::Solution solution = ai::solve(position, solving);
    const int turns = ai::turnsIn(position, solution.line, position.seatToMove());
    if (solution.value != ai::Value::Win || turns == 0)
        return std::nullopt;

    const auto prover = TurnProver::make(position, position.toMove());
    const std::vector<Line> candidates = prover->turns();
    // A long win is either sharp, and soon settled, or has too many rivals to rule out.
    Budget budget = budgetOf(position, patience * (turns > 6 ? 8'000 : 30'000));
    if (turns > 1) {
        const auto sooner = winningTurns(position, *prover, candidates, turns - 1, budget);
        if (!sooner || !sooner->empty())
            return std::nullopt;
    }
    const auto wins = winningTurns(position, *prover, candidates, turns, budget);
    if (!wins || !areAllTheWins(position, candidates, *wins, turns))
        return std::nullopt;
    const puzzles::Theme theme = themeOf(position, solution.line);
    Puzzle puzzle = puzzleAt(position, kindOf(theme), turns, *wins);
    puzzle.line = solution.line;
    puzzle.theme = theme;
    if (std::ranges::count(puzzle.answers, puzzle.line.front()) == 0)
        return std::nullopt;
    return puzzle;
}

std::optional<Puzzle> proveDefence(const Position& position,
                                   const std::function<bool(int turns)>& isWanted, int patience) {
    const auto prover = TurnProver::make(position, rivalOf(position.toMove()));
    std::vector<Line> turns = prover->turns();
    const std::optional<Line> defence = onlyDefence(position, *prover, turns, patience);
    if (!defence || !defence->front().isStone() || turns.size() < 3)
        return std::nullopt;
    std::erase(turns, *defence);
    const std::optional<Loss> loss = longestLoss(position, *prover, turns, patience);
    if (!loss || (isWanted && !isWanted(loss->turns)) || !holds(after(position, *defence)) ||
        !outlasts(position, *defence, *loss))
        return std::nullopt;

    const Position lost = after(position, loss->turn);
    Budget solving = budgetOf(position, patience * 12'000);
    const ai::Solution punishment = ai::solve(lost, solving);
    if (ai::turnsIn(lost, punishment.line, lost.seatToMove()) != loss->turns)
        return std::nullopt;
    Puzzle puzzle = puzzleAt(position, Kind::Defend, loss->turns, {*defence});
    puzzle.line = *defence;
    puzzle.theme = themeOf(lost, punishment.line);
    return puzzle;
}

} // namespace inarow::miner

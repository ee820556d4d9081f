#include "app/miner/miner.hpp"

#include "app/miner/grading.hpp"
#include "app/miner/id.hpp"
#include "app/miner/proof.hpp"
#include "app/miner/theme.hpp"
#include "engine/ai/computer.hpp"
#include "engine/ai/solver.hpp"
#include "engine/puzzles/judge.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/standing_threats.hpp"
#include "engine/rules/threats.hpp"

#include <set>
#include <utility>

namespace inarow::miner {
namespace {

using puzzles::Kind;
using puzzles::Puzzle;

/// With fewer moves than this to choose from, a guess would do.
constexpr int fewestChoices = 5;

/// The first stones fall at random near the centre, so that games differ.
Position playGame(const GameSpec& spec, search::Random& random) {
    const bool gravity = spec.restriction == Restriction::Gravity;
    // A fuller board is tiring to read.
    const int mostStones = gravity ? 30 : 56;
    const int first = 2 + random.below(isConnect6(spec) ? 4 : 5);
    const std::array levels{first, std::max(first + random.within(1), 2)};
    const std::uint64_t seed = random.next();
    Position position(spec);
    for (const int opening = 3 + random.below(3); position.plies() < opening;) {
        const int reach = gravity ? 3 : 2;
        const Cell aim = step(position.board().centre(), {random.within(reach), random.within(2)});
        std::ignore = position.play(Move::stone(landingCell(position, aim)));
    }
    while (!position.outcome().over() && position.plies() < mostStones) {
        const ai::SearchOptions options{.level = levels.at(indexOf(position.toMove())),
                                        .time = std::chrono::days(1),
                                        .seed = seed};
        std::ignore = position.play(ai::chooseMove(position, options).move);
    }
    return position;
}

/// Whether the mover has a row to stop, and so no choice.
bool mustBlock(const Position& position) {
    return position.spec().stonesPerTurn == 1 &&
           std::ranges::any_of(legalMoves(position), [&](Move move) {
               return move.isStone() && rowCompletedAt(position.spec(), position.board(),
                                                       move.cell(), rivalOf(position.toMove()));
           });
}

bool isThreatened(const Position& position) {
    const Cell corner{position.board().width() - 1, position.board().height() - 1};
    return std::ranges::count(threatsIn(position, {}, corner), rivalOf(position.toMove()),
                              &StandingThreat::colour) > 0;
}

/// With a tenth of the nodes that it has in the window.
bool judgeTakesEveryAnswer(const Puzzle& puzzle) {
    puzzles::Judge judge(puzzle, 10'000);
    return std::ranges::all_of(puzzle.answers, [&](Move answer) {
        return judge.judge(puzzle.position(), answer).verdict == puzzles::Judgement::Verdict::Right;
    });
}

/// A position that a glance says may be a puzzle.
struct Candidate {
    Position position;
    Kind kind;
    /// Or 0, if there is no telling yet.
    int turns;
    std::optional<puzzles::Theme> theme{};
};

class Miner {
public:
    Miner(Plan plan, std::function<void(const Puzzle&)> found)
        : plan_(std::move(plan)), found_(std::move(found)) {}

    void run() {
        const auto isOpen = [](const Quota& quota) { return quota.count > 0; };
        for (int game = 0; game < plan_.games && std::ranges::any_of(plan_.quotas, isOpen);
             ++game) {
            search::Random random(search::splitMix64(plan_.seed) + game);
            const std::vector<Candidate> candidates = candidatesIn(playGame(plan_.spec, random));
            takeOne(candidates, false);
            takeOne(candidates, true);
        }
    }

private:
    Quota* quotaFor(Kind kind, int turns, std::optional<puzzles::Theme> theme = {}) {
        const auto found = std::ranges::find_if(plan_.quotas, [&](const Quota& quota) {
            return quota.count > 0 && quota.kind == kind && quota.leastTurns <= turns &&
                   turns <= quota.mostTurns && (!quota.theme || quota.theme == theme);
        });
        return found == plan_.quotas.end() ? nullptr : &*found;
    }

    bool isWanted(const Candidate& candidate) {
        if (candidate.turns > 0)
            return quotaFor(candidate.kind, candidate.turns, candidate.theme) != nullptr;
        return std::ranges::any_of(plan_.quotas, [&](const Quota& quota) {
            return quota.count > 0 && quota.kind == candidate.kind && quota.mostTurns > 1;
        });
    }

    /// Goes back from the end of a game. A defence may lie where the mover is threatened or let a
    /// win in, and a hard win just before an easy one.
    std::vector<Candidate> candidatesIn(Position position) const {
        constexpr int fewestStones = 6;
        const bool gravity = plan_.spec.restriction == Restriction::Gravity;
        std::vector<Candidate> candidates;
        ai::Solver solver(20'000);
        // The turns of each colour's win on its next turn, or 0.
        std::array<int, 2> later{};
        while (position.undo() && position.plies() >= fewestStones) {
            if (position.stonesLeft() != plan_.spec.stonesPerTurn ||
                std::ssize(legalMoves(position)) < fewestChoices)
                continue;
            search::Budget budget(search::anyTime, gravity ? 8'000 : 400);
            const ai::Solution glance = solver.solve(position, budget);
            const int turns = glance.value == ai::Value::Win
                                  ? ai::turnsIn(position, glance.line, position.seatToMove())
                                  : 0;
            const int mover = indexOf(position.toMove());
            const int ownLater = std::exchange(later.at(mover), turns);
            const bool forced = mustBlock(position);
            if (turns == 1 || (turns > 1 && !forced)) {
                const puzzles::Theme theme = themeOf(position, glance.line);
                candidates.push_back({position, kindOf(theme), turns, theme});
            } else if (!glance.proved() && !forced && ownLater > 0 && ownLater < 6) {
                candidates.push_back({position, Kind::Win, ownLater + 1});
            }
            if (turns == 0 && glance.value != ai::Value::Loss &&
                (later.at(mover ^ 1) > 0 || isThreatened(position)))
                candidates.push_back({position, Kind::Defend, int{forced}});
        }
        // Fouls and long wins are the rarest, and so have the first claim on a game.
        std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& candidate) {
            return std::pair(candidate.kind, candidate.turns);
        });
        return candidates;
    }

    void takeOne(const std::vector<Candidate>& candidates, bool defence) {
        int triesLeft = defence ? 6 : 4;
        for (const Candidate& candidate : candidates) {
            if ((candidate.kind == Kind::Defend) != defence || !isWanted(candidate))
                continue;
            if (take(candidate) || --triesLeft == 0)
                return;
        }
    }

    bool take(const Candidate& candidate) {
        const Position& position = candidate.position;
        const std::string id = idOf(position);
        if (!seen_.insert(id).second)
            return false;
        std::optional<Puzzle> puzzle =
            candidate.kind == Kind::Defend
                ? proveDefence(position,
                               [&](int turns) { return quotaFor(Kind::Defend, turns) != nullptr; })
                : proveWin(position);
        Quota* const quota =
            puzzle ? quotaFor(puzzle->kind, puzzle->turns, puzzle->theme) : nullptr;
        if (quota == nullptr || !judgeTakesEveryAnswer(*puzzle))
            return false;
        const std::optional<int> level = lowestLevelToSolve(*puzzle);
        if (!level)
            return false;
        --quota->count;
        puzzle->level = *level;
        puzzle->id = id;
        found_(*puzzle);
        return true;
    }

    Plan plan_;
    std::function<void(const Puzzle&)> found_;
    std::set<std::string> seen_;
};

} // namespace

void mine(Plan plan, const std::function<void(const Puzzle&)>& found) {
    Miner(std::move(plan), found).run();
}

} // namespace inarow::miner

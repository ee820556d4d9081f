#include "engine/variants/relevance_zone.hpp"

#include "engine/variants/five_threats.hpp"

#include <unordered_set>

namespace inarow::ai {
namespace {

bool hasLine(PatternCode code, Pattern least) {
    for (int direction = 0; direction < 4; ++direction) {
        if (patternOf(code, direction) >= least)
            return true;
    }
    return false;
}

/// Walks a proof. A further stone can spoil it in four ways: it takes a point that is played, it
/// weakens a threat, it gives the defender a new four in time to matter, or it changes a foul.
class ZoneWalk {
public:
    ZoneWalk(ThreatAttack& attack, search::ProofSearch<ThreatAttack>& proof, search::Budget& budget)
        : attack_(attack), board_(attack.board()), proof_(proof), budget_(budget),
          marked_(board_.pointCount()) {}

    bool walkAttack(int horizon) {
        if (!budget_.spend() || proof_.prove(budget_, horizon) != search::ProofStatus::Won)
            return false;
        const int point =
            proof_.bestAction() == search::noAction ? attack_.plainWin() : proof_.bestAction();
        marked_[point] = true;
        if (board_.threat(board_.us(), point) == ThreatLevel::Five) {
            markThreat(board_.us(), point);
            return true;
        }
        everywhere_ = everywhere_ || board_.shape(board_.us(), point).mayBeFoul;
        attack_.play(point);
        const bool walked = !visited_.insert(board_.hash()).second || walkDefence(horizon - 1);
        attack_.undo();
        return walked;
    }

    std::vector<int> zone() const {
        std::vector<int> points;
        for (int point = 0; point < board_.pointCount(); ++point) {
            if (board_.isEmpty(point) && (everywhere_ || marked_[point]))
                points.push_back(point);
        }
        return points;
    }

private:
    bool walkDefence(int horizon) {
        const int attacker = board_.them();
        const bool four = board_.has(attacker, ThreatLevel::Five);
        for (const int point :
             board_.points(attacker, four ? ThreatLevel::Five : ThreatLevel::OpenFour))
            markThreat(attacker, point);
        // Only a five answers a four, and only a four a three.
        markCounterThreats(four ? Pattern::Four : Pattern::Three);

        search::ScoredMoves defences;
        addDefences(board_, defences);
        return std::ranges::all_of(defences, [&](const search::ScoredMove& defence) {
            marked_[defence.action] = true;
            attack_.play(defence.action);
            const bool walked = walkAttack(horizon - 1);
            attack_.undo();
            return walked;
        });
    }

    /// Under Caro, two stones may close a row's ends where neither matters alone.
    void markThreat(int attacker, int point) {
        markDefence(point);
        const PatternCode code = board_.code(attacker, point);
        for (int direction = 0; direction < 4; ++direction) {
            if (patternOf(code, direction) < Pattern::Four)
                continue;
            for (int steps = -LinePatterns::reach; steps <= LinePatterns::reach; ++steps) {
                const int other = point + steps * board_.stride(direction);
                if (steps != 0 && board_.isEmpty(other) &&
                    (board_.isCaro() ||
                     board_.codeIfBlocked(attacker, point, direction, steps) != code))
                    markDefence(other);
            }
        }
    }

    void markCounterThreats(Pattern least) {
        const int defender = board_.us();
        const auto visit = [&](int point) {
            const PatternCode code = board_.code(defender, point);
            if (least < Pattern::Four && hasLine(code, Pattern::Four))
                markDefence(point);
            else if (hasLine(code, least))
                marked_[point] = true;
        };
        if (!board_.hasFouls(defender))
            return board_.forEachLivePoint(visit);
        // A foul is not among the live points, yet it may be legal where the stone is added.
        for (int point = 0; point < board_.pointCount(); ++point) {
            if (board_.isEmpty(point))
                visit(point);
        }
    }

    /// Whether a move is a foul can hang on a stone anywhere.
    void markDefence(int point) {
        marked_[point] = true;
        everywhere_ = everywhere_ || !board_.isLegal(point);
    }

    ThreatAttack& attack_;
    FiveBoard& board_;
    search::ProofSearch<ThreatAttack>& proof_;
    search::Budget& budget_;
    std::vector<bool> marked_;
    bool everywhere_ = false;
    std::unordered_set<std::uint64_t> visited_;
};

} // namespace

std::optional<std::vector<int>> relevanceZone(ThreatAttack& attack,
                                              search::ProofSearch<ThreatAttack>& proof, int plies,
                                              search::Budget& budget) {
    ZoneWalk walk(attack, proof, budget);
    return walk.walkAttack(plies) ? std::optional(walk.zone()) : std::nullopt;
}

} // namespace inarow::ai

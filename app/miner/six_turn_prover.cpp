#include "app/miner/six_turn_prover.hpp"

#include "engine/variants/double_threats.hpp"
#include "engine/variants/six_attack.hpp"

#include <set>

namespace inarow::miner {
namespace {

using ai::Pair;
using search::ProofStatus;

Pair pairOf(const ai::Grid& grid, const Line& turn) {
    return {grid.pointOf(turn.front().cell()), grid.pointOf(turn.back().cell())};
}

Line turnOf(const ai::Grid& grid, search::Action action) {
    const Pair stones = Pair::of(action);
    return {Move::stone(grid.cellOf(stones.first)), Move::stone(grid.cellOf(stones.second))};
}

class SixAttackProver : public TurnProver {
public:
    explicit SixAttackProver(const Position& position)
        : crop_(position, ai::Area::of(position.board())), board_(crop_), attacker_(board_.us()) {}

    /// Two stones that both lie apart from the rest start a line that one turn closes, so they do
    /// nothing for a win in three.
    std::vector<Line> turns() override {
        std::set<search::Action> pairs;
        for (const int first : livePoints()) {
            board_.place(first);
            for (const int second : livePoints())
                pairs.insert(Pair{first, second}.action());
            board_.undo();
        }
        std::vector<Line> all;
        all.reserve(pairs.size());
        for (const search::Action action : pairs)
            all.push_back(turnOf(board_.grid(), action));
        return all;
    }

    ProofStatus winsAfter(const Line& turn, int turns, search::Budget& budget) override {
        if (turns > 2 || !budget.spend())
            return ProofStatus::Open;
        const Pair stones = pairOf(board_.grid(), turn);
        board_.play(stones);
        const ProofStatus status = defend(turns);
        board_.undo(stones);
        return status;
    }

private:
    /// Those that share a window with one of the attacker's stones, or two of the defender's.
    std::vector<int> livePoints() const {
        std::vector<int> points;
        for (int row = 0; row < crop_.spec.height; ++row) {
            for (int column = 0; column < crop_.spec.width; ++column) {
                const int point = board_.grid().pointOf({column, row});
                if (board_.isEmpty(point) &&
                    (isInAWindow(point, attacker_, 1) || isInAWindow(point, attacker_ ^ 1, 2)))
                    points.push_back(point);
            }
        }
        return points;
    }

    bool isInAWindow(int point, int side, int leastStones) const {
        bool found = false;
        for (int stones = leastStones; stones < ai::six && !found; ++stones)
            board_.forEachWindowThrough(point, side, stones,
                                        [&](int /*first*/, int /*direction*/) { found = true; });
        return found;
    }

    ProofStatus defend(int turns) {
        if (board_.winInHand())
            return ProofStatus::Failed;
        const ai::SixThreats threats = board_.threats(attacker_);
        const int needed = threats.stonesToStop();
        if (needed > 2)
            return ProofStatus::Won;
        if (turns == 1)
            return ProofStatus::Failed;
        if (needed < 2)
            return holdsBy(lastDefence_) || findDefence(0) ? ProofStatus::Failed
                                                           : ProofStatus::Open;
        search::ScoredMoves blocks;
        threats.addBlocks(blocks);
        const auto holds = [&](search::ScoredMove block) {
            return holdsBy(Pair::of(block.action));
        };
        return std::ranges::any_of(blocks, holds) ? ProofStatus::Failed : ProofStatus::Won;
    }

    bool holdsBy(Pair stones) {
        if (stones.first == 0 || !board_.isEmpty(stones.first) || !board_.isEmpty(stones.second))
            return false;
        board_.play(stones);
        const bool holds = pointsOfWin().empty();
        board_.undo(stones);
        return holds;
    }

    /// Tries each stone where it would spoil the win that the attacker has without it.
    bool findDefence(int first) {
        board_.pass();
        const std::vector<int> points = pointsOfWin();
        board_.undo();
        return points.empty() || std::ranges::any_of(points, [&](int point) {
                   board_.place(point);
                   const bool holds = first == 0 ? findDefence(point) : pointsOfWin().empty();
                   board_.undo();
                   if (holds && first != 0)
                       lastDefence_ = {first, point};
                   return holds;
               });
    }

    /// The empty points that the attacker's win within two turns uses. None if there is no win.
    std::vector<int> pointsOfWin() {
        std::vector<int> points;
        const auto addThreats = [&] {
            for (const Pair gaps : board_.threats(attacker_))
                points.insert(points.end(), {gaps.first, gaps.second});
        };
        addThreats();
        attacks_.clear();
        if (points.empty() && ai::addDoubleThreats(board_, std::nullopt, 1, attacks_)) {
            const Pair stones = Pair::of(attacks_.back().action);
            points = {stones.first, stones.second};
            board_.play(stones);
            addThreats();
            board_.undo(stones);
        }
        return points;
    }

    ai::CroppedPosition crop_;
    ai::SixBoard board_;
    int attacker_;
    /// What stopped one turn stops most.
    Pair lastDefence_{0, 0};
    search::ScoredMoves attacks_;
};

class SixDefenceProver : public TurnProver {
public:
    explicit SixDefenceProver(const Position& position)
        : crop_(position, ai::Area::of(position.board())), state_(crop_),
          attack_(state_, state_.side() ^ 1, ai::SixAttack::Mode::Quiet) {}

    std::vector<Line> turns() override {
        const ai::SixThreats threats = state_.board().threats(state_.side() ^ 1);
        search::ScoredMoves blocks;
        if (threats.stonesToStop() == 2)
            threats.addBlocks(blocks);
        std::set<search::Action> pairs;
        std::vector<Line> all;
        for (const search::ScoredMove block : blocks) {
            if (pairs.insert(block.action).second)
                all.push_back(turnOf(state_.board().grid(), block.action));
        }
        return all;
    }

    ProofStatus winsAfter(const Line& turn, int turns, search::Budget& budget) override {
        attack_.play(pairOf(state_.board().grid(), turn).action());
        const ProofStatus status =
            proof_.prove(budget, turns == anyTurns ? search::anyPlies : 2 * turns - 1);
        attack_.undo();
        return status;
    }

private:
    ai::CroppedPosition crop_;
    ai::SixState state_;
    search::Proofs proofs_{1 << 14, 8 << 20};
    ai::SixAttack attack_;
    search::ProofSearch<ai::SixAttack> proof_{attack_, proofs_};
};

} // namespace

std::unique_ptr<TurnProver> sixAttackProver(const Position& position) {
    return std::make_unique<SixAttackProver>(position);
}

std::unique_ptr<TurnProver> sixDefenceProver(const Position& position) {
    return std::make_unique<SixDefenceProver>(position);
}

} // namespace inarow::miner

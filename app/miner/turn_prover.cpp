#include "app/miner/turn_prover.hpp"

#include "app/miner/six_turn_prover.hpp"
#include "engine/gravity/solver.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/threats.hpp"
#include "engine/variants/threat_attack.hpp"

namespace inarow::miner {
namespace {

using search::ProofStatus;

std::vector<Line> singleMoves(const Position& position) {
    std::vector<Line> turns;
    for (const Move move : legalMoves(position))
        turns.push_back({move});
    return turns;
}

class FiveTurnProver : public TurnProver {
public:
    FiveTurnProver(const Position& position, Colour attacker)
        : position_(position), moverAttacks_(attacker == position.toMove()),
          crop_(position, ai::Area::of(position.board())),
          state_(crop_, ai::Network::standard(crop_.spec)),
          attack_(state_.board(), proofs_, indexOf(attacker), ai::ThreatAttack::Mode::Quiet,
                  {&state_}) {}

    /// The likeliest come first, since most positions are dropped for having too many good moves.
    std::vector<Line> turns() override {
        std::vector<Line> all = singleMoves(position_);
        const ai::FiveBoard& board = state_.board();
        std::ranges::stable_sort(all, std::greater(), [&](const Line& turn) {
            if (!turn.front().isStone())
                return 0;
            const int point = board.pointOf(turn.front().cell());
            return board.shape(board.us(), point).score.attack +
                   board.shape(board.them(), point).score.defence;
        });
        return all;
    }

    ProofStatus winsAfter(const Line& turn, int turns, search::Budget& budget) override {
        const Move move = turn.front();
        const int plies = 2 * turns - int{!moverAttacks_};
        attack_.play(move.isStone() ? state_.actionOf(move.cell()) : ai::FiveBoard::pass);
        const ProofStatus status =
            proof_.prove(budget, turns == anyTurns ? search::anyPlies : plies);
        attack_.undo();
        return status;
    }

private:
    Position position_;
    bool moverAttacks_;
    ai::CroppedPosition crop_;
    ai::NnueState state_;
    search::Proofs proofs_{1 << 16, 8 << 20};
    ai::ThreatAttack attack_;
    search::ProofSearch<ai::ThreatAttack> proof_{attack_, proofs_};
};

class GravityTurnProver : public TurnProver {
public:
    GravityTurnProver(const Position& position, Colour attacker)
        : position_(position), moverAttacks_(attacker == position.toMove()),
          solver_(position.spec(), table_) {}

    std::vector<Line> turns() override { return singleMoves(position_); }

    ProofStatus winsAfter(const Line& turn, int turns, search::Budget& budget) override {
        const int cells = position_.board().emptyCells();
        const int score = moverAttacks_ ? std::max(gravity::quickestWin(cells) - turns, 1)
                                        : std::min(gravity::quickestLoss(cells) + turns, 0);
        const bool secured = solver_.secures(position_, turn.front(), score, budget);
        if (!secured && budget.spent())
            return ProofStatus::Open;
        return secured == moverAttacks_ ? ProofStatus::Won : ProofStatus::Failed;
    }

private:
    Position position_;
    bool moverAttacks_;
    search::SearchTable table_{1 << 17, 8 << 20};
    gravity::Solver solver_;
};

} // namespace

std::unique_ptr<TurnProver> TurnProver::make(const Position& position, Colour attacker) {
    if (isConnect6(position.spec()))
        return attacker == position.toMove() ? sixAttackProver(position)
                                             : sixDefenceProver(position);
    if (isGameOfFive(position.spec()))
        return std::make_unique<FiveTurnProver>(position, attacker);
    return std::make_unique<GravityTurnProver>(position, attacker);
}

} // namespace inarow::miner

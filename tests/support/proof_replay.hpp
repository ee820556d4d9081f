#pragma once

#include "engine/rules/legal_moves.hpp"
#include "engine/variants/threat_attack.hpp"

#include <unordered_set>

namespace inarow::test {

/// Checks a claimed win in a game of five. The prover names the attacker's moves. The rules alone
/// list the defences, every one of them, and say who has won and how soon.
class ProofReplay {
public:
    enum class Result : std::uint8_t { Holds, Fails, TooLarge };

    /// The attacker is on move. On a large board it saves much time to take the patterns' word for
    /// an open four or a five.
    explicit ProofReplay(const Position& position, bool trustsPatterns = false)
        : position_(position), crop_(position, ai::Area::of(position.board())),
          network_(crop_, ai::Network::standard(crop_.spec)), trustsPatterns_(trustsPatterns),
          attack_(network_.board(), proofs_, network_.side(), ai::ThreatAttack::Mode::Quiet,
                  {&network_}) {}

    /// The plies of the win that the prover finds within so many nodes, or 0.
    int claim(std::int64_t nodes) {
        search::Budget budget(search::anyTime, nodes);
        return proof_.prove(budget) == search::ProofStatus::Won ? proof_.plies() : 0;
    }

    /// Whether every defence loses within so many plies. It gives up after so many defences.
    Result check(int plies, std::int64_t mostDefences = search::anyNodes) {
        defencesLeft_ = mostDefences;
        if (winsWithin(plies))
            return Result::Holds;
        return defencesLeft_ < 0 ? Result::TooLarge : Result::Fails;
    }

    /// Of the attacker's moves that were replayed, those that made no three and no four.
    int quietMoves() const { return quietMoves_; }

private:
    bool winsWithin(int plies) {
        const ai::FiveBoard& board = attack_.board();
        search::Budget budget(search::anyTime, 3'000'000);
        if (proof_.prove(budget, plies) != search::ProofStatus::Won)
            return false;
        const bool plain = proof_.bestAction() == search::noAction;
        if (plain && trustsPatterns_)
            return true;
        const int point = plain ? attack_.plainWin() : proof_.bestAction();
        const int length = proof_.plies();
        if (position_.play(Move::stone(board.cellOf(point))) != Refusal::None)
            return false;
        bool wins = position_.outcome().ending == Ending::Row;
        if (!position_.outcome().over()) {
            attack_.play(point);
            wins = !checked_.insert(board.hash() + length).second || beatsEveryDefence(length - 1);
            attack_.undo();
        }
        position_.undo();
        return wins;
    }

    bool beatsEveryDefence(int plies) {
        const ai::FiveBoard& board = attack_.board();
        quietMoves_ += int{!board.has(board.them(), ai::ThreatLevel::Five) &&
                           !board.has(board.them(), ai::ThreatLevel::OpenFour)};
        // This only lets the prover answer an idle move as it would a pass.
        search::ProofMoves ignored;
        search::Budget budget(search::anyTime, 3'000'000);
        attack_.expand(plies, ignored, budget);
        return std::ranges::all_of(legalMoves(position_), [&](Move defence) {
            std::ignore = position_.play(defence);
            attack_.play(defence.isStone() ? board.pointOf(defence.cell()) : ai::FiveBoard::pass);
            const bool wins =
                --defencesLeft_ >= 0 && !position_.outcome().over() && winsWithin(plies - 1);
            attack_.undo();
            position_.undo();
            return wins;
        });
    }

    Position position_;
    ai::CroppedPosition crop_;
    ai::NnueState network_;
    bool trustsPatterns_;
    search::Proofs proofs_{1 << 20, 64 << 20};
    ai::ThreatAttack attack_;
    search::ProofSearch<ai::ThreatAttack> proof_{attack_, proofs_};
    std::unordered_set<std::uint64_t> checked_;
    std::int64_t defencesLeft_ = 0;
    int quietMoves_ = 0;
};

} // namespace inarow::test

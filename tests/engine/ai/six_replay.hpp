#pragma once

#include "engine/variants/six_attack.hpp"

#include <unordered_set>

namespace inarow::test {

/// The empty cells of one six in a line, if the colour could fill it with two stones.
inline std::vector<Cell> plainGaps(const Board& board, Colour colour, Cell first,
                                   Direction direction) {
    if (!board.contains(step(first, direction, 5)))
        return {};
    std::array<Cell, 2> gaps{};
    std::size_t count = 0;
    for (int index = 0; index < 6; ++index) {
        const Cell cell = step(first, direction, index);
        if (board.at(cell) == colour)
            continue;
        if (board.at(cell) != Colour::None || count == gaps.size())
            return {};
        gaps.at(count++) = cell;
    }
    return {gaps.begin(), gaps.begin() + count};
}

/// The empty cells of each six in a line that the colour could fill with two stones, read off the
/// rules' own board.
inline std::vector<std::vector<Cell>> plainThreats(const Board& board, Colour colour) {
    std::vector<std::vector<Cell>> threats;
    ai::Area::of(board).forEachCell([&](Cell first) {
        for (const Direction direction : directions) {
            if (auto gaps = plainGaps(board, colour, first, direction); !gaps.empty())
                threats.push_back(std::move(gaps));
        }
    });
    return threats;
}

/// Every way to finish the turn that leaves the opponent no threat. One stone is given twice.
inline std::vector<std::array<Cell, 2>> plainDefences(const Position& position, int stones) {
    const Board& board = position.board();
    const auto threats = plainThreats(board, colourAt(indexOf(position.toMove()) ^ 1));
    std::vector<Cell> empty;
    ai::Area::of(board).forEachCell([&](Cell cell) {
        if (board.at(cell) == Colour::None)
            empty.push_back(cell);
    });
    std::vector<std::array<Cell, 2>> defences;
    for (std::size_t one = 0; one < empty.size(); ++one) {
        for (std::size_t other = one; other < (stones == 1 ? one + 1 : empty.size()); ++other) {
            const auto isStopped = [&](const std::vector<Cell>& gaps) {
                return gaps.front() == empty[one] || gaps.back() == empty[one] ||
                       gaps.front() == empty[other] || gaps.back() == empty[other];
            };
            if ((stones == 1 || other > one) && std::ranges::all_of(threats, isStopped))
                defences.push_back({empty[one], empty[other]});
        }
    }
    return defences;
}

/// Checks a claimed win in Connect6. The prover names the attacker's turns. The rules' board alone
/// lists the defences, every one of them, and says who has won and how soon.
class SixReplay {
public:
    enum class Result : std::uint8_t { Holds, Fails, TooLarge };

    SixReplay(const Position& position, Colour attacker)
        : position_(position), attacker_(attacker),
          state_({position, ai::Area::of(position.board())}),
          attack_(state_, indexOf(attacker), ai::SixAttack::Mode::Quiet) {}

    /// The turns, of both sides, of the win that the prover finds within so many nodes; or 0.
    int claim(std::int64_t nodes) {
        search::Budget budget(search::anyTime, nodes);
        return proof_.prove(budget) == search::ProofStatus::Won ? proof_.plies() : 0;
    }

    /// Whether every defence loses within so many turns. It gives up after so many defences.
    Result check(int turns, int mostDefences) {
        defencesLeft_ = mostDefences;
        if (position_.toMove() == attacker_ ? winsWithin(turns) : beatsEveryDefence(turns))
            return Result::Holds;
        return defencesLeft_ < 0 ? Result::TooLarge : Result::Fails;
    }

    /// The most stones that the defender was ever free to put anywhere.
    int freeStones() const { return freeStones_; }

private:
    bool canFinish() const {
        return std::ranges::any_of(plainThreats(position_.board(), position_.toMove()),
                                   [&](const std::vector<Cell>& gaps) {
                                       return std::ssize(gaps) <= position_.stonesLeft();
                                   });
    }

    template <typename Test>
    bool holdsAfter(ai::Pair stones, Test test) {
        const int plies = position_.plies();
        const Colour mover = position_.toMove();
        for (const int point : {stones.first, stones.second}) {
            if (point != 0 && position_.play(state_.moveOf(point)) != Refusal::None)
                return false;
        }
        attack_.play(stones.action());
        const bool holds = !position_.outcome().over() && position_.toMove() != mover && test();
        attack_.undo();
        while (position_.plies() > plies)
            position_.undo();
        return holds;
    }

    bool winsWithin(int turns) {
        if (canFinish())
            return turns >= 1;
        search::Budget budget(search::anyTime, 3'000'000);
        if (proof_.prove(budget, turns) != search::ProofStatus::Won)
            return false;
        const int length = proof_.plies();
        const search::Action turn = proof_.bestAction() != search::noAction
                                        ? proof_.bestAction()
                                        : attack_.plainWin(length, budget);
        return turn != search::noAction && holdsAfter(ai::Pair::of(turn), [&] {
                   return !checked_.insert(state_.hash() + length).second ||
                          beatsEveryDefence(length - 1);
               });
    }

    bool beatsEveryDefence(int turns) {
        if (turns < 2 || canFinish())
            return false;
        const int stones = position_.stonesLeft();
        const int needed = state_.board().threats(indexOf(attacker_)).stonesToStop();
        freeStones_ = std::max(freeStones_, stones - needed);
        return std::ranges::all_of(plainDefences(position_, stones), [&](auto cells) {
            return --defencesLeft_ >= 0 && holdsAfter({stones == 1 ? 0 : state_.actionOf(cells[0]),
                                                       state_.actionOf(cells[1])},
                                                      [&] { return winsWithin(turns - 1); });
        });
    }

    Position position_;
    Colour attacker_;
    ai::SixState state_;
    search::Proofs proofs_{1 << 16, 8 << 20};
    ai::SixAttack attack_;
    search::ProofSearch<ai::SixAttack> proof_{attack_, proofs_};
    std::unordered_set<std::uint64_t> checked_;
    int defencesLeft_ = 0;
    int freeStones_ = 0;
};

} // namespace inarow::test

#pragma once

#include "engine/variants/six_state.hpp"

#include <iosfwd>

namespace inarow::trainer {

/// A turn of a Connect6 game that the computer played against itself on 19×19.
struct SixTurn {
    /// In the points of sixStart().
    ai::Pair played{};
    /// What the search chose and how it scored that, unless the turn was part of a random opening.
    ai::Pair best{};
    search::Score score = 0;

    bool searched() const { return best.second != 0; }
};

/// It ends where the search sees the end, or once it is very long.
using SixGame = std::vector<SixTurn>;

ai::CroppedPosition sixStart();
void playTurn(ai::SixState& state, ai::Pair stones);

/// The opening depends on the seed alone. If it explores, a stone now and then is not the best.
SixGame playSixGame(const ai::SixScores& black, const ai::SixScores& white, std::uint64_t seed,
                    bool explores);

/// A game is one line of numbers.
void write(std::ostream& out, const SixGame& game);
std::vector<SixGame> readSixGames(std::istream& in);

} // namespace inarow::trainer

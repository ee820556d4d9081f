#pragma once

#include "engine/ai/computer.hpp"

#include <inarow/game.hpp>

#include <QString>

namespace inarow::cli {

/// One side of a match: a level, or else an engine's program.
struct Opponent {
    int level = 0;
    QString program{};

    QString name() const;
};

/// One game of a match, before it is played.
struct Pairing {
    std::array<Opponent, 2> opponents;
    /// The first opponent's. The second has all the others.
    Seat seat = Seat::First;
    Record opening;
    ai::Time time{};
    std::uint64_t seed = 0;
};

struct PlayedGame {
    Game game;
    /// Why an engine forfeited, if one did.
    QString forfeit{};
};

/// Plays to the end, or until nobody can make a row. It blocks, so give it a thread of its own.
/// After a stop request the game is left unfinished.
PlayedGame playGame(const Pairing& pairing, const std::stop_token& stop);

/// Three stones that leave the colours about even, or none if the game does not suit that.
Record evenOpening(const GameSpec& spec, std::uint64_t seed);

} // namespace inarow::cli

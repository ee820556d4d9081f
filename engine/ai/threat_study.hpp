#pragma once

#include "engine/search/budget.hpp"

#include <inarow/position.hpp>

/// Answers to a player's questions about forced wins, in a game of five.
namespace inarow::ai {

/// What a win may use, from the least to the most.
enum class Attack : std::uint8_t {
    Five,
    Vcf, ///< Continuous fours.
    Vct, ///< Threes and fours.
};

struct ForcedWin {
    /// With None, every attack of the kind has been tried. With NoneFound, not all could be.
    enum class Result : std::uint8_t { Found, None, NoneFound };

    Result result = Result::NoneFound;
    /// The least that was enough.
    Attack attack = Attack::Vct;
    /// It starts with the attacker's move, and ends in five against the longest defence.
    std::vector<Move> line{};

    bool found() const { return result == Result::Found; }
};

struct Defence {
    enum class Effect : std::uint8_t {
        Holds,     ///< It leaves the opponent no win by threes and fours.
        Delays,    ///< It is a four, after whose block the threat still stands.
        Loses,     ///< It stops the threat, but not a slower win.
        Unsettled, ///< It is not known to fail, nor to hold.
    };

    Move move;
    Effect effect = Effect::Unsettled;
};

struct Defences {
    ForcedWin threat{};
    /// Every move that is not proved to leave the threat's kind of win.
    std::vector<Defence> moves{};
    /// If not, moves far from the threat were not tried.
    bool complete = true;
};

/// The rest of this file takes only such a position: a game of five that is on, and past its
/// opening.
bool suitsThreatStudy(const Position& position);

/// For the colour on move, with no more than this kind of attack.
ForcedWin findWin(const Position& position, Attack most, search::Budget& budget);
/// The opponent's win, if the colour on move did nothing.
ForcedWin findThreat(const Position& position, search::Budget& budget);
Defences findDefences(const Position& position, search::Budget& budget);

} // namespace inarow::ai

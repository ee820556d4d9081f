#pragma once

#include <inarow/message.hpp>

#include <cstdint>
#include <optional>

namespace inarow {

inline constexpr int minSide = 2;
inline constexpr int maxSide = 1000;
inline constexpr int minK = 2;
inline constexpr int minPlayers = 2;
inline constexpr int maxStonesPerTurn = 2;

enum class WinCondition : std::uint8_t {
    AtLeast,      ///< K or more in a row.
    Exactly,      ///< Exactly K; a longer row does nothing.
    Caro,         ///< Exactly K, unless opposing stones touch both ends.
    CaroOverline, ///< As Caro, and a longer row always wins.
    Misere,       ///< K or more in a row puts its maker out.
};

enum class Restriction : std::uint8_t {
    None,
    Renju,   ///< Black may not make an overline, two fours or two threes. Anyone may pass.
    Gravity, ///< A stone takes the lowest empty cell of its column.
};

enum class Opening : std::uint8_t {
    Free,
    Pro,
    LongPro,
    Swap,
    Swap2,
    Rif,
    Yamaguchi,
    Soosyrv8,
    Taraguchi10
};

/// Everything that defines a game. The default is tic-tac-toe.
struct GameSpec {
    int width = 3;
    int height = 3;
    int k = 3;
    int players = 2;
    WinCondition win = WinCondition::AtLeast;
    Restriction restriction = Restriction::None;
    /// The first turn of a game is always one stone.
    int stonesPerTurn = 1;
    Opening opening = Opening::Free;

    friend bool operator==(const GameSpec&, const GameSpec&) = default;
};

/// Why the spec is not a game, or nothing if it is one.
std::optional<Message> validate(const GameSpec& spec);

} // namespace inarow

#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// One of the 26 ways in which three stones can begin a game of Renju.
struct NamedOpening {
    enum class Theory : std::uint8_t { WhiteWins, Even, BlackLeads, BlackWins };

    /// "D4".
    std::string_view code;
    /// "Kagetsu".
    Message name;
    /// The second and third stones, counted from the centre.
    Cell second;
    Cell third;
    /// How players have long judged it, where Black offers two fifth moves.
    Theory theory;
};

/// How a game of Renju began, under any rotation or mirror. Null for any other game or start.
const NamedOpening* namedOpeningOf(const Position& position, const Setup& setup = {});

} // namespace inarow

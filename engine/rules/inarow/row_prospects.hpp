#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// Tells whether anyone could still make a row, if the others let them. A "no" is certain. A "yes"
/// overlooks what gravity, Renju's fouls or a forced block in Caro would prevent.
///
/// It takes any position, and remembers its last answer's grounds so that asking after every move
/// is cheap. Only the first "no" searches the whole board.
class RowProspects {
public:
    bool anyoneCanMakeARow(const Position& position);

private:
    using StoneCounts = std::array<int, maxPlayers>;

    struct DeadEnd {
        GameSpec spec;
        Board board;
        StoneCounts toCome;
    };

    bool followsDeadEnd(const Position& position, const StoneCounts& toCome);
    bool findRoom(const Position& position, const StoneCounts& toCome);

    /// Where there was last room for a row: on which line of the board, in which cells, for whom.
    int line_ = 0;
    Row room_;
    Colour colour_ = Colour::Black;
    /// The last position, if it had no room.
    std::optional<DeadEnd> deadEnd_;
};

} // namespace inarow

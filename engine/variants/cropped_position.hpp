#pragma once

#include "engine/variants/survey.hpp"

namespace inarow::ai {

/// The part of a position that a search looks at, as a small game of its own.
/// This is why a search costs no more on a large board.
struct CroppedPosition {
    CroppedPosition(const Position& position, const Area& area);

    /// Where one of the crop's cells lies on the whole board.
    Cell onBoard(Cell cell) const { return {cell.column + origin.column, cell.row + origin.row}; }
    Move onBoard(Move move) const {
        return move.isStone() ? Move::stone(onBoard(move.cell())) : move;
    }
    /// Tells crops with the same stones apart in a table.
    std::uint64_t salt() const;

    /// With the crop's size and no opening.
    GameSpec spec;
    Board board;
    Cell origin;
    Colour toMove;
    int stonesLeft;
    /// A bit for each colour that is still in the game.
    unsigned playing = 0;
    bool afterPass;
};

/// A small board whole; on a large one, every stone and room for a long attack round them.
Area areaOfProof(const Position& position, const Area& occupied);

/// A small board whole; on a large one, the stones and room to play round them. If they lie too
/// far apart for that, it is the surroundings of a pressing threat, or else of the last stone.
Area areaOfPlay(const Position& position, const Area& occupied,
                const std::optional<Prospect>& soonest, bool roomForProof = false);

} // namespace inarow::ai

#pragma once

#include "engine/patterns/grid.hpp"
#include "engine/variants/survey.hpp"

namespace inarow::ai {

/// The parts of a position that a search looks at, as a small game of its own.
/// This is why a search costs no more on a large board.
///
/// Each part is a rectangle of the whole board. They stand side by side with walls between them, so
/// no row runs from one into another. A wall's cells are empty on `board`, and only `grid` knows
/// them: use its forEachCell(), contains() and room().
struct CroppedPosition {
    CroppedPosition(const Position& position, const Area& area)
        : CroppedPosition(position, std::vector{area}, position.spec().k) {}
    /// The areas must not overlap.
    CroppedPosition(const Position& position, const std::vector<Area>& areas, int leastMissing);

    /// Where one of the crop's cells lies on the whole board.
    Cell onBoard(Cell cell) const;
    Move onBoard(Move move) const {
        return move.isStone() ? Move::stone(onBoard(move.cell())) : move;
    }
    /// Where one of the whole board's cells lies in the crop, if it does.
    std::optional<Cell> inCrop(Cell cell) const;
    /// Tells crops with the same stones apart in a table.
    std::uint64_t salt() const;

    struct Part {
        Area inCrop;
        Area onBoard;
    };

    std::vector<Part> parts;
    Grid grid;
    /// With the crop's size and no opening.
    GameSpec spec;
    Board board;
    Colour toMove;
    int stonesLeft;
    /// A bit for each colour that is still in the game.
    unsigned playing = 0;
    bool afterPass;

    /// A proof holds on the whole board only while its stones keep to these areas of the crop,
    /// whose every row lies in the crop with both its ends. There are none if nothing was cut off.
    std::vector<Area> interior;
    /// Every prospect that was left out lacks at least so many stones. A proof must allow for that.
    int missingOutside;
};

/// How far a crop reaches beyond the stones.
enum class Margin : std::uint8_t { ForPlay, ForProof };

/// A small board whole. Of a large one, the surroundings of every prospect that has two stones,
/// wherever it lies; or of the most pressing, if they are very many. So a lone stone far from the
/// rest changes nothing. With no such prospect, it is those of the last stone and the soonest one.
CroppedPosition cropOf(const Position& position, Margin margin, search::Budget& budget);
CroppedPosition cropOf(const Position& position, Margin margin);

} // namespace inarow::ai

#pragma once

#include "engine/rules/threats.hpp"
#include "engine/search/budget.hpp"
#include "engine/variants/area.hpp"

#include <inarow/position.hpp>

namespace inarow::ai {

/// K cells in a line, which hold stones of one colour only and would count as its row if filled.
struct Prospect {
    Row row;
    Colour colour = Colour::None;
    /// The stones it lacks, with one more for each that a falling stone could not yet reach.
    int missing = 0;
    /// It has an empty cell beyond each end.
    bool open = false;
};

/// The smallest area that holds every stone, or the centre of an empty board.
Area occupiedArea(const Board& board);

/// The cells of an area that hold stones, row by row. Empty stretches cost next to nothing.
std::vector<Cell> stonesIn(const Board& board, const Area& area);

/// The last stone played, or else the centre.
Cell lastStone(const Position& position);

/// The empty cell of a prospect that is nearest its middle.
Cell gapIn(const Prospect& prospect, const Board& board);

/// The prospect that could be filled soonest, in the order of play. It reads each line near its
/// stones once, whatever K is. If the budget ends a long pass, it is the soonest seen so far.
std::optional<Prospect> soonestProspect(const Position& position, const Area& occupied,
                                        search::Budget& budget);

struct Prospects {
    std::vector<Prospect> soonestFirst;
    /// Every other prospect lacks at least so many stones.
    int missingInRest;
};

/// The prospects that hold at least so many stones, or the soonest few thousand of them.
Prospects prospectsWith(int stones, const Position& position, search::Budget& budget);

} // namespace inarow::ai

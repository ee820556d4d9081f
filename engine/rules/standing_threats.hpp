#pragma once

#include <inarow/position.hpp>

#include <map>
#include <stop_token>

namespace inarow {

/// An empty cell where a colour threatens to play, whoever is on move.
struct StandingThreat {
    enum class Kind : std::uint8_t {
        /// The cell belongs to a row that one turn would complete: in Connect6, a four or a five.
        Four,
        /// In a game of five, a stone on the cell would make an open four, and be no foul.
        OpenThree,
    };

    Kind kind = Kind::Four;
    Cell cell;
    Colour colour = Colour::None;
    /// From the first of the stones that make the threat to the last.
    Row stones;

    friend bool operator==(const StandingThreat&, const StandingThreat&) = default;
};

/// The threats of all who still play, in the part of a rectangle that is on the board: for each
/// cell and colour, the most urgent. In a misère game they are the cells that the mover must avoid.
std::vector<StandingThreat> threatsIn(const Position& position, Cell low, Cell high);

/// The fours of a whole board, kept up to date at a cost that does not grow with the board.
class StandingFours {
public:
    /// Reads every cell, unless it is asked to stop.
    StandingFours(const GameSpec& spec, const Board& board, const std::stop_token& stop = {});

    /// Call for each cell that has gained or lost a stone.
    void update(const Board& board, Cell changed);
    /// So many at most, of those who still play, the nearest first.
    std::vector<StandingThreat> nearest(const Position& position, Cell cell, int most) const;

private:
    void read(const Board& board, Cell cell);

    GameSpec spec_;
    std::multimap<Cell, StandingThreat> fours_;
};

} // namespace inarow

#pragma once

#include "engine/gravity/node.hpp"

namespace inarow::gravity {

/// Guesses which of a node's moves has the shortest proof. The weights were tuned by SPSA, for the
/// fewest nodes on random openings of 7×6. They change no result.
template <typename Grid>
class MoveOrder {
public:
    using Word = typename Grid::Word;

    MoveOrder(const Grid& grid, const Node<Word>& node)
        : grid_(grid), node_(node), due_(node.cellsLeft % 2 != 0 ? grid.evens() : ~grid.evens()),
          own_(grid.windowsWithin(node.mover.open)), ownBegun_(begun(node.mover)),
          rivalBegun_(begun(node.rival)), ownDue_(within(node.mover, due_)),
          rivalDue_(within(node.rival, ~due_)) {}

    /// The move makes these threats, and leads to a node once forced moves have been played.
    int score(Word cell, Word threats, const Node<Word>& next) const {
        const int column = grid_.cellAt(indexOfBit(cell)).column;
        const bool rivalMoves = (node_.cellsLeft - next.cellsLeft) % 2 != 0;
        const bool spoilsOwnThreat = (node_.mover.threats & grid_.justAbove(cell)) != 0;
        const bool endsRivalThreat = (node_.rival.threats & ~next.empty) != 0;
        return ofWindows(cell) + (threats != 0 ? ofThreats(cell, threats) : 0) +
               10 * std::min(column, grid_.width() - 1 - column) + 10 * ((cell & due_) != 0) -
               77 * spoilsOwnThreat + 14 * endsRivalThreat -
               (rivalMoves ? 8 * countBits(safeMoves(grid_, next)) : 0);
    }

private:
    using Windows = typename Grid::Windows;

    Windows begun(const Side<Word>& side) const {
        const Windows open = grid_.windowsWithin(side.open);
        const Windows touched = grid_.windowsTouching(side.open & ~node_.empty);
        return Grid::each([&](int direction) { return open[direction] & touched[direction]; });
    }

    /// The windows that lack only these cells and playable ones.
    Windows within(const Side<Word>& side, Word cells) const {
        return grid_.windowsWithin(side.open &
                                   (cells | ~node_.empty | grid_.playable(node_.empty)));
    }

    int ofWindows(Word cell) const {
        const Windows& through = grid_.windowsThrough(cell);
        // Windows that start at the cell itself count as one, which saves three counts in four.
        const auto count = [&](const Windows& windows) {
            return countBits(Grid::anyOf(Grid::each(
                [&](int direction) { return windows[direction] & through[direction]; })));
        };
        return 5 * count(own_) + 10 * count(ownBegun_) + 6 * count(rivalBegun_) +
               6 * count(ownDue_) + 4 * count(rivalDue_);
    }

    int ofThreats(Word cell, Word threats) const {
        const auto upToTwo = [](Word cells) { return (cells != 0) + (withoutLowest(cells) != 0); };
        const Word playable = grid_.playable(node_.empty ^ cell);
        const Word later = threats & ~playable;
        const Word all = threats | node_.mover.threats;
        return 99 * upToTwo(threats & playable) + 53 * upToTwo(later & due_) +
               16 * upToTwo(later & ~due_) + 24 * upToTwo(later & grid_.justAbove(playable)) -
               27 * upToTwo(later & grid_.justAbove(node_.rival.threats)) +
               41 * ((all & grid_.justAbove(all)) != 0);
    }

    const Grid& grid_;
    const Node<Word>& node_;
    /// The rows that fall to the mover when the columns fill one by one: odd for the first player
    /// on 7×6, and even for the second.
    Word due_;
    Windows own_;
    Windows ownBegun_;
    Windows rivalBegun_;
    Windows ownDue_;
    Windows rivalDue_;
};

} // namespace inarow::gravity

#pragma once

#include "engine/gravity/node.hpp"

/// Bounds without a search, by three rules of the game's theory. The rival answers each
/// stone with the one above it, and so claims every other cell (claimeven). Playable cells that are
/// left over are answered in pairs (baseinverse). A row of the mover's does not count if the rival
/// must complete one below it first (aftereven).
namespace inarow::gravity {

template <typename Grid>
class FollowUp {
public:
    using Word = typename Grid::Word;

    /// The rival is to get the upper cells, as far as they are not playable now.
    FollowUp(const Grid& grid, const Node<Word>& node, Word upper)
        : grid_(grid), node_(node), bases_(upper & grid.playable(node.empty)),
          claimed_(upper & node.empty & ~bases_), stops_(node.rival.threats & claimed_) {}

    bool secures(int score) const { return (score <= 0 || endsInTime(score)) && stopsEveryRow(); }

private:
    bool rivalHasRowWith(Word cells) const {
        return grid_.holdsRow(node_.rival.open & (~node_.empty | (claimed_ & cells)));
    }

    /// A win scores by the cells that it leaves empty, and those above its row stay so.
    bool endsInTime(int score) const {
        return (stops_ != 0 && countBits(grid_.atOrAbove(stops_ >> 1)) / 2 >= score) ||
               rivalHasRowWith(grid_.withRoom(2 * (score - 1)));
    }

    bool stopsEveryRow() const {
        const Word denied = claimed_ | grid_.atOrAbove(stops_);
        if ((node_.mover.threats & ~denied) != 0)
            return false;
        const auto rows = grid_.windowsWithin(node_.mover.open & ~denied);
        Word unpaired = bases_;
        Word pair = 0;
        for (int direction = 0; direction < Grid::directions; ++direction) {
            for (Word rest = rows[direction]; rest != 0; rest = withoutLowest(rest)) {
                const Word row = grid_.cellsOf(direction, lowest(rest)) & node_.empty;
                if (pair != 0 && (row & pair) == pair)
                    continue;
                if (const Word others = withoutLowest(row & unpaired); others != 0) {
                    pair = lowest(row & unpaired) | lowest(others);
                    unpaired &= ~pair;
                } else if (!rivalHasRowWith(grid_.below(row))) {
                    return false;
                }
            }
        }
        return true;
    }

    const Grid& grid_;
    const Node<Word>& node_;
    Word bases_;
    Word claimed_;
    /// The threats among the claimed cells. Nothing above one is ever played.
    Word stops_;
};

/// Whether the rival is sure of a draw and of at least this score. A column with an odd threat may
/// be paired from the threat down, and the cells that are left must be even in number.
template <typename Grid, typename Word>
bool rivalSecures(const Grid& grid, const Node<Word>& node, int score) {
    const auto securesWith = [&](Word oddColumns) {
        return FollowUp(grid, node, grid.evens() ^ oddColumns).secures(score);
    };
    Word odd = node.rival.threats & ~grid.evens();
    Word first = 0;
    if (node.cellsLeft % 2 == 0) {
        if (securesWith(0))
            return true;
        first = odd != 0 ? grid.columnOf(odd) : 0;
    }
    for (odd &= ~first; odd != 0; odd &= ~grid.columnOf(odd)) {
        if (securesWith(first | grid.columnOf(odd)))
            return true;
    }
    return false;
}

} // namespace inarow::gravity

#pragma once

#include "engine/gravity/grid.hpp"
#include "engine/gravity/key.hpp"
#include "engine/rules/threats.hpp"

#include <inarow/position.hpp>

#include <tuple>

namespace inarow::gravity {

/// What a player can still make a row with. A stone that is of no more use is left out, so
/// positions that differ only in dead stones are the same.
template <typename Word>
struct Side {
    /// The empty cells that would complete a row.
    Word threats;
    /// The stones and empty cells of the windows that hold neither a threat nor a rival's stone.
    Word open;

    bool canWin() const { return (threats | open) != 0; }
};

template <typename Word>
struct Node {
    Side<Word> mover;
    Side<Word> rival;
    Word empty;
    int cellsLeft;
};

template <typename Grid, typename Word = typename Grid::Word>
Node<Word> nodeOf(const Grid& grid, const Position& position) {
    const auto cellsWith = [&](Colour colour) {
        Word cells = 0;
        for (int index = 0; index < grid.cells(); ++index)
            cells |= Word{position.board().at(grid.cellAt(index)) == colour} << index;
        return cells;
    };
    const Word empty = cellsWith(Colour::None);
    const auto sideOf = [&](Colour colour) -> Side<Word> {
        const Word stones = cellsWith(colour);
        const Word threats = grid.nearlyRows(stones) & empty;
        return {threats, grid.cellsOf(grid.windowsWithin((stones | empty) & ~threats))};
    };
    return {sideOf(position.toMove()), sideOf(rivalOf(position.toMove())), empty,
            position.board().emptyCells()};
}

/// The stone must not complete a row.
template <typename Grid, typename Word>
Node<Word> played(const Grid& grid, const Node<Word>& node, Word cell) {
    Node<Word> next{node.rival, node.mover, node.empty ^ cell, node.cellsLeft - 1};
    next.mover.threats &= ~cell;
    next.mover.open = grid.cellsOf(grid.windowsWithin(next.mover.open & ~cell));
    const Word made = grid.nearlyRows(next.rival.open & ~next.empty) & next.rival.open & next.empty;
    if (made != 0) {
        next.rival.threats |= made;
        next.rival.open = grid.cellsOf(grid.windowsWithin(next.rival.open & ~made));
    }
    return next;
}

/// The moves that the rival cannot answer with a row.
template <typename Grid, typename Word>
Word safeMoves(const Grid& grid, const Node<Word>& node) {
    const Word playable = grid.playable(node.empty);
    const Word blocks = playable & node.rival.threats;
    if (withoutLowest(blocks) != 0)
        return 0;
    return (blocks != 0 ? blocks : playable) & ~grid.justBelow(node.rival.threats);
}

/// A node seldom meets its mirror image after the opening, so only there do they share a key.
template <typename Grid, typename Word>
Key keyOf(const Grid& grid, const Node<Word>& node) {
    Word empty = node.empty;
    Word mover = (node.mover.open & ~empty) | node.mover.threats;
    Word rival = (node.rival.open & ~empty) | node.rival.threats;
    bool mirrored = false;
    if (4 * node.cellsLeft >= 3 * grid.cells()) {
        const std::tuple image{grid.mirrored(empty), grid.mirrored(mover), grid.mirrored(rival)};
        mirrored = image < std::tuple{empty, mover, rival};
        if (mirrored)
            std::tie(empty, mover, rival) = image;
    }
    return {hashOf(empty, grid.seed()) + hashOf(mover, 3 * grid.seed()) +
                hashOf(rival, 5 * grid.seed()),
            mirrored};
}

} // namespace inarow::gravity

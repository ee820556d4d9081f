#pragma once

#include <inarow/game.hpp>

#include <numeric>
#include <random>

namespace inarow::bench {

/// Five in a row on a square board, with so many stones scattered and nobody's row among them.
/// The cells around the centre are left empty, to be clicked.
inline Game crowdedGame(int side, int stones) {
    const GameSpec spec{.width = side, .height = side, .k = 5};
    std::vector<int> cells(side * side);
    std::iota(cells.begin(), cells.end(), 0);
    std::shuffle(cells.begin(), cells.end(), std::mt19937(1));
    Position trial(spec);
    for (const int index : cells) {
        const Cell cell{index % side, index / side};
        if (trial.plies() == stones || distance(cell, trial.board().centre()) <= 1)
            continue;
        if (trial.play(Move::stone(cell)) == Refusal::None && trial.outcome().over())
            trial.undo();
    }
    Record record{.spec = spec};
    Cursor cursor(spec);
    for (int ply = 0; ply < trial.plies(); ++ply)
        std::ignore = cursor.append(record.tree, trial.moveAt(ply), Judging::Play);
    return Game(std::move(record));
}

} // namespace inarow::bench

#pragma once

#include <inarow/board.hpp>

#include <QRect>

namespace inarow {

bool isEmptyRow(const Board& board, int row);
/// Such a board is best seen whole, even in a small window.
bool isOfUsualSize(const Board& board);

/// The least block of cells that holds every stone: x is the column and y the row.
QRect occupiedCells(const Board& board);

/// The stones with a margin round them, or the whole of an empty board or one of the usual sizes.
QRect cellsToFrame(const Board& board);

} // namespace inarow

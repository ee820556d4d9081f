#pragma once

#include "ui/board/board_look.hpp"

class QPainter;

namespace inarow {

/// The radius of a hole in the frame, and of a disc, as a share of the cell.
inline constexpr qreal holeRadius = 0.41;

/// An empty hole, over a frame that is already painted.
void paintHole(QPainter& painter, const QRectF& cell, const BoardLook& look);
/// The frame round a hole. Whatever was painted in the cell shows through.
void paintFrameRound(QPainter& painter, const QRectF& cell, const QColor& colour,
                     const BoardLook& look);
/// The frame with one empty hole, this many pixels a side.
QImage frameTile(int side, const BoardLook& look);

/// How far above its place a falling disc is, in cells, as progress goes from 0 to 1.
qreal heightOfFall(qreal drop, qreal progress);

} // namespace inarow

#pragma once

#include "ui/board/board_look.hpp"

#include <QIcon>
#include <QPixmap>

namespace inarow {

QColor stoneColour(Colour colour, const BoardLook& look);
/// Black or white, whichever reads better on the stone.
QColor inkOnStone(Colour colour, const BoardLook& look);

/// Draws a stone or a mark, as vectors, to suit a cell of this size.
void paintStone(QPainter& painter, const QRectF& cell, Colour colour, const BoardLook& look);
/// The same, filling the box, for use beside text.
void paintStoneBadge(QPainter& painter, const QRectF& box, Colour colour, const BoardLook& look);
QIcon stoneIcon(Colour colour, const BoardLook& look);

/// Keeps the stones of one size as pixmaps, since a screen may show thousands.
class StoneCache {
public:
    const QPixmap& pixmap(Colour colour, const BoardLook& look, qreal cellSize, qreal pixelRatio);

private:
    std::array<QPixmap, maxPlayers> pixmaps_;
    BoardLook look_;
};

} // namespace inarow

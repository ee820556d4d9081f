#include "ui/board/disc_frame.hpp"

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace inarow {
namespace {

void paintHoleWith(QPainter& painter, const QRectF& cell, const QBrush& inside,
                   const BoardLook& look) {
    const qreal radius = cell.width() * holeRadius;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.grid(), cell.width() * 0.03));
    painter.setBrush(inside);
    painter.drawEllipse(cell.center(), radius, radius);
}

} // namespace

void paintHole(QPainter& painter, const QRectF& cell, const BoardLook& look) {
    paintHoleWith(painter, cell, look.ground(), look);
}

void paintFrameRound(QPainter& painter, const QRectF& cell, const QColor& colour,
                     const BoardLook& look) {
    QPainterPath pierced;
    pierced.addRect(cell);
    pierced.addEllipse(cell.center(), cell.width() * holeRadius, cell.width() * holeRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(pierced, colour);
    paintHoleWith(painter, cell, Qt::NoBrush, look);
}

QImage frameTile(int side, const BoardLook& look) {
    QImage tile(side, side, QImage::Format_RGB32);
    tile.fill(look.frame());
    QPainter painter(&tile);
    paintHole(painter, tile.rect(), look);
    painter.end();
    return tile;
}

qreal heightOfFall(qreal drop, qreal progress) {
    constexpr qreal lands = 0.72;
    if (progress < lands)
        return drop * (1 - progress * progress / (lands * lands));
    const qreal bounce = (progress - lands) / (1 - lands);
    return std::min(0.22, drop / 20) * 4 * bounce * (1 - bounce);
}

} // namespace inarow

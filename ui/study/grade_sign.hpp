#pragma once

#include "engine/review/review.hpp"
#include "ui/board/board_look.hpp"

#include <QPainter>

namespace inarow {

/// Draws the sign of a grade that blames. Each has a shape as well as a colour, and a rim
/// in the ink of the page, so that it shows on any ground.
inline void paintGradeSign(QPainter& painter, QPointF centre, review::Grade grade,
                           const QColor& rim) {
    const auto corner = [centre](qreal x, qreal y) { return centre + QPointF(x, y); };
    painter.setPen(QPen(rim, 1.2));
    switch (grade) {
    case review::Grade::Inaccuracy:
        painter.setBrush(QColor(0xD9A400));
        painter.drawEllipse(centre, 4, 4);
        break;
    case review::Grade::Mistake:
        painter.setBrush(QColor(0xE8710A));
        painter.drawPolygon(QPolygonF{corner(0, -6), corner(5.5, 4), corner(-5.5, 4)});
        break;
    case review::Grade::Blunder:
        painter.setBrush(QColor(0xDC3025));
        painter.drawPolygon(QPolygonF{corner(0, -6), corner(6, 0), corner(0, 6), corner(-6, 0)});
        break;
    case review::Grade::MissedWin:
        painter.setBrush(QColor(0xA45BD6));
        painter.drawRect(QRectF(corner(-4.5, -4.5), corner(4.5, 4.5)));
        break;
    default:
        break;
    }
}

} // namespace inarow

#pragma once

#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/theme.hpp"

#include <QPainter>

namespace inarow {

/// The sign of something done: a lesson, a day's puzzle, an opponent beaten.
inline void paintTick(QPainter& painter, const QPointF& centre) {
    const qreal radius = withFont(11);
    painter.setPen(QPen(themeColours().panel, 1.5));
    painter.setBrush(QColor(0x17804F));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(Qt::white, radius / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{centre + QPointF(-0.42, 0.03) * radius,
                                   centre + QPointF(-0.12, 0.34) * radius,
                                   centre + QPointF(0.42, -0.3) * radius});
}

} // namespace inarow

#include "overlay_painter.hpp"

#include "stone_art.hpp"

#include <QPainter>

namespace inarow {
namespace {

QPen roundPen(const QColor& ink, qreal width) {
    return {ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF around(QPointF centre, qreal radius) {
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

} // namespace

ClipToBoard::ClipToBoard(QPainter& painter, const BoardCamera& camera) : painter_(painter) {
    painter.save();
    painter.setClipRect(camera.viewport().toAlignedRect(), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
}

ClipToBoard::~ClipToBoard() {
    painter_.restore();
}

QPointF OverlayPainter::crossing(const BoardCamera& camera, Cell cell) {
    const qreal ratio = camera.pixelRatio();
    const qreal width = std::max(1.0, std::floor(camera.cellSize() * ratio / 44));
    const QPointF half(width / 2, width / 2);
    return (QPointF((camera.centreOf(cell) * ratio - half).toPoint()) + half) / ratio;
}

void OverlayPainter::overlay(const Overlay& overlay, const Board& board) {
    QColor ink = look_.pointer();
    if (overlay.tone != Overlay::Tone::Plain)
        ink = overlay.tone == Overlay::Tone::Good ? look_.good() : look_.bad();
    if (!overlay.area.isEmpty()) {
        tint(overlay.area, ink, 0.16F);
        frame(overlay.area, ink);
    }
    for (const Row& row : overlay.rows)
        underline(row, ink);
    for (int i = 0; i < std::ssize(overlay.line); ++i) {
        faintStone(overlay.line[i], 0.62);
        number(overlay.line[i], i + 1);
    }
    for (const Mark& each : overlay.marks) {
        if (!board.contains(each.cell))
            continue;
        const Colour under = board.at(each.cell);
        if (under == Colour::None && each.shape == Mark::Shape::Label) { // Hides the grid.
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(look_.ground());
            painter_.drawEllipse(around(camera_.centreOf(each.cell), camera_.cellSize() * 0.4));
        }
        mark(each, under != Colour::None && look_.wooden() ? inkOnStone(under, look_) : ink);
    }
}

void OverlayPainter::mark(const Mark& mark, const QColor& ink) {
    const qreal size = std::max(camera_.cellSize(), 14.0);
    const QPointF centre = camera_.centreOf(mark.cell);
    const QRectF box = around(centre, size * 0.19);
    painter_.setPen(roundPen(ink, std::clamp(size * 0.07, 1.5, 6.0)));
    painter_.setBrush(Qt::NoBrush);
    switch (mark.shape) {
    case Mark::Shape::Label:
        text(around(centre, std::min(size * 0.4, 26.0)), QString::fromStdString(mark.label).left(4),
             ink);
        break;
    case Mark::Shape::Circle:
        painter_.drawEllipse(around(centre, size * 0.36));
        break;
    case Mark::Shape::Square:
        painter_.drawRect(box);
        break;
    case Mark::Shape::Triangle:
        painter_.drawPolygon(
            QPolygonF{box.bottomLeft(), box.bottomRight(), {centre.x(), box.top()}});
        break;
    case Mark::Shape::Cross:
        painter_.drawLine(box.topLeft(), box.bottomRight());
        painter_.drawLine(box.topRight(), box.bottomLeft());
        break;
    }
}

void OverlayPainter::faintStone(Stone stone, qreal opacity) {
    painter_.setOpacity(opacity);
    paintStone(painter_, camera_.cellRect(stone.cell), stone.colour, look_);
    painter_.setOpacity(1);
}

void OverlayPainter::number(Stone stone, int number) {
    const QRectF cell = camera_.cellRect(stone.cell);
    if (look_.wooden() && !look_.shapes) {
        text(around(cell.center(), cell.width() * 0.36), QString::number(number),
             inkOnStone(stone.colour, look_));
        return;
    }
    if (constexpr qreal roomForBoth = 44; cell.width() < roomForBoth) {
        QColor veil = look_.wooden() ? stoneColour(stone.colour, look_) : look_.ground();
        veil.setAlphaF(0.7F);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(veil);
        painter_.drawEllipse(around(cell.center(), cell.width() * (look_.wooden() ? 0.3 : 0.42)));
        text(around(cell.center(), cell.width() * 0.38), QString::number(number),
             look_.wooden() ? inkOnStone(stone.colour, look_) : look_.ink());
        return;
    }
    // In the corner, so that the shape stays clear.
    const qreal side = std::clamp(cell.width() * 0.24, 13.0, 30.0);
    const QRectF corner(cell.right() - side - 1, cell.bottom() - side - 1, side, side);
    if (look_.wooden()) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(look_.ground().lighter(120));
        painter_.drawRoundedRect(corner, 4, 4);
    }
    text(corner, QString::number(number), look_.ink());
}

void OverlayPainter::lastStoneMark(Cell cell) {
    const qreal size = camera_.cellSize();
    painter_.setPen(QPen(QColor(0xE8402E), std::max(1.6, size * 0.065)));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(around(camera_.centreOf(cell), size * 0.455));
}

void OverlayPainter::ring(Cell cell, const QColor& ink) {
    painter_.setPen(QPen(ink, 2));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(around(camera_.centreOf(cell), std::max(7.0, camera_.cellSize() * 0.6)));
}

void OverlayPainter::frame(const QRect& cells, const QColor& ink) {
    const qreal width = std::clamp(camera_.cellSize() / 16, 2.0, 3.0);
    const qreal inset = std::min(width, camera_.cellSize() / 8);
    painter_.setPen(QPen(ink, width));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(camera_.cellsRect(cells).adjusted(inset, inset, -inset, -inset), 5, 5);
}

void OverlayPainter::tint(const QRect& cells, QColor colour, float opacity) {
    const qreal inset = std::min(camera_.cellSize() * 0.05, 8.0);
    colour.setAlphaF(opacity);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawRoundedRect(camera_.cellsRect(cells).adjusted(inset, inset, -inset, -inset),
                             1.5 * inset, 1.5 * inset);
}

void OverlayPainter::shade(Cell cell) {
    painter_.fillRect(camera_.cellRect(cell), QColor(30, 18, 8, look_.darkGround() ? 130 : 58));
}

void OverlayPainter::strikeThrough(const Row& row, QColor ink) {
    const qreal size = camera_.cellSize();
    const QPointF overshoot =
        QPointF(row.direction.columns, -row.direction.rows) * (look_.wooden() ? 0 : size * 0.3);
    ink.setAlphaF(0.88F);
    painter_.setPen(roundPen(ink, std::max(2.5, size * (look_.wooden() ? 0.13 : 0.055))));
    painter_.drawLine(camera_.centreOf(row.first) - overshoot,
                      camera_.centreOf(row.last()) + overshoot);
}

void OverlayPainter::underline(const Row& row, QColor ink) {
    ink.setAlphaF(0.7F);
    painter_.setPen(roundPen(ink, std::clamp(camera_.cellSize() * 0.14, 2.5, 9.0)));
    painter_.drawLine(camera_.centreOf(row.first), camera_.centreOf(row.last()));
}

void OverlayPainter::text(const QRectF& box, const QString& text, const QColor& ink) {
    QFont font = painter_.font();
    const qreal letters = std::max<qreal>(2.3, static_cast<qreal>(text.size()));
    font.setPixelSize(std::max(6, qRound(box.width() * 1.45 / letters)));
    font.setWeight(QFont::DemiBold);
    painter_.setFont(font);
    painter_.setPen(ink);
    painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace inarow

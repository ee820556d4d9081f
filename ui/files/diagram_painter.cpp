#include "ui/files/diagram_painter.hpp"

#include "app/model/overlay.hpp"
#include "ui/board/framing.hpp"
#include "ui/board/stone_art.hpp"

#include <QPainter>

namespace inarow {
namespace {

/// The side of a cell, in the units that a diagram is drawn in.
constexpr int diagramCell = 100;
constexpr qreal diagramStone = 47;

QColor inkOnPaper(Colour stone) {
    return stone == Colour::None ? QColor(Qt::black) : inkOnStone(stone, {BoardStyle::Stones});
}

void writeCentred(QPainter& painter, QPointF centre, const QString& text, int height, qreal room) {
    QFont font = painter.font();
    font.setPixelSize(height);
    painter.setFont(font);
    const qreal width = painter.fontMetrics().horizontalAdvance(text);
    if (width > room) {
        font.setPixelSize(std::max(1, static_cast<int>(height * room / width)));
        painter.setFont(font);
    }
    painter.drawText(QRectF(centre, centre),
                     static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip | Qt::TextSingleLine,
                     text);
}

} // namespace

DiagramPainter::DiagramPainter(const GameTree& tree, const Diagram& diagram,
                               const Position& position, BoardStyle style)
    : board_(position.board()),
      onLines_(style == BoardStyle::Stones && position.spec().restriction != Restriction::Gravity),
      marks_(diagram.marks(tree)), cells_(0, 0, board_.width(), board_.height()) {
    QRect used;
    for (const NodeId node : diagram.moves) {
        if (const Move move = tree.ply(node).move; move.isStone()) {
            numbers_[move.cell()] = tree.moveNumber(node);
            used |= areaOf(move.cell());
        }
    }
    for (const Mark& mark : marks_)
        used |= areaOf(mark.cell);

    constexpr int largestWhole = 26;
    constexpr int border = 4;
    if (std::max(board_.width(), board_.height()) <= largestWhole)
        return;
    if (used.isEmpty())
        used = board_.stones() > 0 ? occupiedCells(board_) : areaOf(board_.centre());
    cells_ &= used.adjusted(-border, -border, border, border);
}

// The coordinates take a column and a row.
qreal DiagramPainter::cellSide(qreal side) const {
    constexpr int fewestCells = 10;
    return side / std::max({cells_.width() + 1, cells_.height() + 1, fewestCells});
}

QSizeF DiagramPainter::size(qreal side) const {
    return QSizeF(cells_.width() + 1, cells_.height() + 1) * cellSide(side);
}

QPointF DiagramPainter::centreOf(Cell cell) const {
    return QPointF(cell.column - cells_.left() + 1.5, cells_.bottom() - cell.row + 0.5) *
           diagramCell;
}

void DiagramPainter::paint(QPainter& painter, QPointF corner, qreal side) const {
    painter.save();
    painter.translate(corner);
    painter.scale(cellSide(side) / diagramCell, cellSide(side) / diagramCell);
    paintGrid(painter);
    paintCoordinates(painter);
    paintStones(painter);
    for (const Mark& mark : marks_) {
        if (cells_.contains(mark.cell.column, mark.cell.row))
            paintMark(painter, mark);
    }
    painter.restore();
}

void DiagramPainter::paintGrid(QPainter& painter) const {
    const qreal half = diagramCell / 2.0;
    const qreal outset = onLines_ ? 0 : half;
    const QMarginsF rim(outset, outset, outset, outset);
    const QRectF whole =
        QRectF(centreOf({0, board_.height() - 1}), centreOf({board_.width() - 1, 0})) + rim;
    const QRectF shown = whole & (QRectF(centreOf({cells_.left(), cells_.bottom()}),
                                         centreOf({cells_.right(), cells_.top()})) +
                                  QMarginsF(half, half, half, half));
    // Only the board's own edge is bold, so a part of a large one shows where it was cut.
    const auto rule = [&painter](const QLineF& line, bool edge) {
        painter.setPen(QPen(QColor(edge ? 0x000000 : 0x555555), edge ? 6 : 2.5));
        painter.drawLine(line);
    };
    const int extra = onLines_ ? 0 : 1;
    for (int column = cells_.left(); column <= cells_.right() + extra; ++column) {
        const qreal x = centreOf({column, 0}).x() - outset;
        rule({x, shown.top(), x, shown.bottom()},
             column == 0 || column == board_.width() - 1 + extra);
    }
    for (int row = cells_.top(); row <= cells_.bottom() + extra; ++row) {
        const qreal y = centreOf({0, row}).y() + outset;
        rule({shown.left(), y, shown.right(), y}, row == 0 || row == board_.height() - 1 + extra);
    }
    const int side = board_.width();
    if (!onLines_ || side != board_.height() || side < 13 || side % 2 == 0)
        return;
    const int far = side - 4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const Cell star : {Cell{3, 3}, {3, far}, {far, 3}, {far, far}, board_.centre()}) {
        if (cells_.contains(star.column, star.row))
            painter.drawEllipse(centreOf(star), 10, 10);
    }
}

void DiagramPainter::paintCoordinates(QPainter& painter) const {
    constexpr int height = 44;
    painter.setPen(QColor(0x555555));
    for (int column = cells_.left(); column <= cells_.right(); ++column)
        writeCentred(painter, centreOf({column, cells_.top() - 1}) - QPointF(0, 18),
                     QString::fromStdString(columnName(column)), height, 90);
    for (int row = cells_.top(); row <= cells_.bottom(); ++row)
        writeCentred(painter, centreOf({cells_.left() - 1, row}) + QPointF(10, 0),
                     QString::number(row + 1), height, 70);
}

void DiagramPainter::paintStone(QPainter& painter, QPointF centre, qreal radius, Colour colour) {
    painter.setPen(QPen(Qt::black, radius / 12));
    painter.setBrush(colour == Colour::White ? QColor(Qt::white)
                                             : stoneColour(colour, {BoardStyle::Stones}));
    painter.drawEllipse(centre, radius, radius);
}

void DiagramPainter::paintStones(QPainter& painter) const {
    for (int row = cells_.top(); row <= cells_.bottom(); ++row) {
        for (int column = cells_.left(); column <= cells_.right(); ++column) {
            if (const Colour colour = board_.at({column, row}); colour != Colour::None)
                paintStone(painter, centreOf({column, row}), diagramStone, colour);
        }
    }
    for (const auto& [cell, number] : numbers_) {
        painter.setPen(inkOnPaper(board_.at(cell)));
        writeCentred(painter, centreOf(cell), QString::number(number), 56, 74);
    }
}

// A stone that has a number wears its mark on the shoulder.
void DiagramPainter::paintMark(QPainter& painter, const Mark& mark) const {
    const bool numbered = numbers_.contains(mark.cell);
    const Colour ground = numbered ? Colour::None : board_.at(mark.cell);
    painter.save();
    painter.translate(centreOf(mark.cell));
    if (numbered) {
        painter.translate(40, -40);
        painter.scale(0.6, 0.6);
    }
    if (ground == Colour::None) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(), 40, 40);
    }
    painter.setPen(QPen(inkOnPaper(ground), 7));
    painter.setBrush(Qt::NoBrush);
    switch (mark.shape) {
    case Mark::Shape::Label:
        writeCentred(painter, {}, QString::fromStdString(mark.label).left(8), 68, 90);
        break;
    case Mark::Shape::Circle:
        painter.drawEllipse(QPointF(), 25, 25);
        break;
    case Mark::Shape::Square:
        painter.drawRect(QRectF(-22, -22, 44, 44));
        break;
    case Mark::Shape::Triangle:
        painter.drawPolygon(QPolygonF({QPointF(0, -30), QPointF(26, 16), QPointF(-26, 16)}));
        break;
    case Mark::Shape::Cross:
        painter.drawLine(QLineF(-22, -22, 22, 22));
        painter.drawLine(QLineF(-22, 22, 22, -22));
        break;
    }
    painter.restore();
}

} // namespace inarow

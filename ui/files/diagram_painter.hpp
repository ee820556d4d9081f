#pragma once

#include "app/model/settings.hpp"
#include "ui/files/diagrams.hpp"

#include <QRect>

#include <map>

class QPainter;

namespace inarow {

/// Draws a diagram as a book would: flat stones on a bare grid, which spare the ink and survive a
/// photocopier. It may be used on any thread.
class DiagramPainter {
public:
    /// The position is that at the end of the diagram. It must outlive this.
    DiagramPainter(const GameTree& tree, const Diagram& diagram, const Position& position,
                   BoardStyle style);

    /// As large as fits a square of this side, unless the cells would be huge.
    QSizeF size(qreal side) const;
    void paint(QPainter& painter, QPointF corner, qreal side) const;

    static void paintStone(QPainter& painter, QPointF centre, qreal radius, Colour colour);

private:
    qreal cellSide(qreal side) const;
    QPointF centreOf(Cell cell) const;
    void paintGrid(QPainter& painter) const;
    void paintCoordinates(QPainter& painter) const;
    void paintStones(QPainter& painter) const;
    void paintMark(QPainter& painter, const Mark& mark) const;

    const Board& board_;
    /// Whether the stones stand on the lines, and not between them.
    bool onLines_;
    std::map<Cell, int> numbers_;
    std::vector<Mark> marks_;
    /// x is the column and y the row.
    QRect cells_;
};

} // namespace inarow

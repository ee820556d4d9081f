#pragma once

#include <inarow/cell.hpp>

#include <QRectF>

#include <limits>

namespace inarow {

/// Maps cells to a viewport, with zoom and pan. Cells land on whole device pixels, which keeps
/// the grid sharp and lets one pixmap serve for every stone of a colour.
class BoardCamera {
public:
    /// Starts with the whole board in view.
    explicit BoardCamera(QSize board = {1, 1}, const QRectF& viewport = {0, 0, 1, 1},
                         qreal pixelRatio = 1);

    void setViewport(const QRectF& viewport, qreal pixelRatio);

    QSize board() const { return board_; }
    const QRectF& viewport() const { return viewport_; }
    qreal pixelRatio() const { return pixelRatio_; }
    qreal cellSize() const { return cellSize_; }
    /// The size of a cell when the whole board is in view.
    qreal fitSize() const;
    bool fitted() const { return !zoom_; }
    bool canZoomIn() const { return cellSize_ < snapped(largestSize()); }

    QRectF boardRect() const { return {origin_, QSizeF(board_) * cellSize_}; }
    QRectF cellRect(Cell cell) const;
    QRectF cellsRect(const QRect& cells) const;
    QPointF centreOf(Cell cell) const { return cellRect(cell).center(); }
    /// The cell under a point. It may be off the board.
    Cell cellAt(QPointF point) const;
    /// The board's cells that touch this area of the viewport: x is the column and y the row.
    QRect cellsIn(const QRectF& area) const;

    /// Shows the whole board.
    void fit();
    /// Centres on a block of cells, and makes it as large as fits, up to this size of cell.
    void frame(const QRect& cells, qreal largest = std::numeric_limits<qreal>::max());
    /// Keeps what is under the anchor in place.
    void zoomBy(qreal factor, QPointF anchor);
    void panBy(QPointF pixels);
    void centreOn(Cell cell);
    /// Pans no further than it takes to show the cell and its neighbours.
    void reveal(Cell cell);

private:
    qreal largestSize() const;
    qreal snapped(qreal size) const;
    void settle();

    QSize board_;
    QRectF viewport_;
    qreal pixelRatio_;
    /// The size asked for and the point in the middle, in cells from the top left. They are kept
    /// unrounded, so that small steps of a pinch or a drag add up.
    std::optional<qreal> zoom_;
    QPointF middle_;

    qreal cellSize_ = 1;
    QPointF origin_;
};

} // namespace inarow

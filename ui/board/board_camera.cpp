#include "ui/board/board_camera.hpp"

#include <QtMath>

namespace inarow {

BoardCamera::BoardCamera(QSize board, const QRectF& viewport, qreal pixelRatio)
    : board_(board), viewport_(viewport), pixelRatio_(pixelRatio) {
    settle();
}

void BoardCamera::setViewport(const QRectF& viewport, qreal pixelRatio) {
    viewport_ = viewport;
    pixelRatio_ = pixelRatio;
    settle();
}

qreal BoardCamera::fitSize() const {
    constexpr qreal smallest = 0.01;
    return std::max(smallest, std::min(viewport_.width() / board_.width(),
                                       viewport_.height() / board_.height()));
}

qreal BoardCamera::largestSize() const {
    constexpr qreal roomy = 96;
    return std::max(roomy, fitSize());
}

qreal BoardCamera::snapped(qreal size) const {
    // Below a few pixels, rounding would waste much of the viewport.
    const qreal pixels = size * pixelRatio_;
    return pixels < 4 ? size : std::floor(pixels + 1e-6) / pixelRatio_;
}

QRectF BoardCamera::cellRect(Cell cell) const {
    return cellsRect({cell.column, cell.row, 1, 1});
}

QRectF BoardCamera::cellsRect(const QRect& cells) const {
    const QPointF topLeft(cells.left(), board_.height() - 1 - cells.bottom());
    return {origin_ + topLeft * cellSize_, QSizeF(cells.size()) * cellSize_};
}

Cell BoardCamera::cellAt(QPointF point) const {
    const QPointF offset = (point - origin_) / cellSize_;
    return {qFloor(offset.x()), board_.height() - 1 - qFloor(offset.y())};
}

QRect BoardCamera::cellsIn(const QRectF& area) const {
    const QRectF shown = area & viewport_;
    if (shown.isEmpty())
        return {};
    const Cell low = cellAt(shown.bottomLeft());
    const Cell high = cellAt(shown.topRight());
    return QRect(QPoint(low.column, low.row), QPoint(high.column, high.row)) & QRect({}, board_);
}

void BoardCamera::fit() {
    zoom_.reset();
    settle();
}

void BoardCamera::frame(const QRect& cells, qreal largest) {
    zoom_ = std::min({viewport_.width() / cells.width(), viewport_.height() / cells.height(),
                      largest, largestSize()});
    middle_ = {cells.left() + cells.width() / 2.0,
               board_.height() - cells.top() - cells.height() / 2.0};
    settle();
}

void BoardCamera::zoomBy(qreal factor, QPointF anchor) {
    const QPointF fromMiddle = anchor - viewport_.center();
    const QPointF anchored = middle_ + fromMiddle / cellSize_;
    zoom_ = std::clamp(zoom_.value_or(fitSize()) * factor, fitSize(), largestSize());
    middle_ = anchored - fromMiddle / snapped(*zoom_);
    settle();
}

void BoardCamera::panBy(QPointF pixels) {
    middle_ -= pixels / cellSize_;
    settle();
}

void BoardCamera::centreOn(Cell cell) {
    middle_ = {cell.column + 0.5, board_.height() - cell.row - 0.5};
    settle();
}

void BoardCamera::reveal(Cell cell) {
    const QRectF wanted = cellsRect({cell.column - 1, cell.row - 1, 3, 3});
    const auto shift = [](qreal before, qreal after) {
        return std::max(before, 0.0) + std::min(after, 0.0);
    };
    panBy({shift(viewport_.left() - wanted.left(), viewport_.right() - wanted.right()),
           shift(viewport_.top() - wanted.top(), viewport_.bottom() - wanted.bottom())});
}

void BoardCamera::settle() {
    if (zoom_ && *zoom_ <= fitSize())
        zoom_.reset();
    cellSize_ = snapped(zoom_.value_or(fitSize()));

    const auto keptOnBoard = [this](qreal middle, qreal extent, int cells) {
        const qreal half = extent / cellSize_ / 2;
        return 2 * half >= cells ? cells / 2.0 : std::clamp(middle, half, cells - half);
    };
    middle_ = {keptOnBoard(middle_.x(), viewport_.width(), board_.width()),
               keptOnBoard(middle_.y(), viewport_.height(), board_.height())};
    const QPointF origin = (viewport_.center() - middle_ * cellSize_) * pixelRatio_;
    origin_ = QPointF(origin.toPoint()) / pixelRatio_;
}

} // namespace inarow

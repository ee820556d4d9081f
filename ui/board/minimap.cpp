#include "ui/board/minimap.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace inarow {

Minimap::Minimap(BoardWidget& board, QWidget* parent) : QWidget(parent), board_(board) {
    setAccessibleName(tr("Map of the board"));
    setCursor(Qt::PointingHandCursor);
    connect(&board, &BoardWidget::cameraChanged, this, qOverload<>(&QWidget::update));
    connect(&board, &BoardWidget::positionShown, this, qOverload<>(&QWidget::update));
}

QSize Minimap::sizeHint() const {
    const int side = std::clamp(board_.height() / 4, 72, 120);
    return board_.camera().board().scaled(side, side, Qt::KeepAspectRatio).expandedTo({16, 16});
}

BoardCamera Minimap::camera() const {
    return BoardCamera(board_.camera().board(), rect(), devicePixelRatio());
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const BoardCamera small = camera();
    const BoardLook look = board_.look();
    mosaic_.paint(painter, rect(), board_.position().board(), small, look);

    QRectF inView = small.cellsRect(board_.camera().cellsIn(board_.camera().viewport()));
    const QPointF middle = inView.center();
    inView.setSize(inView.size().expandedTo({8, 8}));
    inView.moveCenter(middle);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.pointer(), 2));
    painter.drawRect(inView & QRectF(rect()).adjusted(1, 1, -1, -1));
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    BoardCamera moved = board_.camera();
    moved.centreOn(camera().cellAt(event->position()));
    board_.setCamera(moved);
}

} // namespace inarow

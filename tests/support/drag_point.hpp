#pragma once

#include <QDragEnterEvent>

namespace inarow::test {

/// What a QDragEnterEvent is made at. A Qt that takes a QPointF deprecates the QPoint.
using DragPoint = std::conditional_t<
    std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData*,
                            Qt::MouseButtons, Qt::KeyboardModifiers>,
    QPointF, QPoint>;

} // namespace inarow::test

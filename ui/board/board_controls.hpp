#pragma once

#include "ui/board/board_widget.hpp"

class QGestureEvent;

namespace inarow {

/// Turns the mouse, touch and keys on a board into zooming, panning and chosen moves.
class BoardControls : public QObject {
    Q_OBJECT

public:
    BoardControls(BoardWidget& board, const Settings& settings);

signals:
    /// A cell was picked. Under gravity the stone would go to BoardWidget::landing().
    void cellChosen(inarow::Cell cell);
    /// A pass or a choice of colour was typed.
    void wordChosen(inarow::Move move);
    /// Something to tell the person, such as that a click needs confirming.
    void remark(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Cell> cellUnder(QPointF point) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void hover(QPointF point);
    void click(Cell cell);
    void wheel(const QWheelEvent& event);
    void pinch(const QGestureEvent& event);
    void zoom(qreal factor, QPointF anchor);
    void pan(QPointF pixels);

    bool key(const QKeyEvent& event);
    void moveAim(Direction direction, int cells);
    void type(const QString& text);
    std::optional<Cell> typedCell() const;
    void enter();

    BoardWidget& board_;
    const Settings& settings_;
    std::optional<QPointF> pressedAt_;
    bool dragging_ = false;
    std::optional<Cell> unconfirmed_;
    QString typed_;
};

} // namespace inarow

#pragma once

#include "ui/board/board_widget.hpp"

namespace inarow {

/// The whole board in small, with the part in view framed. A click or a drag goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(BoardWidget& board, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    BoardCamera camera() const;

    BoardWidget& board_;
    Mosaic mosaic_{5};
};

} // namespace inarow

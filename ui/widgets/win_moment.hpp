#pragma once

#include "ui/board/board_widget.hpp"

#include <QVariantAnimation>

namespace inarow {

/// Lies over the board for a moment after a win, and then deletes itself. A ripple runs along the
/// row, confetti flies, and a plaque names the winner. With no animations there is only the
/// plaque. Clicks go through it.
class WinMoment : public QWidget {
    Q_OBJECT

public:
    struct Win {
        Colour winner = Colour::None;
        /// Plain text.
        QString words{};
        bool confetti = true;
    };

    /// The board shows the won position.
    WinMoment(BoardWidget& board, const Settings& settings, Win win);

    const Win& win() const { return win_; }
    /// Where the words stand: as far from the row as they can.
    QRectF plaque() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The centres of the winning row's cells that are in view.
    QList<QPointF> rowInView() const;
    void paintRipples(QPainter& painter, const QList<QPointF>& row, qreal seconds) const;
    void paintConfetti(QPainter& painter, const QList<QPointF>& sources, qreal seconds) const;
    void paintPlaque(QPainter& painter, qreal seconds) const;

    const BoardWidget& board_;
    Win win_;
    bool moving_;
    /// Seconds since the last stone landed.
    QVariantAnimation clock_;
};

} // namespace inarow

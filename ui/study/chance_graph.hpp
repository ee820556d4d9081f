#pragma once

#include "app/analysis/review_runner.hpp"
#include "app/model/settings.hpp"

#include <QWidget>

namespace inarow {

/// The winning chances through a game. A click or a drag on it goes to that move.
class ChanceGraph : public QWidget {
    Q_OBJECT

public:
    ChanceGraph(const ReviewRunner& runner, GameModel& model, const Settings& settings,
                QWidget* parent = nullptr);

    /// Where a step lies across the graph.
    qreal xOf(int step) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    int lastStep() const;
    int stepAt(qreal x) const;
    QPointF pointOf(int step, Seat seat) const;
    Colour colourOf(Seat seat) const;
    /// The known steps, thinned to about one for each pixel.
    std::vector<int> drawnSteps() const;
    QString describe(int step) const;
    void goTo(int step);

    void redraw();
    void paintPicture(QPainter& painter) const;
    void paintLead(QPainter& painter, const std::vector<int>& steps) const;
    void paintLine(QPainter& painter, const std::vector<int>& steps, Seat seat, const QColor& ink,
                   qreal casing) const;

    const ReviewRunner& runner_;
    GameModel& model_;
    const Settings& settings_;
    /// All but the cursor, so that browsing costs one copy.
    QPixmap picture_;
};

} // namespace inarow

#pragma once

#include "app/analysis/variation_layout.hpp"
#include "app/model/settings.hpp"

#include <QAbstractScrollArea>

namespace inarow {

/// The game's tree, with the main line running down the left. A click or an arrow key moves in it.
class VariationGraph : public QAbstractScrollArea {
    Q_OBJECT

public:
    VariationGraph(GameModel& model, const Settings& settings, QWidget* parent = nullptr);

    /// Where a node is drawn in the viewport, or an empty rectangle if it is folded away.
    QRect boxOf(NodeId node) const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Place = VariationLayout::Place;

    void layOut();
    void revealView();
    QSize pitch() const;
    QRect box(int row, int lane) const;
    QPointF stoneCentre(int row, int lane) const;
    void paintLink(QPainter& painter, const Place& place) const;
    void paintMove(QPainter& painter, const Place& place) const;

    GameModel& model_;
    const Settings& settings_;
    VariationLayout layout_;
};

} // namespace inarow

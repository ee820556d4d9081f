#pragma once

#include "app/model/overlay.hpp"
#include "ui/board/board_painter.hpp"

#include <QVariantAnimation>
#include <QWidget>

#include <map>

namespace inarow {

/// Shows a position. BoardControls makes it answer to the mouse and the keyboard.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    /// Overlays are drawn in this order.
    enum class Layer { Notes, Transpositions, Threats, Flaw, Remedy, Analysis, Remark };

    /// Where the person is pointing.
    struct Aim {
        Cell cell;
        /// Framed, because it was reached by key or waits for a second click.
        bool held = false;

        friend bool operator==(const Aim&, const Aim&) = default;
    };

    explicit BoardWidget(const Settings& settings, QWidget* parent = nullptr);

    /// The position must outlive its use here. Call again whenever it changes.
    void showPosition(const Position& position);
    const Position& position() const { return *position_; }
    BoardLook look() const;

    /// The colour that a click would place, or Colour::None.
    void setGhost(Colour colour);
    void setShowsForbidden(bool shown);
    bool showsForbidden() const { return showsForbidden_; }
    void setOverlay(Layer layer, const Overlay& overlay);
    const Overlay& overlay(Layer layer) { return overlays_[layer]; }
    const std::map<Layer, Overlay>& overlays() const { return overlays_; }
    /// Eases a new stone in, or lets it fall. Input does not wait for it.
    void animateStone(Cell cell);
    /// How long the stone that is on its way still needs.
    Milliseconds timeToLand() const;

    const std::optional<Aim>& aim() const { return aim_; }
    void setAim(const std::optional<Aim>& aim);
    /// The cell that Enter would play, while the board has the focus and frames one.
    std::optional<Cell> keyCursor() const;
    /// Where a stone aimed at this cell would land.
    Cell landing(Cell cell) const;
    /// The name of a point as far as it has been typed.
    void setTyped(const QString& text);

    const BoardCamera& camera() const { return camera_; }
    void setCamera(const BoardCamera& camera);
    /// Shows the whole board, or if that leaves the cells too small to hit, the part in play.
    void resetCamera();
    void zoomBy(qreal factor);
    /// Frames the stones of a large board, and the whole of any other.
    void fit();
    void showWhole();
    /// Centres on the cell, and zooms in if the cells are too small to play on.
    void goTo(Cell cell);
    void goToLastMove() { goTo(lastMoveOrCentre()); }
    /// Pans if the cell is out of view.
    void reveal(Cell cell);

    QSize sizeHint() const override { return {600, 600}; }
    QSize minimumSizeHint() const override { return {200, 160}; }

signals:
    void aimChanged();
    void cameraChanged();
    void positionShown();
    void overlayChanged();
    /// A screen reader or a voice control has pressed a cell.
    void cellPressed(inarow::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRectF viewport() const;
    Cell lastMoveOrCentre() const;
    void fitViewport();
    void updateAround(Cell cell);
    bool aimIsOpen() const;
    void paintAim(QPainter& painter);
    void paintTyped(QPainter& painter);

    const Settings& settings_;
    Position blank_;
    const Position* position_ = &blank_;
    BoardCamera camera_{{3, 3}};
    BoardCaches caches_;
    std::map<Layer, Overlay> overlays_;
    Colour ghost_ = Colour::None;
    bool showsForbidden_ = true;
    std::optional<Aim> aim_;
    QString typed_;
    std::optional<Cell> arriving_;
    QVariantAnimation arrival_;
};

} // namespace inarow

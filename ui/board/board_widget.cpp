#include "ui/board/board_widget.hpp"

#include "engine/rules/legal_moves.hpp"
#include "ui/board/accessible_board.hpp"
#include "ui/board/framing.hpp"
#include "ui/board/overlay_painter.hpp"

#include <QPaintEvent>
#include <QPainter>

namespace inarow {
namespace {

constexpr qreal easyToHit = 30;
constexpr qreal hardToHit = 18;

bool falls(const Position& position) {
    return position.spec().restriction == Restriction::Gravity;
}

} // namespace

BoardWidget::BoardWidget(const Settings& settings, QWidget* parent)
    : QWidget(parent), settings_(settings) {
    AccessibleBoard::install();
    setAccessibleName(tr("Board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&settings, &Settings::changed, this, &BoardWidget::fitViewport);

    arrival_.setParent(this);
    arrival_.setStartValue(0.0);
    arrival_.setEndValue(1.0);
    connect(&arrival_, &QVariantAnimation::valueChanged, this, [this] {
        if (arriving_)
            updateAround(*arriving_);
    });
    connect(&arrival_, &QVariantAnimation::finished, this, [this] {
        arriving_.reset();
        update();
    });
}

BoardLook BoardWidget::look() const {
    return BoardLook::of(position_->spec(), *settings_);
}

void BoardWidget::showPosition(const Position& position) {
    position_ = &position;
    if (arriving_ != lastStone(position)) {
        arrival_.stop();
        arriving_.reset();
    }
    if (camera_.board() != QSize(position.spec().width, position.spec().height)) {
        setAim({});
        resetCamera();
    }
    update();
    emit positionShown();
}

void BoardWidget::setGhost(Colour colour) {
    if (std::exchange(ghost_, colour) != colour && aim_)
        updateAround(aim_->cell);
}

void BoardWidget::setShowsForbidden(bool shown) {
    if (std::exchange(showsForbidden_, shown) != shown)
        update();
}

void BoardWidget::setOverlay(Layer layer, const Overlay& overlay) {
    if (std::exchange(overlays_[layer], overlay) == overlay)
        return;
    update();
    emit overlayChanged();
}

void BoardWidget::animateStone(Cell cell) {
    if (!settings_.animates() || Mosaic::suits(camera_))
        return;
    arrival_.stop();
    arriving_ = cell;
    // A long fall takes longer, but ends before the computer's quickest reply.
    const int drop = std::min(camera_.board().height() - cell.row, 6);
    arrival_.setDuration(falls(*position_) ? 180 + 40 * drop : 120);
    arrival_.setEasingCurve(falls(*position_) ? QEasingCurve::Linear : QEasingCurve::OutCubic);
    arrival_.start();
}

Milliseconds BoardWidget::timeToLand() const {
    return Milliseconds(arriving_ ? arrival_.duration() - arrival_.currentTime() : 0);
}

void BoardWidget::setAim(const std::optional<Aim>& aim) {
    if (aim == aim_)
        return;
    for (const std::optional<Aim>& each : {std::exchange(aim_, aim), aim}) {
        if (each)
            updateAround(each->cell);
    }
    emit aimChanged();
}

std::optional<Cell> BoardWidget::keyCursor() const {
    return hasFocus() && aim_ && aim_->held ? std::optional(aim_->cell) : std::nullopt;
}

Cell BoardWidget::landing(Cell cell) const {
    return position_->board().contains(cell) ? landingCell(*position_, cell) : cell;
}

void BoardWidget::setTyped(const QString& text) {
    if (std::exchange(typed_, text) != text)
        update();
}

QRectF BoardWidget::viewport() const {
    const QSize board(position_->spec().width, position_->spec().height);
    return QRectF(rect()) - BoardPainter::margins(board, font(), settings_->coordinates);
}

void BoardWidget::setCamera(const BoardCamera& camera) {
    camera_ = camera;
    update();
    emit cameraChanged();
}

void BoardWidget::fitViewport() {
    BoardCamera camera = camera_;
    const std::optional<Cell> last = lastStone(*position_);
    const bool lastInView = last && camera.viewport().contains(camera.centreOf(*last));
    camera.setViewport(viewport(), devicePixelRatio());
    if (lastInView && camera.viewport() != camera_.viewport())
        camera.reveal(*last);
    setCamera(camera);
}

void BoardWidget::resetCamera() {
    const Board& board = position_->board();
    BoardCamera camera({board.width(), board.height()}, viewport(), devicePixelRatio());
    if (!isOfUsualSize(board) && camera.fitSize() < hardToHit) {
        camera.frame(cellsToFrame(board), easyToHit);
        if (camera.cellSize() < hardToHit)
            camera.frame(areaOf(lastMoveOrCentre()), easyToHit);
    }
    setCamera(camera);
}

void BoardWidget::zoomBy(qreal factor) {
    BoardCamera camera = camera_;
    const bool aimed = aim_ && camera.viewport().contains(camera.centreOf(aim_->cell));
    camera.zoomBy(factor, aimed ? camera.centreOf(aim_->cell) : camera.viewport().center());
    setCamera(camera);
}

void BoardWidget::fit() {
    constexpr qreal closest = 40;
    BoardCamera camera = camera_;
    camera.frame(cellsToFrame(position_->board()), closest);
    // So small a gain is not worth the map that would cover a corner.
    if (camera.cellSize() < 1.2 * camera.fitSize())
        camera.fit();
    setCamera(camera);
}

void BoardWidget::showWhole() {
    BoardCamera camera = camera_;
    camera.fit();
    setCamera(camera);
}

void BoardWidget::goTo(Cell cell) {
    BoardCamera camera = camera_;
    if (Mosaic::suits(camera))
        camera.zoomBy(easyToHit / camera.cellSize(), camera.viewport().center());
    camera.centreOn(cell);
    setCamera(camera);
}

Cell BoardWidget::lastMoveOrCentre() const {
    return lastStone(*position_).value_or(landing(position_->board().centre()));
}

void BoardWidget::reveal(Cell cell) {
    if (camera_.fitted() || camera_.viewport().contains(camera_.cellRect(cell)))
        return;
    BoardCamera camera = camera_;
    const qreal reach = 2 * camera.cellSize();
    if (camera.viewport().adjusted(-reach, -reach, reach, reach).contains(camera.centreOf(cell)))
        camera.reveal(cell);
    else
        camera.centreOn(cell);
    setCamera(camera);
}

void BoardWidget::updateAround(Cell cell) {
    const QRect cells =
        falls(*position_) ? QRect(cell.column, 0, 1, camera_.board().height()) : areaOf(cell);
    update(camera_.cellsRect(cells).toAlignedRect().adjusted(-9, -9, 9, 9) & rect());
}

void BoardWidget::resizeEvent(QResizeEvent* event) {
    if (event->oldSize().isValid())
        fitViewport();
    else // The first real size: what was decided before it was a guess.
        resetCamera();
}

void BoardWidget::paintEvent(QPaintEvent* event) {
    if (camera_.pixelRatio() != devicePixelRatio()) // The window has moved to another screen.
        camera_.setViewport(viewport(), devicePixelRatio());

    QPainter painter(this);
    BoardPainter layers(painter, event->rect(), *position_, camera_, look(), &caches_);
    if (aim_ && (aim_->held || aimIsOpen()))
        layers.light(aim_->cell.column);
    layers.board(true, arriving_);
    if (showsForbidden_)
        layers.forbiddenCells();
    if (arriving_)
        layers.arrivingStone(*arriving_, arrival_.currentValue().toReal());
    else
        layers.winningRow();
    if (settings_->moveNumbers)
        layers.moveNumbers();
    {
        const ClipToBoard clip(painter, camera_);
        for (const auto& [layer, overlay] : overlays_)
            OverlayPainter(painter, camera_, look()).rowsOf(overlay);
        for (const auto& [layer, overlay] : overlays_)
            OverlayPainter(painter, camera_, look()).overlay(overlay, position_->board());
        paintAim(painter);
    }
    if (settings_->coordinates)
        layers.coordinates(palette().color(QPalette::PlaceholderText));
    if (!typed_.isEmpty())
        paintTyped(painter);
}

/// Whether a click would place a stone.
bool BoardWidget::aimIsOpen() const {
    if (!aim_ || ghost_ == Colour::None)
        return false;
    const Cell cell = landing(aim_->cell);
    return position_->board().at(cell) == Colour::None &&
           !(showsForbidden_ && position_->isForbidden(cell));
}

void BoardWidget::paintAim(QPainter& painter) {
    if (!aim_)
        return;
    OverlayPainter over(painter, camera_, look());
    const Cell cell = landing(aim_->cell);
    if (aimIsOpen()) {
        if (falls(*position_) && (!look().framed() || Mosaic::suits(camera_)))
            over.tint({cell.column, 0, 1, camera_.board().height()}, look().pointer(),
                      look().framed() ? 0.3F : 0.07F);
        over.faintStone({cell, ghost_}, look().solid() ? 0.38 : 0.25);
    }
    if (aim_->held && Mosaic::suits(camera_))
        over.ring(cell, look().pointer());
    else if (aim_->held)
        over.frame(areaOf(cell), look().pointer());
}

void BoardWidget::paintTyped(QPainter& painter) {
    const QString text = tr("%1 – Enter plays it").arg(typed_);
    QRectF box({}, fontMetrics().size(0, text) + QSize(28, 14));
    box.moveCenter({camera_.viewport().center().x(), camera_.viewport().top() + box.height()});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(palette().color(QPalette::Base));
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace inarow

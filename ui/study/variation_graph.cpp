#include "ui/study/variation_graph.hpp"

#include "app/model/phrases.hpp"
#include "ui/board/stone_art.hpp"
#include "ui/widgets/theme.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <span>

namespace inarow {
namespace {

constexpr qreal stoneSide = 15;

} // namespace

VariationGraph::VariationGraph(GameModel& model, const Settings& settings, QWidget* parent)
    : QAbstractScrollArea(parent), model_(model), settings_(settings), layout_(model) {
    setAccessibleName(tr("Variation tree"));
    connect(&model, &GameModel::positionChanged, this, &VariationGraph::layOut);
    connect(&settings, &Settings::changed, viewport(), qOverload<>(&QWidget::update));
}

QSize VariationGraph::pitch() const {
    const GameSpec& spec = model_.record().spec;
    const QString longest = Phrases::cell({spec.width - 1, spec.height - 1});
    return {fontMetrics().horizontalAdvance(longest) + 34, fontMetrics().height() + 13};
}

QRect VariationGraph::box(int row, int lane) const {
    const QSize size = pitch();
    return {QPoint(lane * size.width() - horizontalScrollBar()->value(),
                   row * size.height() - verticalScrollBar()->value()),
            size};
}

QRect VariationGraph::boxOf(NodeId node) const {
    const Place* const place = layout_.find(node);
    return place == nullptr ? QRect() : box(place->row, place->lane);
}

QPointF VariationGraph::stoneCentre(int row, int lane) const {
    const QRectF cell = box(row, lane);
    return {cell.left() + 13, cell.center().y()};
}

void VariationGraph::showEvent(QShowEvent* /*event*/) {
    layOut();
}

void VariationGraph::resizeEvent(QResizeEvent* /*event*/) {
    revealView();
}

void VariationGraph::layOut() {
    if (!isVisible())
        return;
    layout_ = VariationLayout(model_);
    const NodeId node = model_.viewedNode();
    setAccessibleDescription(node == NodeId::Root
                                 ? tr("Start")
                                 : Phrases::ply(model_.record(), model_.tree().ply(node)));
    revealView();
}

void VariationGraph::revealView() {
    const auto fit = [](QScrollBar* bar, int count, int step, int room) {
        bar->setRange(0, std::max(count * step - room, 0));
        bar->setSingleStep(step);
        bar->setPageStep(room);
    };
    const auto reveal = [](QScrollBar* bar, int from, int to, int room) {
        bar->setValue(bar->value() + std::min(std::max(to - room, 0), from));
    };
    const QSize room = viewport()->size();
    fit(horizontalScrollBar(), layout_.lanes, pitch().width(), room.width());
    fit(verticalScrollBar(), layout_.rows, pitch().height(), room.height());
    const QRect view = boxOf(model_.viewedNode());
    reveal(horizontalScrollBar(), view.left(), view.right() + 1, room.width());
    reveal(verticalScrollBar(), view.top() - view.height(), view.bottom() + view.height(),
           room.height());
    viewport()->update();
}

void VariationGraph::mousePressEvent(QMouseEvent* event) {
    const QPoint point = event->pos() - box(0, 0).topLeft();
    if (const Place* const place =
            layout_.at(point.y() / pitch().height(), point.x() / pitch().width()))
        model_.view(place->node);
}

void VariationGraph::keyPressEvent(QKeyEvent* event) {
    const Place* const place = layout_.find(model_.viewedNode());
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        model_.viewIndex(model_.viewedIndex() + (event->key() == Qt::Key_Up ? -1 : 1));
    } else if (place != nullptr &&
               (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        const auto index = place - layout_.places.data() + (event->key() == Qt::Key_Left ? -1 : 1);
        if (index >= 0 && index < std::ssize(layout_.places) &&
            layout_.places[index].row == place->row)
            model_.view(layout_.places[index].node);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void VariationGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const ThemeColours& colours = themeColours();
    painter.setPen(hasFocus() ? QPen(colours.accent, 2) : QPen(Qt::NoPen));
    painter.setBrush(colours.tint);
    painter.drawRoundedRect(boxOf(model_.viewedNode()).adjusted(1, 3, -1, -3), 6, 6);

    const int top = verticalScrollBar()->value() / pitch().height();
    const int bottom = top + viewport()->height() / pitch().height() + 2;
    const std::span<const Place> shown(
        std::ranges::lower_bound(layout_.places, top, {}, &Place::row),
        std::ranges::upper_bound(layout_.places, bottom, {}, &Place::row));
    // The line on view is drawn over the links that it shares.
    for (const bool onLine : {false, true}) {
        painter.setPen(onLine ? QPen(colours.accent, 2) : QPen(colours.edge, 1.5));
        for (const Place& place : shown) {
            if ((model_.indexInLine(place.node) >= 0) == onLine)
                paintLink(painter, place);
        }
    }
    for (const Place& place : shown) {
        if (box(place.row, place.lane).intersects(viewport()->rect()))
            paintMove(painter, place);
    }
}

void VariationGraph::paintLink(QPainter& painter, const Place& place) const {
    const QPointF stone = stoneCentre(place.row, place.lane);
    if (place.folded)
        painter.drawLine(stone, stone + QPointF(0, stoneSide / 2 + 4));
    if (place.row == 0)
        return;
    const QPointF parent = stoneCentre(place.row - 1, place.parentLane);
    const qreal between = (parent.y() + stone.y()) / 2;
    painter.drawPolyline(QPolygonF{parent, {parent.x(), between}, {stone.x(), between}, stone});
}

void VariationGraph::paintMove(QPainter& painter, const Place& place) const {
    const ThemeColours& colours = themeColours();
    const QPointF centre = stoneCentre(place.row, place.lane);
    const Ply& ply = model_.tree().ply(place.node);
    const bool root = place.node == NodeId::Root;
    const bool numbered = !root && ply.move.isNumbered();
    painter.setPen(Qt::NoPen);
    painter.setBrush(numbered ? colours.panel : colours.quiet);
    const qreal radius = numbered ? stoneSide / 2 : 4;
    painter.drawEllipse(centre, radius, radius);
    if (numbered)
        paintStoneBadge(painter, {centre - QPointF(radius, radius), QSizeF(stoneSide, stoneSide)},
                        ply.colour, BoardLook::of(model_.record().spec, *settings_));

    const QRect room = box(place.row, place.lane).adjusted(24, 0, root ? 100 : 0, 0);
    const QString name = root ? tr("Start") : Phrases::ply(model_.record(), ply);
    painter.setPen(colours.text);
    painter.drawText(room, Qt::AlignVCenter,
                     fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
}

} // namespace inarow

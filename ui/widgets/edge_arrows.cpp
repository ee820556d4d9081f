#include "ui/widgets/edge_arrows.hpp"

#include "app/model/phrases.hpp"
#include "ui/board/overlay_painter.hpp"
#include "ui/widgets/font_scale.hpp"

#include <QAbstractButton>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <bitset>

namespace inarow {

/// A pin that bears a stone, or the sign of a four.
class EdgeArrows::Arrow : public QAbstractButton {
public:
    explicit Arrow(BoardWidget& board) : QAbstractButton(&board), board_(board) {
        setObjectName("edgeArrow");
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_NoMousePropagation);
    }

    static int side() { return withFont(46); }

    const Target& target() const { return target_; }
    void pointAt(const Target& target) {
        target_ = target;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const BoardLook look = board_.look();
        const QPointF way = board_.camera().centreOf(target_.cell) - QRectF(geometry()).center();
        const qreal radius = width() * 0.28;
        QPainterPath body;
        body.addEllipse(QPointF(), radius, radius);
        QPainterPath tip;
        tip.addPolygon(QPolygonF{
            {0.6 * radius, -0.78 * radius}, {width() / 2.0 - 2, 0}, {0.6 * radius, 0.78 * radius}});
        const QTransform turn = QTransform().rotateRadians(qAtan2(way.y(), way.x()));

        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        const QPainterPath pin = turn.map(body | tip);
        painter.strokePath(pin, QPen(look.plate(), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(pin, target_.stones ? look.bad() : look.pointer());
        if (target_.stones) {
            paintExclamation(painter, {}, 1.25 * radius, look.plate());
            return;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.plate());
        painter.drawEllipse(QPointF(), 0.84 * radius, 0.84 * radius);
        const qreal reach = radius * (look.solid() ? 0.74 : 0.9);
        paintStone(painter, {-reach, -reach, 2 * reach, 2 * reach}, target_.colour, look);
    }

private:
    const BoardWidget& board_;
    Target target_;
};

Cell EdgeArrows::Target::focus() const {
    if (!stones)
        return cell;
    // A long row may not fit in the view, and its gap matters most.
    const Cell middle = step(stones->first, stones->direction, stones->length / 2);
    return {std::clamp(middle.column, cell.column - 2, cell.column + 2),
            std::clamp(middle.row, cell.row - 2, cell.row + 2)};
}

EdgeArrows::EdgeArrows(BoardWidget& board, QWidget& obstacle)
    : QObject(&obstacle), board_(board), obstacle_(obstacle) {
    connect(&board, &BoardWidget::positionShown, this, [this] { next_ = 0; });
}

void EdgeArrows::setFours(std::vector<StandingThreat> fours) {
    const std::vector<StandingThreat> known = std::exchange(fours_, std::move(fours));
    place();
    for (const StandingThreat& four : fours_) {
        const Target target{four.cell, four.colour, four.stones};
        if (!isInView(target) && std::ranges::count(known, four) == 0) {
            emit noticed(tr("Out of view: %1").arg(describe(target)));
            return;
        }
    }
}

std::vector<EdgeArrows::Target> EdgeArrows::targets() const {
    std::vector<Target> all;
    for (const Cell cell : latestStones(board_.position()))
        all.push_back({cell, board_.position().board().at(cell)});
    for (const StandingThreat& four : fours_)
        all.push_back({four.cell, four.colour, four.stones});
    return all;
}

bool EdgeArrows::isInView(const Target& target) const {
    const BoardCamera& camera = board_.camera();
    return camera.viewport().contains(camera.centreOf(target.cell)) &&
           camera.viewport().contains(camera.centreOf(target.focus()));
}

QPointF EdgeArrows::towards(const Target& target) const {
    return board_.camera().centreOf(target.cell) - board_.camera().viewport().center();
}

/// A stone and a four at most for each hour of the clock, so that a crowded board is not walled in.
std::vector<EdgeArrows::Target> EdgeArrows::targetsToPointAt() const {
    constexpr int hours = 12;
    constexpr std::size_t mostArrows = 8;
    std::array<std::bitset<hours>, 2> served;
    std::vector<Target> chosen;
    for (const Target& target : targets()) {
        const QPointF way = towards(target);
        const int hour = (qRound(qAtan2(way.y(), way.x()) / (2 * M_PI) * hours) + hours) % hours;
        std::bitset<hours>& alike = served.at(target.stones ? 1 : 0);
        if (isInView(target) || alike[hour] ||
            (target.stones && std::ranges::count(chosen, target.stones, &Target::stones) > 0))
            continue;
        alike.set(hour);
        chosen.push_back(target);
        if (chosen.size() == mostArrows)
            break;
    }
    return chosen;
}

/// Where the way to the target leaves the view, or the nearest free place along that edge.
std::optional<QRect> EdgeArrows::roomFor(const Target& target, const QRegion& taken) const {
    const QRectF view = board_.camera().viewport();
    const int side = Arrow::side();
    const QPointF way = towards(target);
    const qreal across = std::abs(way.x()) / std::max(1.0, (view.width() - side) / 2);
    const qreal down = std::abs(way.y()) / std::max(1.0, (view.height() - side) / 2);
    QRect ideal(0, 0, side, side);
    ideal.moveCenter((view.center() + way / std::max({across, down, 1.0})).toPoint());
    const QPoint along = across > down ? QPoint(0, 1) : QPoint(1, 0);
    for (int shift = 0; shift <= 5 * side; shift += side / 8) {
        for (const int sign : {1, -1}) {
            const QRect place = ideal.translated(along * (sign * shift));
            if (view.adjusted(-2, -2, 2, 2).contains(place) && !taken.intersects(place))
                return place;
        }
    }
    return std::nullopt;
}

void EdgeArrows::place() {
    QRegion taken(obstacle_.isHidden() ? QRect() : obstacle_.geometry());
    const std::vector<Target> wanted = targetsToPointAt();
    std::size_t shown = 0;
    for (const Target& target : wanted) {
        const std::optional<QRect> room = roomFor(target, taken);
        if (!room)
            continue;
        if (shown == arrows_.size()) {
            Arrow* const made = arrows_.emplace_back(new Arrow(board_));
            connect(made, &Arrow::clicked, this,
                    [this, made] { follow(Target(made->target()), false); });
        }
        Arrow& arrow = *arrows_[shown++];
        arrow.pointAt(target);
        arrow.setToolTip(describe(target));
        if (arrow.accessibleName() != arrow.toolTip())
            arrow.setAccessibleName(arrow.toolTip());
        arrow.setGeometry(*room);
        arrow.show();
        taken += *room;
    }
    for (; shown < arrows_.size(); ++shown)
        arrows_[shown]->hide();
    emit placed(!wanted.empty());
}

QString EdgeArrows::describe(const Target& target) const {
    const QString cell = Phrases::cell(target.cell);
    if (target.stones)
        return Phrases::capitalised(
            tr("%1 can complete a row at %2.")
                .arg(Phrases::colour(target.colour, board_.look().style), cell));
    return lastStone(board_.position()) == target.cell ? tr("The last move is %1.").arg(cell)
                                                       : tr("A recent move is %1.").arg(cell);
}

void EdgeArrows::followNext() {
    const std::vector<Target> all = targets();
    for (std::size_t tried = 0; tried < all.size(); ++tried) {
        if (const Target& target = all[next_++ % all.size()]; !isInView(target)) {
            follow(target, true);
            return;
        }
    }
}

void EdgeArrows::follow(const Target& target, bool withCursor) {
    board_.goTo(target.focus());
    board_.reveal(target.cell);
    board_.setFocus();
    board_.setAim(withCursor ? std::optional(BoardWidget::Aim{target.cell, true}) : std::nullopt);
    Overlay overlay;
    if (target.stones)
        overlay = {.tone = Overlay::Tone::Bad, .rows = {*target.stones}};
    emit followed(describe(target), overlay);
}

} // namespace inarow

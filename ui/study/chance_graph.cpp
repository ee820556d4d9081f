#include "ui/study/chance_graph.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/model/phrases.hpp"
#include "ui/board/stone_art.hpp"
#include "ui/study/grade_sign.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/theme.hpp"

#include <QHelpEvent>
#include <QToolTip>

namespace inarow {

ChanceGraph::ChanceGraph(const ReviewRunner& runner, GameModel& model, const Settings& settings,
                         QWidget* parent)
    : QWidget(parent), runner_(runner), model_(model), settings_(settings) {
    setAccessibleName(tr("Winning chances"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&runner, &ReviewRunner::changed, this, &ChanceGraph::redraw);
    connect(&settings, &Settings::changed, this, &ChanceGraph::redraw);
    connect(&model, &GameModel::positionChanged, this, [this] {
        update();
        if (hasFocus() && runner_.viewedStep() >= 0)
            announce(*this, describe(runner_.viewedStep()));
    });
}

QSize ChanceGraph::sizeHint() const {
    return {400, 4 * fontMetrics().height()};
}

QSize ChanceGraph::minimumSizeHint() const {
    return {0, sizeHint().height() * 5 / 8};
}

QRectF ChanceGraph::plot() const {
    return QRectF(rect()).adjusted(model_.record().spec.players == 2 ? 30 : 12, 8, -12, -8);
}

int ChanceGraph::lastStep() const {
    return static_cast<int>(runner_.steps().size()) - 1;
}

qreal ChanceGraph::xOf(int step) const {
    return plot().left() + plot().width() * step / std::max(lastStep(), 1);
}

int ChanceGraph::stepAt(qreal x) const {
    return qRound(std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0) * lastStep());
}

QPointF ChanceGraph::pointOf(int step, Seat seat) const {
    return {xOf(step),
            plot().bottom() - plot().height() * runner_.steps()[step].evaluation.of(seat)};
}

Colour ChanceGraph::colourOf(Seat seat) const {
    return model_.live().colourOf(seat);
}

std::vector<int> ChanceGraph::drawnSteps() const {
    std::vector<int> steps;
    const int stride = 1 + lastStep() / std::max(width(), 1);
    for (int step = lastStep(); step >= runner_.firstKnown(); step -= stride)
        steps.push_back(step);
    std::ranges::reverse(steps);
    return steps;
}

QString ChanceGraph::describe(int step) const {
    const NodeId node = runner_.nodes()[step];
    const Record& record = model_.record();
    QStringList lines{step == 0 ? tr("Start")
                                : tr("%1. %2")
                                      .arg(record.tree.moveNumber(node))
                                      .arg(Phrases::ply(record, record.tree.ply(node)))};
    for (int seat = 0; seat < record.spec.players && step >= runner_.firstKnown(); ++seat)
        lines.append(tr("%1: %2").arg(
            Phrases::name(record, seatAt(seat)),
            AnalysisText::standing(runner_.steps()[step].evaluation, seatAt(seat))));
    return lines.join(u'\n');
}

void ChanceGraph::goTo(int step) {
    if (step >= 0 && step <= lastStep())
        model_.view(runner_.nodes()[step]);
}

bool ChanceGraph::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::StyleChange)
        redraw();
    if (event->type() != QEvent::ToolTip || lastStep() < 0)
        return QWidget::event(event);
    const auto* const help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describe(stepAt(help->x()))), this);
    return true;
}

void ChanceGraph::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ChanceGraph::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        goTo(stepAt(event->position().x()));
}

void ChanceGraph::redraw() {
    picture_ = {};
    update();
}

void ChanceGraph::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio()) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(themeColours().window);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::Antialiasing);
        paintPicture(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    const QColor accent = BoardLook::of(model_.record().spec, *settings_).pointer();
    if (const int step = runner_.viewedStep(); step >= 0)
        painter.fillRect(qRound(xOf(step)) - 1, 2, 2, height() - 4, accent);
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
    }
}

void ChanceGraph::paintPicture(QPainter& painter) const {
    const BoardLook look = BoardLook::of(model_.record().spec, *settings_);
    const int players = model_.record().spec.players;
    // The board's own ground, on which its stones and inks are known to show.
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.ground());
    painter.drawRoundedRect(rect(), 8, 8);
    const qreal even = std::floor(plot().bottom() - plot().height() / players) + 0.5;
    painter.setPen(QPen(look.grid(), 1));
    painter.drawLine(QLineF(plot().left(), even, plot().right(), even));

    const std::vector<int> steps = drawnSteps();
    if (steps.empty())
        return;
    constexpr qreal badge = 14;
    if (players == 2) {
        paintStoneBadge(painter, {8, 7, badge, badge}, colourOf(Seat::First), look);
        paintStoneBadge(painter, {8, height() - 7 - badge, badge, badge}, colourOf(Seat::Second),
                        look);
        paintLead(painter, steps);
        paintLine(painter, steps, Seat::First, look.ink(), 0);
    }
    for (int index = 0; index < players && players > 2; ++index) {
        const Seat seat = seatAt(index);
        if (look.solid())
            paintLine(painter, steps, seat, look.ink(), 2);
        paintLine(painter, steps, seat, stoneColour(colourOf(seat), look), 0);
    }
    for (int index = 0; index < players && players > 2; ++index) {
        const Seat seat = seatAt(index);
        const QPointF label = pointOf(steps[steps.size() * index / (players + 1)], seat);
        paintStoneBadge(painter, {label.x() - badge / 2, label.y() - badge / 2, badge, badge},
                        colourOf(seat), look);
    }
    for (const int index : steps) {
        if (const review::Step& step = runner_.steps()[index]; step.blamed())
            paintGradeSign(painter, pointOf(index, players == 2 ? Seat::First : step.verdict->seat),
                           step.verdict->grade, look.ink());
    }
}

/// Fills the gap between the line and the middle with the leader's colour, solid where proved.
void ChanceGraph::paintLead(QPainter& painter, const std::vector<int>& steps) const {
    const BoardLook look = BoardLook::of(model_.record().spec, *settings_);
    const qreal middle = plot().center().y();
    const auto isProved = [this](int step) { return runner_.steps()[step].evaluation.proved; };
    painter.save();
    painter.setPen(Qt::NoPen);
    for (std::size_t from = 0, to = 0; from + 1 < steps.size(); from = to) {
        const auto solid = [&](std::size_t at) {
            return isProved(steps[at]) && isProved(steps[at + 1]);
        };
        QPolygonF area{{xOf(steps[from]), middle}, pointOf(steps[from], Seat::First)};
        while (to + 1 < steps.size() && solid(to) == solid(from))
            area.append(pointOf(steps[++to], Seat::First));
        area.append(QPointF(xOf(steps[to]), middle));
        for (const Seat seat : {Seat::First, Seat::Second}) {
            painter.setClipRect(QRectF(0, seat == Seat::First ? 0 : middle, width(), middle));
            painter.setOpacity(solid(from) ? 0.9 : 0.5);
            painter.setBrush(stoneColour(colourOf(seat), look));
            painter.drawPolygon(area);
        }
    }
    painter.restore();
}

/// A proof is a thick line and an estimate a thin one, which is dotted until it is refined.
void ChanceGraph::paintLine(QPainter& painter, const std::vector<int>& steps, Seat seat,
                            const QColor& ink, qreal casing) const {
    for (std::size_t at = 1; at < steps.size(); ++at) {
        const review::Step& step = runner_.steps()[steps[at]];
        const bool proved =
            step.evaluation.proved && runner_.steps()[steps[at - 1]].evaluation.proved;
        const bool rough = !step.verdict && !step.evaluation.proved;
        painter.setPen(QPen(ink, (proved ? 3.2 : 1.8) + casing, rough ? Qt::DotLine : Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(pointOf(steps[at - 1], seat), pointOf(steps[at], seat));
    }
}

} // namespace inarow

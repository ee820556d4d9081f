#include "ui/widgets/win_moment.hpp"

#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/theme.hpp"

#include <QEasingCurve>
#include <QPainter>
#include <QRandomGenerator>
#include <QtMath>

#include <algorithm>
#include <array>

namespace inarow {
namespace {

constexpr qreal momentSeconds = 2;
constexpr qreal confettiSeconds = 1.3;
/// The ripple takes this long to run along the row, however many stones it has.
constexpr qreal sweepSeconds = 0.32;

qreal shareOf(qreal seconds, qreal start, qreal length) {
    return std::clamp((seconds - start) / length, 0.0, 1.0);
}

qreal startOf(qsizetype index, qsizetype count) {
    return sweepSeconds * static_cast<qreal>(index) / static_cast<qreal>(count);
}

} // namespace

WinMoment::WinMoment(BoardWidget& board, const Settings& settings, Win win)
    : QWidget(&board), board_(board), win_(std::move(win)), moving_(settings.animates()) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFont(scaledFont(1.8));

    const qreal wait = std::chrono::duration<qreal>(board.timeToLand()).count();
    clock_.setParent(this);
    clock_.setStartValue(-wait);
    clock_.setEndValue(momentSeconds);
    clock_.setDuration(qRound(1000 * (wait + momentSeconds)));
    if (moving_)
        connect(&clock_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&clock_, &QVariantAnimation::finished, this, &QObject::deleteLater);
    connect(&board, &BoardWidget::cameraChanged, this, [this] { resize(board_.size()); });
    resize(board.size());
    show();
    clock_.start();
}

QList<QPointF> WinMoment::rowInView() const {
    QList<QPointF> centres;
    if (const std::optional<Row> row = winningRowOf(board_.position())) {
        for (const Cell cell : row->cells()) {
            const QPointF centre = board_.camera().centreOf(cell);
            if (board_.camera().viewport().contains(centre))
                centres << centre;
        }
    }
    return centres;
}

QRectF WinMoment::plaque() const {
    const BoardCamera& camera = board_.camera();
    const QRectF view = camera.viewport();
    const qreal height = fontMetrics().height() * 1.7;
    QRectF box(0, 0,
               std::min(fontMetrics().horizontalAdvance(win_.words) + 1.6 * height, view.width()),
               height);
    const QRectF shown = camera.boardRect() & view;
    const qreal reach = std::max(0.0, (shown.height() - height) / 2 - 10);
    const QList<QPointF> row = rowInView();
    // Beyond a cell and a half it is clear of the row, and nearer the middle is better.
    const auto clearance = [&](qreal offset) {
        qreal least = height / 2 + 1.5 * camera.cellSize();
        for (const QPointF centre : row)
            least = std::min(least, std::abs(shown.center().y() + offset - centre.y()));
        return least;
    };
    const std::array offsets{-reach / 2, reach / 2, -reach, reach};
    const qreal offset = *std::ranges::max_element(offsets, {}, clearance);
    box.moveCenter({view.center().x(), shown.center().y() + offset});
    return box;
}

void WinMoment::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal seconds = moving_ ? clock_.currentValue().toReal() : momentSeconds / 2;
    if (moving_ && seconds < confettiSeconds + sweepSeconds) {
        const QList<QPointF> row = rowInView();
        paintRipples(painter, row, seconds);
        if (win_.confetti)
            paintConfetti(painter, row.isEmpty() ? QList<QPointF>{plaque().center()} : row,
                          seconds);
    }
    paintPlaque(painter, seconds);
}

void WinMoment::paintRipples(QPainter& painter, const QList<QPointF>& row, qreal seconds) const {
    const qreal size = std::clamp(board_.camera().cellSize(), 20.0, 140.0);
    painter.setBrush(Qt::NoBrush);
    for (qsizetype index = 0; index < row.size(); ++index) {
        const qreal share = shareOf(seconds, startOf(index, row.size()), 0.5);
        if (share == 0 || share == 1)
            continue;
        const qreal radius = size * (0.45 + 0.45 * std::sqrt(share));
        painter.setOpacity(1 - share);
        painter.setPen(QPen(board_.look().glow(), size * 0.14 * (1 - share / 2)));
        painter.drawEllipse(row[index], radius, radius);
    }
}

void WinMoment::paintConfetti(QPainter& painter, const QList<QPointF>& sources,
                              qreal seconds) const {
    constexpr int pieces = 70;
    constexpr std::array<QRgb, 6> colours{0xF5B800, 0xF0563F, 0x27B97F,
                                          0x4DB4F5, 0xE673B5, 0xFF9124};
    const qreal scale = std::min(width(), height());
    QRandomGenerator random(1); // So each frame throws the same pieces.
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal angle = (random.generateDouble() - 0.5) * 0.9 * M_PI;
        const qreal speed = scale * (0.12 + 0.36 * random.generateDouble());
        const qreal spin = 1400 * (random.generateDouble() - 0.5);
        const qsizetype source = piece * sources.size() / pieces;
        const qreal age = shareOf(seconds, startOf(source, sources.size()), confettiSeconds);
        if (age == 0 || age == 1)
            continue;
        // The air soon stops the throw, and then the piece sinks.
        const qreal thrown = speed * (1 - std::exp(-5 * age));
        const qreal length = std::max(4.0, scale / 110);
        painter.save();
        painter.setOpacity(std::min(1.0, 3 * (1 - age)));
        painter.translate(
            sources[source] +
            QPointF(thrown * qSin(angle), 0.25 * scale * age * age - thrown * qCos(angle)));
        painter.rotate(spin * age + piece * 37);
        painter.fillRect(QRectF(-length, -length / 2, 2 * length, length),
                         QColor(colours.at(piece % colours.size())));
        painter.restore();
    }
}

void WinMoment::paintPlaque(QPainter& painter, qreal seconds) const {
    constexpr qreal fade = 0.3;
    const qreal arrived = shareOf(seconds, 0.1, fade);
    const qreal scale = 0.7 + 0.3 * QEasingCurve(QEasingCurve::OutBack).valueForProgress(arrived);
    QRectF box = plaque();
    painter.setOpacity(std::min(2 * arrived, 1 - shareOf(seconds, momentSeconds - fade, fade)));
    painter.translate(box.center());
    painter.scale(scale, scale);
    box.moveCenter({});

    const qreal height = box.height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawRoundedRect(box.adjusted(-2, 1, 2, 5), height / 2 + 2, height / 2 + 2);
    painter.setPen(QPen(board_.look().glow(), 3));
    painter.setBrush(themeColours().panel);
    painter.drawRoundedRect(box, height / 2, height / 2);
    paintStoneBadge(painter,
                    {box.topLeft() + QPointF(0.24, 0.17) * height, QSizeF(0.66, 0.66) * height},
                    win_.winner, board_.look());
    const QRectF line = box.adjusted(1.08 * height, 0, -0.4 * height, 0);
    painter.setPen(themeColours().text);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(win_.words, Qt::ElideMiddle, qFloor(line.width())));
}

} // namespace inarow

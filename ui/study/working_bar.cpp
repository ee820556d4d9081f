#include "ui/study/working_bar.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/theme.hpp"

#include <QPainter>
#include <QPainterPath>

namespace inarow {

WorkingBar::WorkingBar(const Settings& settings, QWidget* parent)
    : QProgressBar(parent), settings_(settings) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&frames_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void WorkingBar::setWorking(bool working) {
    if (!working) {
        frames_.stop();
    } else if (!frames_.isActive()) {
        taken_.start();
        frames_.start(settings_.animates() ? 60 : 250);
    }
}

void WorkingBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr int thickness = 8;
    constexpr int period = 14;
    const ThemeColours& colours = themeColours();
    const qint64 taken = taken_.isValid() ? taken_.elapsed() : 0;
    const QString time = Phrases::time(Milliseconds(taken / 1000 * 1000));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.quiet);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, time);

    const int words = fontMetrics().horizontalAdvance(u'0') * static_cast<int>(time.size() + 1);
    const QRectF track(0, (height() - thickness) / 2.0, width() - words, thickness);
    QPainterPath outline;
    outline.addRoundedRect(track, thickness / 2.0, thickness / 2.0);
    const auto stripes = [&](const QColor& one, const QColor& other) {
        const int shift = settings_.animates() ? static_cast<int>(taken / 60 % period) : 0;
        QLinearGradient gradient(shift, 0, shift + period / 2.0, period / 2.0);
        gradient.setSpread(QGradient::RepeatSpread);
        gradient.setStops({{0, one}, {0.4, one}, {0.5, other}, {0.9, other}, {1, one}});
        return gradient;
    };
    painter.fillPath(outline, stripes(colours.line, colours.faint));
    if (maximum() > 0) {
        painter.setClipRect(0, 0, qRound(track.width() * value() / maximum()), height());
        painter.fillPath(outline, stripes(colours.accent, colours.accent.darker(130)));
    }
}

} // namespace inarow

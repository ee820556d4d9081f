#include "ui/learn/puzzle_scores.hpp"

#include "app/progress/profile.hpp"
#include "ui/learn/parts.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/tick.hpp"

#include <QGridLayout>
#include <QPainter>

#include <cstdlib>

namespace inarow {

/// The last seven days, with a tick for each whose puzzle was solved.
class StreakDays : public QWidget {
public:
    static constexpr int week = 7;

    void display(const QList<QDate>& solved, QDate today) {
        solved_ = solved;
        today_ = today;
        update();
    }

    QSize sizeHint() const override { return withFont({week * 24, 26}); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const ThemeColours& colours = themeColours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(scaledFont(0.85, QFont::Normal));
        const qreal radius = withFont(11);
        for (int index = 0; index < week; ++index) {
            const QDate day = today_.addDays(index + 1 - week);
            const QPointF centre(radius + 1 + index * (width() - 2 * radius - 2) / (week - 1),
                                 height() / 2.0);
            if (solved_.contains(day)) {
                paintTick(painter, centre);
                continue;
            }
            painter.setPen(day == today_ ? QPen(colours.accent, 1.5) : QPen(Qt::NoPen));
            painter.setBrush(day == today_ ? colours.tint : colours.hover);
            painter.drawEllipse(centre, radius, radius);
            painter.setPen(colours.quiet);
            painter.drawText(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius),
                             Qt::AlignCenter,
                             locale().standaloneDayName(day.dayOfWeek(), QLocale::NarrowFormat));
        }
    }

private:
    QList<QDate> solved_;
    QDate today_;
};

namespace {

QLabel* makeFigure(const char* name, qreal scale) {
    auto* const figure = new QLabel;
    figure->setObjectName(name);
    figure->setFont(scaledFont(scale));
    return figure;
}

} // namespace

PuzzleScores::PuzzleScores()
    : rating_(makeFigure("puzzleRating", 1.9)), gain_(makeFigure("ratingGain", 1)),
      streak_(makeFigure("streak", 1.9)), days_(new StreakDays) {
    gain_->setProperty("tag", true);
    gain_->setIndent(0);
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->addWidget(makeQuietText(tr("Puzzle rating")), 0, 0, 1, 2);
    grid->addWidget(rating_, 1, 0);
    grid->addWidget(gain_, 1, 1, Qt::AlignLeft | Qt::AlignVCenter);
    //: The number of days in a row on which the daily puzzle was solved.
    QLabel* const streak = makeQuietText(tr("Streak"));
    streak->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    grid->addWidget(streak, 0, 2);
    grid->addWidget(streak_, 1, 2, Qt::AlignRight);
    grid->setRowMinimumHeight(2, 6);
    grid->addWidget(days_, 3, 0, 1, 3);
    grid->setColumnStretch(1, 1);
}

void PuzzleScores::display(const Profile& profile, QDate today, int gain) {
    const QString rating = QString::number(profile.puzzleRating.rounded());
    if (gain != 0 && rating != rating_->text())
        announce(*this, tr("Your puzzle rating is now %1.").arg(rating));
    rating_->setText(rating);
    gain_->setText((gain < 0 ? QStringLiteral("−%1") : QStringLiteral("+%1")).arg(std::abs(gain)));
    gain_->setVisible(gain != 0);
    streak_->setText(QString::number(profile.streak(today)));
    days_->display(profile.dailyPuzzles, today);
}

} // namespace inarow

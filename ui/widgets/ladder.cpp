#include "ui/widgets/ladder.hpp"

#include "app/model/characters.hpp"
#include "app/model/phrases.hpp"
#include "ui/widgets/face.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/tick.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace inarow {

class Rung : public QPushButton {
public:
    explicit Rung(int level) : QPushButton(Character::at(level).name), level_(level) {
        setObjectName(QStringLiteral("rung%1").arg(level));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    }

    void setState(bool beaten, bool even) {
        beaten_ = beaten;
        even_ = even;
        QStringList words{Character::at(level_).line};
        if (beaten)
            words << Ladder::tr("You have won against this opponent.");
        if (even)
            words << Ladder::tr("An even game for you.");
        setToolTip(Phrases::paragraph(words));
        setAccessibleDescription(Phrases::level(level_) + u'\n' + toolTip());
        update();
    }

    QSize sizeHint() const override {
        return {std::max(withFont(44), fontMetrics().horizontalAdvance(text())) + 8,
                withFont(56) + 2 * fontMetrics().height() + 16};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const ThemeColours& colours = themeColours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours.accent, 2) : QPen(Qt::NoPen));
        if (even_ || underMouse())
            painter.setBrush(underMouse() ? colours.hover : colours.tint);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);

        const int side = std::min(withFont(56), width() - 8);
        const QRect face((width() - side) / 2, 7 + (withFont(56) - side) / 2, side, side);
        faceIcon(level_).paint(&painter, face);
        if (beaten_)
            paintTick(painter, QPointF(face.bottomRight()) - QPointF(6, 6));

        const int line = fontMetrics().height();
        const QRect words(0, withFont(56) + 10, width(), line);
        painter.setPen(colours.text);
        painter.drawText(words, Qt::AlignCenter, text());
        painter.setPen(even_ ? colours.accent : colours.quiet);
        painter.drawText(words.translated(0, line), Qt::AlignCenter,
                         QString::number(levelRating(level_).rounded()));
    }

private:
    int level_;
    bool beaten_ = false;
    bool even_ = false;
};

Ladder::Ladder(const Progress& progress, QWidget* parent) : QWidget(parent), progress_(progress) {
    setAccessibleName(tr("Opponents"));
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (int level = 1; level <= topLevel; ++level) {
        rungs_.append(new Rung(level));
        row->addWidget(rungs_.last(), 1);
        connect(rungs_.last(), &QPushButton::clicked, this, [this, level] { emit chosen(level); });
    }
    connect(&progress, &Progress::changed, this, &Ladder::refresh);
    refresh();
}

void Ladder::setGame(const GameSpec& spec) {
    spec_ = spec;
    refresh();
}

void Ladder::refresh() {
    const Profile& profile = progress_.current();
    const QList<int> beaten = profile.standing(spec_).beaten;
    for (int level = 1; level <= topLevel; ++level)
        rungs_[level - 1]->setState(beaten.contains(level), level == profile.suggestedLevel(spec_));
}

} // namespace inarow

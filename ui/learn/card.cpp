#include "ui/learn/card.hpp"

#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/tick.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace inarow {
namespace {

constexpr int cardPadding = 10;
constexpr qreal cardRadius = 10;

QFont captionFont() {
    return scaledFont(0.92);
}

QFont cardTitleFont(Card::Shape shape) {
    return scaledFont(shape == Card::Shape::Tall ? 1.2 : 1.05);
}

} // namespace

Card::Card(Shape shape, const QString& name) : shape_(shape) {
    setObjectName(name);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored,
                  shape == Shape::Tall ? QSizePolicy::MinimumExpanding : QSizePolicy::Fixed);
}

void Card::display(Content content) {
    content_ = std::move(content);
    //: What a screen reader calls a card: its caption, such as "Lesson 3", and its title.
    const QString name = tr("%1: %2").arg(content_.caption, content_.title);
    //: %1 is a lesson or a puzzle.
    setAccessibleName(content_.done ? tr("%1, done").arg(name) : name);
    setAccessibleDescription(content_.detail);
    update();
}

int Card::wordsHeight() const {
    return QFontMetrics(captionFont()).height() + QFontMetrics(cardTitleFont(shape_)).height() +
           (shape_ == Shape::Tall ? fontMetrics().height() + 2 : 1);
}

QSize Card::sizeHint() const {
    const int words = wordsHeight() + 2 * cardPadding;
    if (shape_ == Shape::Tall)
        return {withFont(160), words + 56};
    const int side = words + 22;
    const int title = QFontMetrics(cardTitleFont(shape_)).horizontalAdvance(content_.title);
    return {side + title + 2 * cardPadding + 6, side};
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours& colours = themeColours();
    const QRectF whole = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(whole, cardRadius, cardRadius);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, isDown() ? colours.hover : colours.panel);

    QRectF picture = rect();
    QRectF words = whole.adjusted(cardPadding + 2, 0, -cardPadding, 0);
    if (shape_ == Shape::Tall) {
        picture.setHeight(height() - wordsHeight() - 2 * cardPadding);
        words.setTop(picture.bottom());
    } else {
        picture.setWidth(height());
        words.setLeft(picture.right() + cardPadding + 2);
    }
    if (content_.picture) {
        painter.save();
        painter.setClipRect(picture);
        painter.fillPath(outline, colours.tint);
        painter.setClipPath(outline, Qt::IntersectClip);
        content_.picture(painter, picture);
        painter.restore();
    }
    paintWords(painter, words);
    if (content_.done)
        paintTick(painter, whole.topRight() + QPointF(-1, 1) * withFont(16));

    const bool ringed = hasFocus();
    const qreal inset = ringed ? 0.5 : 0;
    painter.setPen(QPen(ringed || underMouse() ? colours.accent : colours.line, ringed ? 2 : 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(whole.adjusted(inset, inset, -inset, -inset), cardRadius, cardRadius);
}

void Card::paintWords(QPainter& painter, QRectF box) const {
    const ThemeColours& colours = themeColours();
    box.setTop(box.center().y() - wordsHeight() / 2.0);
    const auto write = [&](const QString& text, const QFont& font, const QColor& ink) {
        const QFontMetrics metrics(font);
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(box, Qt::TextSingleLine,
                         metrics.elidedText(text, Qt::ElideRight, qRound(box.width())));
        box.setTop(box.top() + metrics.height() + 1);
    };
    write(content_.caption, captionFont(), colours.accent);
    write(content_.title, cardTitleFont(shape_), colours.text);
    if (shape_ == Shape::Tall)
        write(content_.detail, font(), colours.quiet);
}

// The words may have been shortened.
bool Card::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QPushButton::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       plainToolTip(content_.title) + plainToolTip(content_.detail), this);
    return true;
}

} // namespace inarow

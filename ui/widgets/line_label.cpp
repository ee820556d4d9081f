#include "ui/widgets/line_label.hpp"

#include "ui/widgets/theme.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace inarow {

LineLabel::LineLabel(Ink ink, QWidget* parent) : QLabel(parent), ink_(ink) {
    setTextFormat(Qt::PlainText);
}

void LineLabel::setInk(Ink ink) {
    if (std::exchange(ink_, ink) != ink)
        update();
}

void LineLabel::setEmphasis(qreal scale, QFont::Weight weight) {
    QFont emphatic;
    emphatic.setPointSizeF(emphatic.pointSizeF() * scale);
    emphatic.setWeight(weight);
    setFont(emphatic);
}

QSize LineLabel::minimumSizeHint() const {
    return {0, fontMetrics().height()};
}

std::optional<LineLabel::Fit> LineLabel::fitting() const {
    if (QLabel::sizeHint().width() <= width() || text().isEmpty())
        return Fit{font(), Qt::TextSingleLine};
    const QRect room = contentsRect();
    for (const Qt::TextFlag wrapping : {Qt::TextSingleLine, Qt::TextWordWrap}) {
        for (const qreal scale : {1.0, 0.92, 0.84}) {
            QFont smaller = font();
            smaller.setPointSizeF(fontInfo().pointSizeF() * scale);
            const QSize size = QFontMetrics(smaller).boundingRect(room, wrapping, text()).size();
            if (size.width() <= room.width() &&
                (wrapping == Qt::TextSingleLine || size.height() <= room.height()))
                return Fit{smaller, wrapping};
        }
    }
    return std::nullopt;
}

void LineLabel::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    painter.setPen(
        std::array{colours.text, colours.quiet, colours.danger}.at(static_cast<int>(ink_)));
    const std::optional<Fit> fit = fitting();
    painter.setFont(fit ? fit->font : font());
    painter.drawText(
        contentsRect(),
        static_cast<int>(QStyle::visualAlignment(layoutDirection(), alignment())) |
            (fit ? fit->wrapping : Qt::TextSingleLine),
        fit ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

bool LineLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !isCutShort())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

QLabel* makeParagraph(const QString& text) {
    auto* const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace inarow

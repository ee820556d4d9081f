#include "ui/widgets/banner.hpp"

#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/stone_badge.hpp"

#include <QAction>
#include <QPushButton>
#include <QStyle>
#include <QTextLayout>

namespace inarow {
namespace {

constexpr int margin = 6;
constexpr int gap = 10;

/// How much of the text goes on a line this wide.
qsizetype firstLineOf(const QString& text, const QFont& font, int width) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(width);
    return line.textLength();
}

} // namespace

Banner::Banner(QWidget* parent)
    : QWidget(parent), badge_(new StoneBadge(28)), state_(new QLabel(this)),
      headline_(new LineLabel(LineLabel::Ink::Normal, this)),
      overflow_(new LineLabel(LineLabel::Ink::Quiet, this)),
      detail_(new LineLabel(LineLabel::Ink::Quiet, this)) {
    badge_->setParent(this);
    headline_->setEmphasis(1.3, QFont::DemiBold);
    overflow_->hide();
    state_->setObjectName("boardState");
    state_->setProperty("tag", true);
    state_->setTextFormat(Qt::PlainText);
    state_->setIndent(0);
    state_->hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize Banner::sizeHint() const {
    return {400, headline_->fontMetrics().height() + detail_->fontMetrics().height() + 8};
}

QSize Banner::minimumSizeHint() const {
    return {0, sizeHint().height()};
}

void Banner::display(const Content& content, const BoardLook& look) {
    const bool sameButtons =
        content.actions == content_.actions && content.leading == content_.leading;
    content_ = content;
    badge_->setStone(content.stone, look);
    badge_->setVisible(content.stone != Colour::None);
    state_->setText(content.state);
    headline_->setText(content.headline);
    for (LineLabel* const line : {overflow_, detail_})
        line->setInk(content.warning ? LineLabel::Ink::Danger : LineLabel::Ink::Quiet);
    if (!sameButtons)
        makeButtons();
    arrange();
    tell({});
}

// One move changes the banner several times over, and only the outcome is worth hearing.
void Banner::tell(const QString& news) {
    if (!screenReaderListens())
        return;
    if (news_.isEmpty())
        QMetaObject::invokeMethod(this, &Banner::announceNews, Qt::QueuedConnection);
    news_.append(news);
}

void Banner::announceNews() {
    QStringList parts = std::exchange(news_, {});
    if (std::exchange(toldHeadline_, content_.headline) != content_.headline)
        parts.append(content_.headline);
    if (std::exchange(toldDetail_, content_.detail) != content_.detail)
        parts.append(content_.detail);
    if (std::exchange(toldState_, content_.state) != content_.state)
        parts.append(content_.state);
    parts.removeAll(QString());
    parts.removeDuplicates();
    for (QString& part : parts) {
        if (!part.back().isPunct() || part.back() == u')')
            part += u'.';
    }
    if (isVisible())
        announce(*this, parts.join(u' '));
}

void Banner::makeButtons() {
    for (const Button& old : std::exchange(buttons_, {})) {
        old.widget->hide();
        old.widget->deleteLater(); // It may be the one whose click led here.
    }
    for (QAction* const action : content_.actions) {
        auto* const button = new QPushButton(action->iconText(), this);
        button->setObjectName(action->objectName());
        button->setProperty("primary", content_.leading && action == content_.actions.first());
        button->setAutoDefault(true);
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, this, [this, action] {
            emit acted();
            action->trigger();
        });
        buttons_.push_back({button, button->sizeHint()});
        button->show();
    }
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

// The height is fixed, so words that need room get it from the buttons, which drop to the second
// line, and then from the headline.
void Banner::arrange() {
    badge_->move(margin, (height() - badge_->height()) / 2);
    const int left = margin + (badge_->isHidden() ? 0 : badge_->width() + gap);
    int beside = width() - left;
    for (const Button& button : buttons_)
        beside -= button.size.width() + margin;

    detail_->setText(content_.detail);
    const bool overflows =
        (content_.warning || content_.remark) && detail_->sizeHint().width() > beside;
    const bool tagged = !content_.state.isEmpty() && !overflows;
    const QSize tag = state_->sizeHint();
    const int indent = tagged ? tag.width() + margin : 0;
    const bool low =
        !buttons_.empty() && (overflows || indent + headline_->sizeHint().width() > beside);
    const int across = low ? width() - left : beside;
    if (overflows) {
        const qsizetype length = firstLineOf(content_.detail, overflow_->font(), across - margin);
        overflow_->setText(content_.detail.first(length).trimmed());
        detail_->setText(content_.detail.sliced(length));
    }
    overflow_->setVisible(overflows);
    headline_->setVisible(!overflows);
    detail_->setVisible(!detail_->text().isEmpty());

    LineLabel* const first = overflows ? overflow_ : headline_;
    const int upper = first->fontMetrics().height();
    const int lower = detail_->isHidden() ? 0 : detail_->fontMetrics().height();
    const int top = low ? 0 : (height() - upper - lower) / 2;
    state_->setVisible(tagged);
    state_->setGeometry({{left, top + (upper - tag.height()) / 2}, tag});
    first->setGeometry(left + indent, top, across - indent, upper);
    detail_->setGeometry(left, top + upper, std::max(beside, 0), low ? height() - upper : lower);
    placeButtons(low ? headline_->fontMetrics().height() + 1 : 0);
}

void Banner::placeButtons(int top) {
    const bool compact = top > 0;
    int right = width();
    for (auto index = std::ssize(buttons_) - 1; index >= 0; --index) {
        const auto& button = buttons_[index];
        QPushButton* const widget = button.widget;
        if (widget->property("compact").toBool() != compact) {
            widget->setProperty("compact", compact);
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
        }
        const QSize size = button.size.boundedTo({width(), height() - top});
        widget->setGeometry({{right - size.width(), (top + height() - size.height()) / 2}, size});
        right -= size.width() + margin;
    }
}

} // namespace inarow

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
    QTextOption words;
    words.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(words);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(width);
    return line.textLength();
}

} // namespace

Banner::Banner(QWidget* parent)
    : QWidget(parent), badge_(new StoneBadge(28)), state_(new QLabel(this)),
      headline_(new LineLabel(LineLabel::Ink::Normal, this)) {
    badge_->setParent(this);
    headline_->setEmphasis(1.3, QFont::DemiBold);
    for (LineLabel*& line : detail_) {
        line = new LineLabel(LineLabel::Ink::Quiet, this);
        line->hide();
    }
    state_->setObjectName("boardState");
    state_->setProperty("tag", true);
    state_->setTextFormat(Qt::PlainText);
    state_->setIndent(0);
    state_->hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize Banner::sizeHint() const {
    return {400, headline_->fontMetrics().height() + detailLines_ * fontMetrics().height() + 8};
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
    for (LineLabel* const line : detail_)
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
        if (action->iconText().toInt() > 0) {
            button->setProperty("narrow", true);
            button->setAccessibleName(action->text());
        }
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
    constexpr int lettersOnALongLine = 100;
    const int lines = width() < lettersOnALongLine * fontMetrics().averageCharWidth() ? 2 : 1;
    if (std::exchange(detailLines_, lines) != lines)
        updateGeometry();
    arrange();
}

int Banner::textLeft() const {
    return margin + (badge_->isHidden() ? 0 : badge_->width() + gap);
}

int Banner::tagWidth() const {
    return content_.state.isEmpty() ? 0 : state_->sizeHint().width() + margin;
}

Banner::Arrangement Banner::tryArrangement(Buttons buttons, bool headline) const {
    const int across = width() - textLeft();
    int beside = across;
    for (const Button& button : buttons_)
        beside = std::max(0, beside - button.size.width() - margin);
    const auto widthOf = [&](int line) {
        const int shared = buttons == Buttons::OnFirstLine ? 0 : detailLines_;
        return buttons == Buttons::BesideAll || line == shared ? beside : across;
    };

    Arrangement plan{buttons, headline, widthOf(0) - tagWidth()};
    plan.fits = !headline || headline_->sizeHint().width() <= plan.headlineWidth;
    QString rest = content_.detail;
    for (int line = headline ? 1 : 0; !rest.isEmpty(); ++line) {
        const int room = widthOf(line);
        const bool whole = fontMetrics().size(Qt::TextSingleLine, rest).width() <= room;
        const bool last = line == detailLines_;
        const qsizetype length =
            whole || last ? rest.size() : firstLineOf(rest, font(), room - margin);
        plan.detail.emplace_back(rest.first(length).trimmed(), room);
        plan.fits = plan.fits && (whole || !last);
        rest = rest.sliced(length);
    }
    return plan;
}

// The height is fixed, so words that need room get it from the buttons, which shrink to one line,
// and then from the headline.
Banner::Arrangement Banner::bestArrangement() const {
    const bool urgent = content_.warning || content_.remark;
    for (const bool headline : {true, !urgent}) {
        for (const Buttons buttons :
             {Buttons::BesideAll, Buttons::OnFirstLine, Buttons::OnLastLine}) {
            if (Arrangement plan = tryArrangement(buttons, headline); plan.fits)
                return plan;
        }
    }
    return tryArrangement(Buttons::OnLastLine, !urgent);
}

void Banner::arrange() {
    badge_->move(margin, (height() - badge_->height()) / 2);
    const Arrangement plan = bestArrangement();
    const int left = textLeft();
    const int upper = plan.headline ? headline_->fontMetrics().height() : 0;
    const int line = fontMetrics().height();
    const bool centred = plan.buttons == Buttons::BesideAll || buttons_.empty();
    const int top =
        centred ? (height() - upper - static_cast<int>(plan.detail.size()) * line) / 2 : 0;

    const QSize tag = state_->sizeHint();
    state_->setVisible(plan.headline && !content_.state.isEmpty());
    state_->setGeometry({{left, top + (upper - tag.height()) / 2}, tag});
    headline_->setVisible(plan.headline);
    headline_->setGeometry(left + tagWidth(), top, plan.headlineWidth, upper);
    // Buttons are taller than the line that they share.
    const int below = !centred && plan.buttons == Buttons::OnFirstLine
                          ? height() - (detailLines_ + int{!plan.headline}) * line
                          : top + upper;
    for (int index = 0; index < std::ssize(detail_); ++index) {
        LineLabel* const label = detail_.at(index);
        label->setVisible(index < std::ssize(plan.detail));
        if (label->isHidden())
            continue;
        label->setText(plan.detail[index].first);
        label->setGeometry(left, below + index * line, plan.detail[index].second, line);
    }
    placeButtons(plan.buttons);
}

void Banner::placeButtons(Buttons place) {
    const bool compact = place != Buttons::BesideAll;
    const int room = compact ? fontMetrics().height() + 7 : height();
    const int top = place == Buttons::OnLastLine ? height() - room : 0;
    int right = width();
    for (auto index = std::ssize(buttons_) - 1; index >= 0; --index) {
        const auto& button = buttons_[index];
        QPushButton* const widget = button.widget;
        if (widget->property("compact").toBool() != compact) {
            widget->setProperty("compact", compact);
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
        }
        const QSize size = button.size.boundedTo({width(), room});
        widget->setGeometry({{right - size.width(), top + (room - size.height()) / 2}, size});
        right -= size.width() + margin;
    }
}

} // namespace inarow

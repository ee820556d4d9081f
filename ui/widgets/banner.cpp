#include "banner.hpp"

#include "line_label.hpp"
#include "screen_reader.hpp"
#include "stone_badge.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace inarow {

Banner::Banner(QWidget* parent)
    : QWidget(parent), badge_(new StoneBadge(28)), headline_(new LineLabel),
      detail_(new LineLabel(LineLabel::Ink::Quiet)), buttons_(new QHBoxLayout) {
    headline_->setEmphasis(1.3, QFont::DemiBold);
    headline_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    detail_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* const words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(headline_);
    words->addWidget(detail_);
    words->addStretch();
    buttons_->setSpacing(6);

    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(badge_);
    layout->addLayout(words, 1);
    layout->addLayout(buttons_);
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
    headline_->setText(content.headline);
    detail_->setText(content.detail);
    detail_->setVisible(!content.detail.isEmpty());
    detail_->setInk(content.warning ? LineLabel::Ink::Danger : LineLabel::Ink::Quiet);
    if (!sameButtons)
        makeButtons();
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
    while (const std::unique_ptr<QLayoutItem> item{buttons_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // It may be the one whose click led here.
    }
    for (QAction* const action : content_.actions) {
        auto* const button = new QPushButton(action->iconText(), this);
        button->setObjectName(action->objectName());
        button->setProperty("primary", content_.leading && action == content_.actions.first());
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this, action] {
            emit acted();
            action->trigger();
        });
        buttons_->addWidget(button);
        button->show();
    }
}

} // namespace inarow

#include "ui/files/notices.hpp"

#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

namespace inarow {

Notice::Notice()
    : text_(makeParagraph()), progress_(new QProgressBar), choices_(new QPushButton),
      button_(new QPushButton) {
    // A long path must not push the window wider.
    text_->setMinimumWidth(1);
    progress_->setTextVisible(false);
    progress_->setFixedSize(160, 6);
    for (QPushButton* const button : {choices_, button_}) {
        button->setProperty("compact", true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true);
    }
    connect(button_, &QPushButton::clicked, this,
            [this] { action_ != nullptr ? action_->trigger() : hide(); });

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(12);
    row->addWidget(text_, 1);
    row->addWidget(progress_);
    row->addWidget(choices_);
    row->addWidget(button_);
    progress_->hide();
}

void Notice::display(const QString& whole, bool alarming, QAction* action) {
    // It may quote a file, at any length.
    constexpr qsizetype longest = 1200;
    const QString text =
        whole.size() <= longest ? whole : whole.left(longest / 2) + u'…' + whole.right(longest / 2);
    const bool repeated = text == text_->text();
    action_ = action;
    choices_->hide();
    text_->setText(text);
    button_->setText(action != nullptr ? action->text().remove('&') : tr("Dismiss"));
    button_->setObjectName(action != nullptr ? action->objectName() : "dismiss");
    setAccessibleName(text);
    setProperty("notice", alarming ? "alarm" : "remark");
    style()->unpolish(this);
    style()->polish(this);
    if (isHidden() || !repeated)
        announce(*this, text);
    show();
}

void Notice::offer(QMenu& menu) {
    choices_->setText(menu.title());
    choices_->setMenu(&menu);
    choices_->show();
}

void Notice::setProgress(int percent) {
    progress_->setValue(percent);
    progress_->show();
}

QString Notice::text() const {
    return text_->text();
}

Notice& Notices::on(Topic topic) {
    static constexpr std::array names{"savingNotice", "settingsNotice", "readingNotice", "report",
                                      "writingNotice"};
    const auto index = static_cast<std::size_t>(topic);
    Notice*& notice = notices_.at(index);
    if (notice == nullptr) {
        notice = new Notice;
        notice->setObjectName(names.at(index));
        notice->hide();
        window_.addNotice(notice);
    }
    return *notice;
}

void Notices::withdraw(Topic topic) {
    if (Notice* const notice = notices_.at(static_cast<std::size_t>(topic)))
        notice->hide();
}

} // namespace inarow

#include "ui/online/chat_page.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>

namespace inarow {

ChatPage::ChatPage(net::Client& client, QTabWidget& pages)
    : pages_(pages), lines_(new QPlainTextEdit), entry_(new QLineEdit) {
    lines_->setObjectName("chatLines");
    lines_->setAccessibleName(tr("Chat"));
    lines_->setReadOnly(true);
    lines_->setUndoRedoEnabled(false);
    lines_->setMaximumBlockCount(1000);
    entry_->setObjectName("chatEntry");
    entry_->setAccessibleName(tr("Your message"));
    entry_->setPlaceholderText(tr("Say something"));
    entry_->setMaxLength(net::maxChatLength);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 4, 2, 2);
    layout->addWidget(lines_, 1);
    layout->addWidget(entry_);
    setFocusProxy(entry_);
    pages.addTab(this, tr("Chat"));

    // Otherwise the words would go to the board, which reads "c3" as a move.
    connect(&pages, &QTabWidget::tabBarClicked, this, [this](int index) {
        if (pages_.widget(index) == this) {
            pages_.setCurrentIndex(index);
            entry_->setFocus();
        }
    });
    connect(&client, &net::Client::chatted, this, &ChatPage::append);
    connect(&client, &net::Client::welcomed, this, [this] {
        lines_->clear();
        setUnread(0);
    });
    // With no connection the words stay in the box, to be sent later.
    connect(entry_, &QLineEdit::returnPressed, &client, [this, &client] {
        if (client.state() == net::Client::State::InRoom) {
            client.say(entry_->text());
            entry_->clear();
        }
    });
}

void ChatPage::append(const net::Chat& chat) {
    QScrollBar* const bar = lines_->verticalScrollBar();
    const bool atEnd = bar->value() == bar->maximum();
    // The mark comes first, so that no choice of name can hide it.
    const QString name = chat.name.isEmpty() ? tr("Guest") : Phrases::name(chat.name);
    const QString speaker = chat.watching ? tr("(watching) %1:").arg(name) : tr("%1:").arg(name);
    QTextCharFormat strong;
    strong.setFontWeight(QFont::DemiBold);

    QTextCursor end(lines_->document());
    end.movePosition(QTextCursor::End);
    if (!lines_->document()->isEmpty())
        end.insertBlock();
    end.insertText(speaker, strong);
    end.insertText(' ' + chat.text, {});
    if (atEnd)
        bar->setValue(bar->maximum());
    announce(pages_, speaker + ' ' + chat.text);
    setUnread(isVisible() ? 0 : unread_ + 1);
}

void ChatPage::setUnread(int count) {
    unread_ = count;
    pages_.setTabText(pages_.indexOf(this), count == 0 ? tr("Chat") : tr("Chat (%1)").arg(count));
}

void ChatPage::showEvent(QShowEvent* /*event*/) {
    setUnread(0);
}

} // namespace inarow

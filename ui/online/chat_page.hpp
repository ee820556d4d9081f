#pragma once

#include "app/client/client.hpp"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace inarow {

/// The room's chat, as a page of the side panel. Its tab counts the lines not yet seen.
class ChatPage : public QWidget {
    Q_OBJECT

public:
    ChatPage(net::Client& client, QTabWidget& pages);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void append(const net::Chat& chat);
    void setUnread(int count);

    QTabWidget& pages_;
    QPlainTextEdit* lines_;
    QLineEdit* entry_;
    int unread_ = 0;
};

} // namespace inarow

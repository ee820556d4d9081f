#pragma once

#include "app/client/client.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace inarow {

/// The strip across the top during an online game: how the connection stands, and the links.
/// The links are open to view until the seats are filled, and after that on request.
class RoomBar : public QWidget {
    Q_OBJECT

public:
    RoomBar(const net::Client& client, bool hosting);

    /// Shows the links as in the lobby, and says that the old ones no longer work.
    void showNewLinks();

signals:
    void leaveRequested();

private:
    struct LinkRow {
        QLabel* label;
        QLineEdit* link;
        QPushButton* copy;
    };

    LinkRow makeLinkRow(const char* name, const QString& label);
    void refresh();
    QString status() const;
    QString whoAmI() const;
    QString reach() const;

    const net::Client& client_;
    bool hosting_;
    bool linksAreNew_ = false;
    bool inLobby_ = false;
    QLabel* status_;
    QPushButton* showLinks_;
    QPushButton* leave_;
    QWidget* links_;
    LinkRow play_;
    LinkRow watch_;
    QLabel* reach_;
};

} // namespace inarow

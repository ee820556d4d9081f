#pragma once

#include "app/net/messages.hpp"
#include "ui/widgets/new_game_dialog.hpp"

#include <QHostAddress>
#include <QUrl>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace inarow {

/// The new-game dialog, with seats for guests and a choice of who can reach them.
class HostDialog : public NewGameDialog {
    Q_OBJECT

public:
    /// The address is this computer's on its network, if it has one.
    HostDialog(const Settings& settings, std::optional<QHostAddress> networkAddress,
               QWidget* parent = nullptr);

    net::RoomSettings roomSettings() const;
    /// An address of this computer to listen on, or a server to make the room on.
    /// There is none while what was chosen cannot be used.
    std::variant<std::monostate, QHostAddress, QUrl> place() const;
    void accept() override;

private:
    void explainReach();

    std::optional<QHostAddress> networkAddress_;
    QComboBox* reach_;
    QLineEdit* server_;
    QCheckBox* allowHints_;
    QLabel* explanation_;
};

} // namespace inarow

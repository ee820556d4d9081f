#pragma once

#include "host.hpp"
#include "main_window.hpp"
#include "online_play.hpp"

namespace inarow {

/// Gives a window its ways into an online game, and the bar and the chat while it is in one.
class OnlineDesk : public QObject {
    Q_OBJECT

public:
    using AddressFinder = std::function<std::optional<QHostAddress>()>;

    OnlineDesk(MainWindow& window, Match& match, Settings& settings, net::OnlinePlay& play,
               AddressFinder networkAddress = net::localNetworkAddress);
    ~OnlineDesk() override;

private:
    void askToHost();
    void askToJoin();
    void showRoom();
    void removeRoom();

    MainWindow& window_;
    Settings& settings_;
    net::OnlinePlay& play_;
    AddressFinder networkAddress_;
    QPointer<QWidget> bar_;
    QPointer<QWidget> chat_;
};

} // namespace inarow

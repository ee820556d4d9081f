#pragma once

#include "app/client/host.hpp"
#include "app/client/online_play.hpp"
#include "ui/widgets/main_window.hpp"

#include <set>

namespace inarow {

/// Gives a window its ways into an online game, and the bar and the chat while it is in one.
class OnlineActions : public QObject {
    Q_OBJECT

public:
    using AddressFinder = std::function<std::optional<QHostAddress>()>;

    OnlineActions(MainWindow& window, GameController& controller, Settings& settings,
                  net::OnlinePlay& play, AddressFinder networkAddress = net::localNetworkAddress);
    ~OnlineActions() override;

private:
    void askToHost();
    void askToJoin();
    void showRoom();
    void leave();
    void withholdHints();
    void removeRoom();

    MainWindow& window_;
    GameController& controller_;
    Settings& settings_;
    net::OnlinePlay& play_;
    AddressFinder networkAddress_;
    QPointer<QWidget> bar_;
    QPointer<QWidget> chat_;
    /// The names of unfinished games in which a seat is held and hints are not allowed.
    std::set<std::string> gamesWithoutHints_;
};

} // namespace inarow

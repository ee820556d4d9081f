#include "ui/online/online_actions.hpp"

#include "app/model/phrases.hpp"
#include "ui/online/chat_page.hpp"
#include "ui/online/host_dialog.hpp"
#include "ui/online/join_dialog.hpp"
#include "ui/online/room_bar.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QTabWidget>

namespace inarow {

OnlineActions::OnlineActions(MainWindow& window, GameController& controller, Settings& settings,
                             net::OnlinePlay& play, AddressFinder networkAddress)
    : window_(window), controller_(controller), settings_(settings), play_(play),
      networkAddress_(std::move(networkAddress)) {
    QAction* const rejoin = makeAction(this, "rejoin", tr("&Back to the online game"), [this] {
        window_.leaveGuard().confirm([this] { play_.rejoin(); });
    });
    for (QAction* const action :
         {makeAction(this, "host", tr("&Host a game…"), [this] { askToHost(); }),
          makeAction(this, "joinGame", tr("&Join a game…"), [this] { askToJoin(); },
                     {tr("Ctrl+J")}),
          rejoin}) {
        action->setParent(&window);
        window.plug(MainWindow::Slot::Online, action);
    }

    PlayArea* const area = &window.playArea();
    connect(&play, &net::OnlinePlay::clientChanged, this, [this, rejoin] {
        rejoin->setEnabled(play_.client() == nullptr);
        showRoom();
    });
    connect(&play, &net::OnlinePlay::failed, area,
            [area](const QString& reason) { area->warn(reason); });
    connect(&play, &net::OnlinePlay::declined, area,
            [area, &controller](Seat seat, Offer::Kind kind) {
                if (controller.isHuman(seat))
                    return;
                area->remark((kind == Offer::Kind::Rematch ? tr("%1 would rather not play again.")
                                                           : tr("%1 would rather play on."))
                                 .arg(Phrases::name(controller.model().record(), seat)));
            });
    connect(&controller, &GameController::changed, this, &OnlineActions::withholdHints);
    connect(&controller, &GameController::refereeWanted, rejoin, &QAction::trigger,
            Qt::QueuedConnection);
    // A new game from the menu ends the online one, and a guest may not have meant that.
    connect(
        &play, &net::OnlinePlay::abandoned, area,
        [area](bool hosted) {
            area->remark(hosted ? tr("You have stopped hosting. The others are kept waiting until "
                                     "you go back, from the Game menu.")
                                : tr("You have left the online game. The Game menu leads back."));
        },
        Qt::QueuedConnection);
}

OnlineActions::~OnlineActions() {
    removeRoom();
}

void OnlineActions::askToHost() {
    auto* const dialog = new HostDialog(settings_, networkAddress_(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        window_.leaveGuard().confirm(
            [this, place = dialog->place(), room = dialog->roomSettings()] {
                if (const auto* const server = std::get_if<QUrl>(&place)) {
                    settings_.set(&Preferences::onlineServer, server->toString());
                    play_.create(room, *server);
                } else {
                    play_.host(room, std::get<QHostAddress>(place));
                }
            });
        settings_.set(&Preferences::lastChoices, dialog->choices());
    });
    dialog->open();
}

void OnlineActions::askToJoin() {
    auto* const dialog = new JoinDialog(settings_->onlineName, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings_.set(&Preferences::onlineName, dialog->name());
        const net::Invitation invitation = *dialog->invitation();
        const auto join = [this, invitation, name = dialog->name()] {
            play_.join(invitation, name);
        };
        play_.isIn(invitation) ? join() : window_.leaveGuard().confirm(join);
    });
    dialog->open();
}

void OnlineActions::showRoom() {
    removeRoom();
    window_.playArea().setFocus();
    net::Client* const client = play_.client();
    if (client == nullptr)
        return;
    if (play_.hosting())
        window_.leaveGuard().setWarning(
            {{tr("Stop hosting?"),
              tr("Another game stops the one that you are hosting. The others are kept waiting "
                 "until you go back, from the Game menu."),
              tr("Stop hosting")}});
    auto* const bar = new RoomBar(*client, play_.hosting());
    if (play_.moved())
        bar->showNewLinks();
    bar_ = bar;
    window_.addNotice(bar);
    chat_ = new ChatPage(*client, window_.sidePanel().pages());
    // Queued, because leaving deletes the button.
    connect(bar, &RoomBar::leaveRequested, this, &OnlineActions::leave, Qt::QueuedConnection);
    connect(client, &net::Client::changed, this, &OnlineActions::withholdHints);
    connect(client, &net::Client::refused, bar,
            [this](const net::Error& error) { window_.playArea().warn(error.sentence()); });
}

void OnlineActions::leave() {
    play_.leave();
    if (!controller_.hintsAllowed())
        window_.playArea().remark(tr("Your seat is held, so hints stay off in this game."));
}

// Whoever leaves a room still holds the seat, and so must not get the hints that it forbids.
void OnlineActions::withholdHints() {
    const net::Client* const client = play_.client();
    if (controller_.permissions().hints && gamesWithoutHints_.empty())
        return;
    const std::string name = net::gameName(controller_.model().record());
    if (controller_.permissions().hints) {
        if (gamesWithoutHints_.contains(name))
            controller_.setHintsAllowed(false);
    } else if (client != nullptr && client->roomState() != nullptr &&
               name.starts_with(net::gameNamePrefix(client->invitation().room))) {
        if (controller_.hintsAllowed() || client->state() == net::Client::State::Failed)
            gamesWithoutHints_.erase(name);
        else
            gamesWithoutHints_.insert(name);
    }
}

void OnlineActions::removeRoom() {
    window_.leaveGuard().setWarning({});
    delete bar_;
    delete chat_;
}

} // namespace inarow

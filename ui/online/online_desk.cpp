#include "online_desk.hpp"

#include "actions.hpp"
#include "chat_page.hpp"
#include "host_dialog.hpp"
#include "join_dialog.hpp"
#include "phrases.hpp"
#include "play_area.hpp"
#include "room_bar.hpp"
#include "side_panel.hpp"

#include <QTabWidget>

namespace inarow {

OnlineDesk::OnlineDesk(MainWindow& window, Match& match, Settings& settings, net::OnlinePlay& play,
                       AddressFinder networkAddress)
    : window_(window), settings_(settings), play_(play),
      networkAddress_(std::move(networkAddress)) {
    QAction* const rejoin =
        makeAction(this, "rejoin", tr("&Back to the online game"), [this] { play_.rejoin(); });
    for (QAction* const action :
         {makeAction(this, "host", tr("&Host a game…"), [this] { askToHost(); }),
          makeAction(this, "joinGame", tr("&Join a game…"), [this] { askToJoin(); },
                     {tr("Ctrl+J")}),
          rejoin}) {
        action->setParent(&window);
        window.plug(MainWindow::Slot::Online, action);
    }

    PlayArea* const area = &window.playArea();
    connect(&play, &net::OnlinePlay::guestChanged, this, [this, rejoin] {
        rejoin->setEnabled(play_.guest() == nullptr);
        showRoom();
    });
    connect(&play, &net::OnlinePlay::failed, area,
            [area](const QString& reason) { area->warn(reason); });
    connect(&play, &net::OnlinePlay::declined, area, [area, &match](Seat seat, Offer::Kind kind) {
        if (match.isHuman(seat))
            return;
        area->remark((kind == Offer::Kind::Rematch ? tr("%1 would rather not play again.")
                                                   : tr("%1 would rather play on."))
                         .arg(Phrases::name(match.model().record(), seat)));
    });
    // A new game from the menu ends the online one, and that may not have been meant.
    connect(
        &play, &net::OnlinePlay::abandoned, area,
        [area](bool hosted) {
            area->remark(hosted ? tr("You have stopped hosting. The others are kept waiting until "
                                     "you go back, from the Game menu.")
                                : tr("You have left the online game. The Game menu leads back."));
        },
        Qt::QueuedConnection);
}

OnlineDesk::~OnlineDesk() {
    removeRoom();
}

void OnlineDesk::askToHost() {
    auto* const dialog = new HostDialog(settings_, networkAddress_(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const auto place = dialog->place();
        if (const auto* const server = std::get_if<QUrl>(&place)) {
            settings_.set(&Preferences::onlineServer, server->toString());
            play_.create(dialog->terms(), *server);
        } else {
            play_.host(dialog->terms(), std::get<QHostAddress>(place));
        }
        settings_.set(&Preferences::lastChoices, dialog->choices());
    });
    dialog->open();
}

void OnlineDesk::askToJoin() {
    auto* const dialog = new JoinDialog(settings_->onlineName, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings_.set(&Preferences::onlineName, dialog->name());
        play_.join(*dialog->invitation(), dialog->name());
    });
    dialog->open();
}

void OnlineDesk::showRoom() {
    removeRoom();
    window_.playArea().setFocus();
    net::Guest* const guest = play_.guest();
    if (guest == nullptr)
        return;
    auto* const bar = new RoomBar(*guest, play_.hosting());
    if (play_.moved())
        bar->showNewLinks();
    bar_ = bar;
    window_.addNotice(bar);
    chat_ = new ChatPage(*guest, window_.sidePanel().pages());
    // Queued, because leaving deletes the button.
    connect(bar, &RoomBar::leaveRequested, &play_, &net::OnlinePlay::leave, Qt::QueuedConnection);
    connect(guest, &net::Guest::refused, bar,
            [this](const net::Error& error) { window_.playArea().warn(error.sentence()); });
}

void OnlineDesk::removeRoom() {
    delete bar_;
    delete chat_;
}

} // namespace inarow

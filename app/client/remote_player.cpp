#include "app/client/remote_player.hpp"

namespace inarow::net {

RemotePlayer::RemotePlayer(const Client& client) {
    connect(&client, &Client::played, this, [this](const Ply& ply) {
        // The controller would judge a pass afresh, so OnlineGame hands it over as the room's word.
        if (ticket_ && ply.seat == seat_ && ply.move != Move::pass())
            emit moved(*std::exchange(ticket_, {}), ply.move);
    });
}

void RemotePlayer::askForMove(const Request& request) {
    seat_ = request.seat;
    ticket_ = request.ticket;
}

void RemotePlayer::cancel() {
    ticket_.reset();
}

} // namespace inarow::net

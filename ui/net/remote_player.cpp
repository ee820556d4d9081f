#include "remote_player.hpp"

namespace inarow::net {

RemotePlayer::RemotePlayer(const Guest& guest) {
    connect(&guest, &Guest::played, this, [this](const Ply& ply) {
        if (ticket_ && ply.seat == seat_)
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

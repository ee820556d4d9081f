#include "remote_player.hpp"

namespace inarow::net {

RemotePlayer::RemotePlayer(const Guest& guest) {
    connect(&guest, &Guest::played, this, [this](const Ply& ply) {
        if (moveTicket_ && ply.seat == seat_)
            emit moved(*std::exchange(moveTicket_, {}), ply.move);
    });
    connect(&guest, &Guest::answeredDraw, this, [this](Seat seat, bool accepted) {
        if (drawTicket_ && seat == seat_)
            emit answeredDraw(*std::exchange(drawTicket_, {}), accepted);
    });
}

void RemotePlayer::askForMove(const Request& request) {
    cancel();
    seat_ = request.seat;
    moveTicket_ = request.ticket;
}

void RemotePlayer::askForDraw(const Request& request) {
    cancel();
    seat_ = request.seat;
    drawTicket_ = request.ticket;
}

void RemotePlayer::cancel() {
    moveTicket_.reset();
    drawTicket_.reset();
}

} // namespace inarow::net

#include "player.hpp"

#include <utility>

namespace inarow {

void HumanPlayer::askForMove(const Request& request) {
    cancel();
    moveTicket_ = request.ticket;
}

void HumanPlayer::askForDraw(const Request& request) {
    cancel();
    drawTicket_ = request.ticket;
}

void HumanPlayer::cancel() {
    moveTicket_.reset();
    drawTicket_.reset();
}

void HumanPlayer::play(Move move) {
    if (const std::optional<Ticket> ticket = std::exchange(moveTicket_, {}))
        emit moved(*ticket, move);
}

void HumanPlayer::answerDraw(bool accepted) {
    if (const std::optional<Ticket> ticket = std::exchange(drawTicket_, {}))
        emit answeredDraw(*ticket, accepted);
}

} // namespace inarow

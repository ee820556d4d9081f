#include "app/model/player.hpp"

#include <utility>

namespace inarow {

void HumanPlayer::play(Move move) {
    if (const std::optional<Ticket> ticket = std::exchange(ticket_, {}))
        emit moved(*ticket, move);
}

} // namespace inarow

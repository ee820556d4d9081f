#include "app/model/referee.hpp"

namespace inarow {

std::optional<Offer> Offer::passedOn(const Position& position) const {
    Seat next = to;
    do {
        next = seatAt((indexOf(next) + 1) % position.spec().players);
    } while (kind != Kind::Rematch && !position.isPlaying(position.colourOf(next)));
    return next == from ? std::nullopt : std::optional(Offer{from, next, kind});
}

} // namespace inarow

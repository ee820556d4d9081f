#include "app/model/seating.hpp"

namespace inarow {

Seating::~Seating() {
    withdraw();
}

template <typename Answer>
void Seating::relay(Player& player, void (Player::*heard)(Ticket, Answer),
                    void (Seating::*told)(Seat, Answer)) {
    connect(&player, heard, this, [this, told](Ticket ticket, Answer answer) {
        if (ticket == ticket_ && asked_)
            emit(this->*told)(*asked_, answer);
    });
}

void Seating::seat(Seat seat, std::unique_ptr<Player> player) {
    if (!player)
        player = std::make_unique<HumanPlayer>();
    relay(*player, &Player::moved, &Seating::moved);
    relay(*player, &Player::answeredDraw, &Seating::answeredDraw);
    relay(*player, &Player::failed, &Seating::failed);
    players_.at(indexOf(seat)) = std::move(player);
}

Ticket Seating::open(Seat seat) {
    withdraw();
    asked_ = seat;
    return ticket_;
}

void Seating::withdraw() {
    ticket_ = Ticket{static_cast<quint64>(ticket_) + 1};
    if (const std::optional<Seat> seat = std::exchange(asked_, {}))
        player(*seat).cancel();
}

} // namespace inarow

#pragma once

#include "app/model/referee.hpp"

namespace inarow {

/// Makes the player for a participant, or returns null for a person at this window.
using PlayerFactory = std::function<std::unique_ptr<Player>(const Participant&)>;

/// The player in each seat, and the one question that is open. Only the answer to that question is
/// passed on, so anything may happen to the game while a player thinks.
class Seating : public QObject {
    Q_OBJECT

public:
    ~Seating() override;

    /// With no player, a person at this window takes the seat. No question may be open.
    void seat(Seat seat, std::unique_ptr<Player> player);
    Player& player(Seat seat) const { return *players_.at(indexOf(seat)); }
    /// Null unless a person at this window has the seat.
    HumanPlayer* human(Seat seat) const { return qobject_cast<HumanPlayer*>(&player(seat)); }

    /// Opens a question to the seat, in place of any other.
    Ticket open(Seat seat);
    void withdraw();
    std::optional<Seat> asked() const { return asked_; }

signals:
    void moved(inarow::Seat seat, inarow::Move move);
    void answeredDraw(inarow::Seat seat, bool accepted);
    void failed(inarow::Seat seat, const QString& reason);

private:
    template <typename Answer>
    void relay(Player& player, void (Player::*heard)(Ticket, Answer),
               void (Seating::*told)(Seat, Answer));

    std::array<std::unique_ptr<Player>, maxPlayers> players_;
    Ticket ticket_{};
    std::optional<Seat> asked_;
};

} // namespace inarow

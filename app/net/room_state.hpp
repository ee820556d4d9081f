#pragma once

#include "app/net/messages.hpp"

#include <inarow/game.hpp>

namespace inarow::net {

/// What a room's events come to, and the judge of the next one. The room has one to check
/// its clients, and each client keeps one to check the room.
class RoomState {
public:
    explicit RoomState(const RoomSettings& settings);

    /// A room's history is judged as a record, in which a Renju pass may come early.
    std::optional<Error> check(const Event& event, Judging judging = Judging::Play) const;
    /// The event must pass check().
    void add(const Event& event);

    const RoomSettings& settings() const { return settings_; }
    const Game& game() const { return game_; }
    /// How many events there have been.
    int size() const { return size_; }
    /// What the next move, offer or answer must carry.
    int number() const { return number_; }
    int rematches() const { return rematches_; }
    const std::optional<Offer>& offer() const { return offer_; }

    /// The players that nobody has become yet. The game starts when there are none.
    Players vacant() const { return vacant_; }
    Seat seatOf(int player) const;
    int playerAt(Seat seat) const;

private:
    std::optional<Error> checkMove(Move move, Seat seat, Judging judging) const;
    std::optional<Error> checkOffer(const Event& event) const;
    bool isPlaying(Seat seat) const;
    /// Where a takeback for the seat leads: to just before its last turn.
    NodeId beforeLastTurn(Seat seat) const;

    void passOffer();
    void carryOut(const Offer& offer);
    void nextNumber();

    RoomSettings settings_;
    Game game_;
    Players vacant_;
    std::optional<Offer> offer_;
    /// Who has made each kind of offer since the last move. Once is enough.
    std::array<Players, 3> offered_{};
    int size_ = 0;
    int number_ = 1;
    int rematches_ = 0;
};

} // namespace inarow::net

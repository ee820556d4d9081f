#pragma once

#include "app/model/player.hpp"

namespace inarow {

/// Something that needs the consent of the others. It goes round the table, one seat at a time.
struct Offer {
    enum class Kind : std::uint8_t { Draw, Takeback, Rematch };

    Seat from = Seat::First;
    /// Who has to answer now.
    Seat to = Seat::First;
    Kind kind = Kind::Draw;

    /// What it is once that seat has accepted, or nothing when it is back where it began, and so
    /// stands. Those who are out of the game have a say only in a rematch.
    std::optional<Offer> passedOn(const Position& position) const;

    friend bool operator==(const Offer&, const Offer&) = default;
};

enum class Presence : std::uint8_t {
    Here,      ///< The seat is played at this window.
    Connected, ///< It is played elsewhere.
    Away,      ///< It is held for someone who has lost the connection.
    Empty,     ///< Nobody has taken it yet.
};

/// How things stand, in a referee's word.
struct RefereeState {
    std::array<Presence, maxPlayers> seats{};
    /// Whether the referee can take a move or an offer now.
    bool open = false;
    std::optional<Offer> offer{};

    /// With every seat here.
    static RefereeState local(const std::optional<Offer>& offer = {}) { return {{}, true, offer}; }

    friend bool operator==(const RefereeState&, const RefereeState&) = default;
};

/// What a referee lets the people at this window do on their own.
struct Permissions {
    /// Study, redo, and add, promote or delete variations.
    bool editHistory = false;
    /// Stop play and the clocks: for a pause, for an offer, or while the board is covered.
    bool pause = false;
    bool changeSeats = false;
    /// Take back, start a rematch or end a dead game without asking the others.
    bool actUnasked = false;
    /// End the game when a clock here runs out.
    bool callFlag = false;
    /// Have hints from the start of each game, without waiting for the referee to allow them.
    bool hints = false;
};

/// Has the last word on a game, for a GameController that follows it. These calls only ask: what
/// comes of them reaches the GameController through follow(), at once or later.
class Referee {
public:
    virtual ~Referee() = default;

    virtual Permissions permissions() const = 0;
    /// The player for a seat that is not played here.
    virtual std::unique_ptr<Player> remotePlayer() = 0;
    virtual void propose(Seat seat, Move move) = 0;
    virtual void offer(Seat seat, Offer::Kind kind) = 0;
    virtual void answer(Seat seat, bool accepted) = 0;
};

} // namespace inarow

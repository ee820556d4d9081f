#pragma once

#include <inarow/cell.hpp>
#include <inarow/colour.hpp>

#include <limits>

namespace inarow {

/// Anything a player does that changes the position. Choices and endings are moves too, so undo,
/// replay and saving need no special cases.
class Move {
public:
    enum class Kind : std::uint8_t {
        Stone,
        Pass,
        TakeBlack, ///< The choices of a swap opening.
        TakeWhite,
        AddTwo,
        AgreeDraw,
        Resign, ///< The ways a seat leaves the game, on anyone's turn.
        Timeout,
        Forfeit,
        Swap, ///< The steps of Renju's tournament openings.
        Keep,
        Declare,
        Offer,
    };

    /// A pass.
    constexpr Move() = default;

    static constexpr Move stone(Cell cell) { return {Kind::Stone, Seat::First, cell}; }
    static constexpr Move pass() { return of(Kind::Pass); }
    static constexpr Move takeBlack() { return of(Kind::TakeBlack); }
    static constexpr Move takeWhite() { return of(Kind::TakeWhite); }
    static constexpr Move addTwo() { return of(Kind::AddTwo); }
    static constexpr Move swap() { return of(Kind::Swap); }
    static constexpr Move keep() { return of(Kind::Keep); }
    static constexpr Move declare(int count) { return {Kind::Declare, Seat::First, {count, 0}}; }
    static constexpr Move offer(Cell cell) { return {Kind::Offer, Seat::First, cell}; }
    static constexpr Move agreeDraw() { return of(Kind::AgreeDraw); }
    static constexpr Move resign(Seat seat) { return {Kind::Resign, seat, {}}; }
    static constexpr Move timeout(Seat seat) { return {Kind::Timeout, seat, {}}; }
    static constexpr Move forfeit(Seat seat) { return {Kind::Forfeit, seat, {}}; }

    constexpr Kind kind() const { return kind_; }
    /// Where a stone goes, or is offered.
    constexpr Cell cell() const { return {column_, row_}; }
    /// The same move at another cell, if it has one.
    constexpr Move at(Cell cell) const { return hasCell() ? Move(kind_, seat_, cell) : *this; }
    /// How many fifth moves a declaration asks for.
    constexpr int count() const { return column_; }
    /// Who leaves, in a departure.
    constexpr Seat seat() const { return seat_; }

    constexpr bool isStone() const { return kind_ == Kind::Stone; }
    constexpr bool isOffer() const { return kind_ == Kind::Offer; }
    constexpr bool hasCell() const { return isStone() || isOffer(); }
    /// Stones and passes are the moves that get a number.
    constexpr bool isNumbered() const { return isStone() || kind_ == Kind::Pass; }
    /// A step of an opening that places no stone.
    constexpr bool isChoice() const {
        return kind_ == Kind::TakeBlack || kind_ == Kind::TakeWhite || kind_ == Kind::AddTwo ||
               kind_ >= Kind::Swap;
    }
    constexpr bool isDeparture() const {
        return kind_ == Kind::Resign || kind_ == Kind::Timeout || kind_ == Kind::Forfeit;
    }

    friend bool operator==(const Move&, const Move&) = default;

private:
    constexpr Move(Kind kind, Seat seat, Cell cell)
        : column_(narrow(cell.column)), row_(narrow(cell.row)), kind_(kind), seat_(seat) {}

    static constexpr Move of(Kind kind) { return {kind, Seat::First, {}}; }

    // Saturates, so that a far-off cell stays off the board.
    static constexpr std::int16_t narrow(int value) {
        using Limits = std::numeric_limits<std::int16_t>;
        return static_cast<std::int16_t>(std::clamp<int>(value, Limits::min(), Limits::max()));
    }

    std::int16_t column_ = 0;
    std::int16_t row_ = 0;
    Kind kind_ = Kind::Pass;
    Seat seat_ = Seat::First;
};

/// "h8", "pass", "black", "white", "add-two", "swap", "keep", "declare:2", "offer:g9", "draw",
/// "resign", "timeout" or "forfeit".
std::string moveName(Move move);

/// Reads what moveName() writes, in either case. A departure is taken to be the given seat's.
std::optional<Move> parseMove(std::string_view text, Seat seat = Seat::First);

} // namespace inarow

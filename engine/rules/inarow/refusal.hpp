#pragma once

#include <inarow/message.hpp>
#include <inarow/move.hpp>

namespace inarow {

/// Why a move cannot be played. Stones are checked in this order.
enum class Refusal : std::uint8_t {
    None,
    GameOver,
    OffBoard,
    Taken,
    MustChoose,
    Unsupported,
    NotCentre,
    TooNearCentre,
    Overline,
    DoubleFour,
    DoubleThree,
    NoPassing,
    NoSuchChoice,
    NotPlaying,
    EarlyPass,
    TooFarFromCentre, ///< These come with Renju's tournament openings.
    MustDeclare,
    MustOffer,
    NotOffered,
    AlreadyOffered,
    Symmetrical,
};

constexpr bool isFoul(Refusal refusal) {
    return refusal >= Refusal::Overline && refusal <= Refusal::DoubleThree;
}

/// Such as "h8 is already taken".
Message describe(Refusal refusal, Move move);

} // namespace inarow

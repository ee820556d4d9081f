#include "engine/rules/opening.hpp"

namespace inarow {
namespace {

constexpr int swapStones = 3;
constexpr int swap2Stones = 5;

std::optional<Message> validatePro(const GameSpec& spec) {
    if (spec.restriction == Restriction::Gravity)
        return Message{"a Pro opening starts in the centre, where a falling stone cannot stay"};
    const int barredSide = 2 * proDistance(spec.opening) - 1;
    const int freeCells = spec.width * spec.height -
                          std::min(spec.width, barredSide) * std::min(spec.height, barredSide);
    // The other players must not be able to take them all first.
    if (freeCells < spec.players)
        return Message{"this opening needs a larger board, with room outside the central %1×%1",
                       {std::to_string(barredSide)}};
    return std::nullopt;
}

std::optional<Message> validateSwap(const GameSpec& spec) {
    if (spec.players != 2)
        return Message{"a swap opening exchanges two colours, so it needs two players"};
    const int stones = spec.opening == Opening::Swap ? swapStones : swap2Stones;
    const int blackStones = (stones + 1) / 2;
    if (spec.k <= blackStones)
        return Message{"this opening needs K of %1 or more, or its stones could make a row",
                       {std::to_string(blackStones + 1)}};
    return std::nullopt;
}

} // namespace

int proDistance(Opening opening) {
    return opening == Opening::LongPro ? 4 : 3;
}

std::optional<Message> validateOpening(const GameSpec& spec) {
    if (spec.opening == Opening::Free)
        return std::nullopt;
    if (spec.stonesPerTurn != 1)
        return Message{"with two stones a turn the opening must be free: the single first stone "
                       "already balances the game"};
    return firstPhase(spec.opening) == Phase::Centre ? validatePro(spec) : validateSwap(spec);
}

Phase firstPhase(Opening opening) {
    switch (opening) {
    case Opening::Pro:
    case Opening::LongPro:
        return Phase::Centre;
    case Opening::Swap:
    case Opening::Swap2:
        return Phase::PlaceThree;
    case Opening::Free:
        break;
    }
    return Phase::Play;
}

Phase phaseAfterStone(const GameSpec& spec, Phase phase, int stones) {
    switch (phase) {
    case Phase::Centre:
        return Phase::Replies;
    case Phase::Replies:
        return stones >= spec.players ? Phase::AwayFromCentre : phase;
    case Phase::PlaceThree:
        return stones == swapStones ? Phase::Choose : phase;
    case Phase::PlaceTwo:
        return stones == swap2Stones ? Phase::ChooseAgain : phase;
    default:
        return Phase::Play;
    }
}

Refusal openingRefusal(const GameSpec& spec, Phase phase, const Board& board, Cell cell) {
    if (phase == Phase::Choose || phase == Phase::ChooseAgain)
        return Refusal::MustChoose;
    if (phase == Phase::Centre && cell != board.centre())
        return Refusal::NotCentre;
    if (phase == Phase::AwayFromCentre &&
        distance(cell, board.centre()) < proDistance(spec.opening))
        return Refusal::TooNearCentre;
    return Refusal::None;
}

} // namespace inarow

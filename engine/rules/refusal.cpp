#include <inarow/refusal.hpp>

namespace inarow {
namespace {

const char* patternFor(Refusal refusal) {
    switch (refusal) {
    case Refusal::None:
        break;
    case Refusal::GameOver:
        return "%1 cannot be played: the game is over";
    case Refusal::OffBoard:
        return "%1 is off the board";
    case Refusal::Taken:
        return "%1 is already taken";
    case Refusal::MustChoose:
        return "%1 must wait until a colour is chosen";
    case Refusal::Unsupported:
        return "%1 has an empty cell below it, and stones fall";
    case Refusal::NotCentre:
        return "%1 is not the centre, where this opening starts";
    case Refusal::TooNearCentre:
        return "%1 is too near the centre for this opening";
    case Refusal::Overline:
        return "%1 is forbidden: it makes an overline";
    case Refusal::DoubleFour:
        return "%1 is forbidden: it makes a double four";
    case Refusal::DoubleThree:
        return "%1 is forbidden: it makes a double three";
    case Refusal::NoPassing:
        return "passing is not allowed here";
    case Refusal::NoSuchChoice:
        return "the choice \"%1\" is not on offer";
    case Refusal::NotPlaying:
        return "that player is not in the game";
    }
    return "%1 can be played";
}

} // namespace

Message describe(Refusal refusal, Move move) {
    return {patternFor(refusal), {moveName(move)}};
}

} // namespace inarow

#include <inarow/refusal.hpp>

namespace inarow {
namespace {

Message patternFor(Refusal refusal) {
    switch (refusal) {
    case Refusal::None:
        break;
    case Refusal::GameOver:
        return Message{"%1 cannot be played: the game is over"};
    case Refusal::OffBoard:
        return Message{"%1 is off the board"};
    case Refusal::Taken:
        return Message{"%1 is already taken"};
    case Refusal::MustChoose:
        return Message{"%1 must wait until a colour is chosen"};
    case Refusal::Unsupported:
        return Message{"%1 has an empty cell below it, and stones fall"};
    case Refusal::NotCentre:
        return Message{"%1 is not the centre, where this opening starts"};
    case Refusal::TooNearCentre:
        return Message{"%1 is too near the centre for this opening"};
    case Refusal::Overline:
        return Message{"%1 is forbidden: it makes an overline"};
    case Refusal::DoubleFour:
        return Message{"%1 is forbidden: it makes a double four"};
    case Refusal::DoubleThree:
        return Message{"%1 is forbidden: it makes a double three"};
    case Refusal::NoPassing:
        return Message{"passing is not allowed here"};
    case Refusal::NoSuchChoice:
        return Message{"the choice \"%1\" is not on offer"};
    case Refusal::NotPlaying:
        return Message{"that player is not in the game"};
    case Refusal::EarlyPass:
        return Message{"passing is not allowed in the first three moves"};
    }
    return Message{"%1 can be played"};
}

} // namespace

Message describe(Refusal refusal, Move move) {
    return {patternFor(refusal).pattern, {moveName(move)}};
}

} // namespace inarow

#include "app/model/sides.hpp"

namespace inarow {

std::optional<Seat> personAgainstComputer(const GameChoices& choices) {
    const bool first = choices.participants[0].level == 0;
    if (choices.spec.players != 2 || first == (choices.participants[1].level == 0))
        return std::nullopt;
    return first ? Seat::First : Seat::Second;
}

GameChoices withSide(GameChoices choices, Side side, const Record& last) {
    const bool startedLast =
        personAgainstComputer(GameChoices::of(last)) == seatAt(indexOf(last.setup.toMove));
    const bool second = side == Side::Alternate ? startedLast : side == Side::Second;
    if (personAgainstComputer(choices) == (second ? Seat::First : Seat::Second))
        std::swap(choices.participants[0], choices.participants[1]);
    return choices;
}

} // namespace inarow

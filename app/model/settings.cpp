#include "app/model/settings.hpp"

#include <utility>

namespace inarow {

Record GameChoices::newRecord() const {
    Record record{.spec = spec, .clock = clock};
    for (int index = 0; index < spec.players; ++index) {
        const Participant& chosen = participants.at(index);
        record.participants.at(index) = {.name = chosen.name, .level = chosen.level};
    }
    return record;
}

GameChoices GameChoices::of(const Record& record) {
    return {record.spec, record.participants, record.clock};
}

BoardStyle Preferences::styleFor(const GameSpec& spec) const {
    if (!boardStyle && spec.restriction == Restriction::Gravity)
        return BoardStyle::Discs;
    constexpr int largestMarksBoard = 10;
    const bool small = std::max(spec.width, spec.height) <= largestMarksBoard;
    return boardStyle.value_or(small ? BoardStyle::Marks : BoardStyle::Stones);
}

Settings::Settings(Preferences preferences, QObject* parent)
    : QObject(parent), preferences_(std::move(preferences)) {}

void Settings::setReducedMotion(bool reduced) {
    if (std::exchange(reducedMotion_, reduced) != reduced)
        emit changed();
}

} // namespace inarow

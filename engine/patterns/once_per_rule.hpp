#pragma once

#include <inarow/game_spec.hpp>

namespace inarow::ai {

template <WinCondition Win, Restriction Limits = Restriction::None, typename Make>
const auto& onceUnder(Make make) {
    static const auto made = make(GameSpec{.k = 5, .win = Win, .restriction = Limits});
    return made;
}

/// What a lambda makes of the rule of a game of five. It is called once for each rule, when that
/// rule is first asked for, so a table costs nothing to those who never play by it.
template <typename Make>
const auto& oncePerRule(const GameSpec& spec, Make make) {
    if (spec.restriction == Restriction::Renju)
        return onceUnder<WinCondition::AtLeast, Restriction::Renju>(make);
    switch (spec.win) {
    case WinCondition::Exactly:
        return onceUnder<WinCondition::Exactly>(make);
    case WinCondition::Caro:
        return onceUnder<WinCondition::Caro>(make);
    case WinCondition::CaroOverline:
        return onceUnder<WinCondition::CaroOverline>(make);
    default:
        return onceUnder<WinCondition::AtLeast>(make);
    }
}

} // namespace inarow::ai

#pragma once

#include "app/model/player.hpp"

#include <functional>

namespace inarow::test {

/// Has a player that does not act by itself, such as a person, make some legal move in the
/// position.
using Nudge = std::function<void(const Position&)>;

/// Checks what GameController relies on in every kind of player, with Qt Test's macros.
void checkPlayerContract(Player& player, const Nudge& nudge = {});

} // namespace inarow::test

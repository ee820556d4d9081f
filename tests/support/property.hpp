#pragma once

#include "tests/support/random_games.hpp"

#include <functional>

namespace inarow::test {

/// Has RapidCheck try the property, which uses RC_ASSERT, with a hundred seeds.
bool holdsForAnyDice(const std::function<void(Dice&)>& property);

} // namespace inarow::test

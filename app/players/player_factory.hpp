#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "app/players/computer_player.hpp"

namespace inarow {

/// Seats computers and added engines. The same seed gives the same games, in the same order.
PlayerFactory makePlayerFactory(const Settings& settings, std::uint64_t seed,
                                ThinkingTimes times = {});

} // namespace inarow

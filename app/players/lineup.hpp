#pragma once

#include "computer_player.hpp"
#include "match.hpp"
#include "settings.hpp"

namespace inarow {

/// Seats computers and added engines. The same seed gives the same games, in the same order.
PlayerFactory lineup(const Settings& settings, std::uint64_t seed, Pace pace = {});

} // namespace inarow

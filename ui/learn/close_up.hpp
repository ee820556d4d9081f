#pragma once

#include "app/model/settings.hpp"
#include "ui/learn/card.hpp"

#include <inarow/position.hpp>

namespace inarow {

/// A picture that is filled by the part of the board in play. A small board is shown whole.
Card::Picture closeUpOf(Position position, const Settings& settings);

} // namespace inarow

#pragma once

#include <QString>

#include <string>

namespace inarow {

/// "Final · Club cup, round 3", or as much of that as is known, on one line.
QString headingOf(const std::string& title, const std::string& event, const std::string& round);

/// Of a Record or its summary.
template <typename Game>
QString headingOf(const Game& game) {
    return headingOf(game.title, game.event, game.round);
}

} // namespace inarow

#pragma once

#include "app/storage/game_source.hpp"

namespace inarow {

/// What the window knows of files of several games.
struct Collection {
    /// The last one, with the game last picked and the rules it was read by.
    GameSource source{};
    /// Where the game on the board was picked from, if it was.
    std::optional<GameSource> onBoard{};
};

} // namespace inarow

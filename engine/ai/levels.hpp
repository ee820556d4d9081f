#pragma once

#include <cstdint>

namespace inarow::ai {

inline constexpr int minLevel = 1;
inline constexpr int maxLevel = 8;

/// How well a level plays. Nothing here is a time, so it plays the same on a slow machine.
struct Level {
    std::int64_t nodes;
    int depth;
    /// How far its opinion of each move may stray from the search's.
    int noise;
    /// In what percentage of moves it follows its own plans and never looks at the others' stones.
    int lapsePercent;
    /// It sees runs of fours coming.
    bool useVcf;
    /// It proves wins by threes and fours, its own and the opponent's.
    bool useVct;
    /// It plays by the network, or in Connect6 by that game's own search and weights.
    bool useNnue = false;
    /// It plays by proof under gravity, wherever it can search to the end.
    bool solves = false;
    /// It is asked for scores that can be compared, and not for a move to play: nothing varies, and
    /// no move is made without a search.
    bool analyses = false;
};

/// A number out of range is taken as the nearest level.
Level level(int number);

/// The top level, as it analyses.
Level analysisLevel();

} // namespace inarow::ai

#pragma once

#include <vector>

namespace inarow::search {

/// A move, as a number that only its game can read.
using Action = int;

inline constexpr Action noAction = -1;

/// A move that a game offers to a search.
struct Option {
    Action action = noAction;
    /// Higher ranks are tried first.
    int rank = 0;
    /// It makes or stops a threat, so a selective search is slow to give up on it.
    bool sharp = false;
};

using Options = std::vector<Option>;

} // namespace inarow::search

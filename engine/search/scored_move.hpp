#pragma once

#include <algorithm>
#include <vector>

namespace inarow::search {

/// A move, as a number that only its game can read.
using Action = int;

inline constexpr Action noAction = -1;

/// A move that a game offers to a search.
struct ScoredMove {
    Action action = noAction;
    /// Higher scores are tried first.
    int score = 0;
    /// It makes or stops a threat, so a selective search is slow to give up on it.
    bool tactical = false;
};

using ScoredMoves = std::vector<ScoredMove>;

/// Brings the highest score from the index on to the index. Most nodes of a search need only their
/// first few moves, so they are not sorted.
inline ScoredMove takeNext(ScoredMoves& moves, int index) {
    const auto next = moves.begin() + index;
    std::iter_swap(next, std::ranges::max_element(next, moves.end(), {}, &ScoredMove::score));
    return *next;
}

} // namespace inarow::search

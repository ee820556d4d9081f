#pragma once

#include <algorithm>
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

/// Brings the highest rank from the index on to the index. Most nodes of a search need only their
/// first few options, so they are not sorted.
inline Option takeNext(Options& options, int index) {
    const auto next = options.begin() + index;
    std::iter_swap(next, std::ranges::max_element(next, options.end(), {}, &Option::rank));
    return *next;
}

} // namespace inarow::search

#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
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
    // With the place packed below the score, the loop is a plain maximum and has no branch.
    std::int64_t highest = std::numeric_limits<std::int64_t>::min();
    for (std::uint32_t place = index; place < moves.size(); ++place)
        highest = std::max(highest, std::int64_t{moves[place].score} << 32 | ~place);
    std::swap(moves[index], moves[~static_cast<std::uint32_t>(highest)]);
    return moves[index];
}

} // namespace inarow::search

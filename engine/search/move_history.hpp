#pragma once

#include "engine/search/scored_move.hpp"

#include <array>
#include <span>

namespace inarow::search {

/// The history heuristic: which moves have lately refuted others, anywhere in the search. It
/// corrects a game's ranking by what is true of this position in particular.
class MoveHistory {
public:
    /// To add to a move's score.
    int bonus(int side, Action action) const { return scores_[indexOf(side, action)] / 64; }

    /// The last of the moves tried was the first to be good enough.
    void learn(int side, std::span<const ScoredMove> tried, int depth) {
        const int change = std::clamp(depth, 16, 1024) * 5 / 8;
        for (const ScoredMove& candidate : tried) {
            int& entry = scores_[indexOf(side, candidate.action)];
            // The last term lets old cutoffs fade, and keeps an entry within its limit.
            entry += (&candidate == &tried.back() ? change : -change) - entry * change / limit;
        }
    }

private:
    static constexpr int limit = 4096;
    static constexpr unsigned size = 8192;

    /// On a very large board some moves share a place, which does little harm.
    static unsigned indexOf(int side, Action action) { return (2U * action + side) % size; }

    std::array<int, size> scores_{};
};

} // namespace inarow::search

#pragma once

#include "engine/search/score.hpp"
#include "engine/search/scored_move.hpp"
#include "engine/search/transposition_table.hpp"

namespace inarow::search {

/// A searched position.
struct TTEntry {
    enum class Bound : std::uint8_t { Upper, Lower, Exact };

    std::uint64_t key;
    Action best;
    /// Its plies count from this position.
    std::int16_t score;
    std::uint8_t depth;
    Bound bound;

    int worth() const { return depth; }

    /// Takes a move as the best, and raises the window to its score, if that is above the window.
    bool improve(Window& window, Score value, Action action) {
        if (value <= window.alpha)
            return false;
        window.alpha = value;
        best = action;
        bound = value >= window.beta ? Bound::Lower : Bound::Exact;
        return true;
    }

    /// A win or a loss holds however deep one looks.
    bool isProof() const {
        return isDecisive(score) && bound != (score > 0 ? Bound::Upper : Bound::Lower);
    }

    /// Whether it spares a search to this depth, so many plies from the root.
    bool settles(Window window, int wantedDepth, int ply) const {
        const Score value = delayed(score, ply);
        return window.isNull() && (depth >= wantedDepth || isProof()) &&
               (bound == Bound::Exact ||
                (bound == Bound::Lower ? value >= window.beta : value <= window.alpha));
    }
};

using SearchTable = TranspositionTable<TTEntry>;

} // namespace inarow::search

#pragma once

#include "engine/search/option.hpp"
#include "engine/search/score.hpp"
#include "engine/search/transposition_table.hpp"

namespace inarow::search {

/// A searched position.
struct Finding {
    enum class Kind : std::uint8_t { AtMost, AtLeast, Exact };

    std::uint64_t key;
    Action best;
    /// Its plies count from this position.
    std::int16_t score;
    std::uint8_t depth;
    Kind kind;

    int worth() const { return depth; }

    /// Takes a move as the best, and raises the window to its score, if that is above the window.
    bool improve(Window& window, Score value, Action action) {
        if (value <= window.alpha)
            return false;
        window.alpha = value;
        best = action;
        kind = value >= window.beta ? Kind::AtLeast : Kind::Exact;
        return true;
    }

    /// A win or a loss holds however deep one looks.
    bool isProof() const {
        return isDecisive(score) && kind != (score > 0 ? Kind::AtMost : Kind::AtLeast);
    }

    /// Whether it spares a search to this depth, so many plies from the root.
    bool settles(Window window, int wantedDepth, int ply) const {
        const Score value = delayed(score, ply);
        return window.isNull() && (depth >= wantedDepth || isProof()) &&
               (kind == Kind::Exact ||
                (kind == Kind::AtLeast ? value >= window.beta : value <= window.alpha));
    }
};

using Findings = TranspositionTable<Finding>;

} // namespace inarow::search

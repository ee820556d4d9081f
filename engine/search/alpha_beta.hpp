#pragma once

#include "engine/search/search_state.hpp"
#include "engine/search/search_table.hpp"

namespace inarow::search {

enum class Breadth : std::uint8_t {
    Full,      ///< Returns what minimax would, so a decisive score is a proof.
    Selective, ///< Spends little on unlikely moves, and sees much further.
};

/// Principal-variation search, which counts its depth in moves.
template <SearchState State>
class AlphaBeta : public IterativeDeepening {
public:
    /// There must be a move to choose. The likeliest should come first.
    AlphaBeta(State& state, SearchTable& table, Breadth breadth, std::vector<RootMove> moves)
        : IterativeDeepening(std::move(moves), breadth == Breadth::Full
                                                   ? Config{state.pliesLeft(), 1}
                                                   : Config{2 * state.pliesLeft(), 4}),
          state_(state), table_(table), selective_(breadth == Breadth::Selective),
          plies_(maxPly + 1) {}

private:
    static constexpr std::size_t manyMoves = 300;
    static constexpr int ttMoveScore = std::numeric_limits<int>::max();

    struct Ply {
        ScoredMoves moves;
        /// The move that last refuted a sibling.
        Action killer = noAction;
    };

    Score tryRoot(Action action, Window window, int depth, int index, bool mayPrune) override {
        const int reduction = selective_ && mayPrune ? lateMoveReduction(depth, index) / 2 : 0;
        return tryMove(action, window, depth - 1, 0, index, reduction);
    }

    Score search(Window window, int depth, int ply) {
        clearPv(ply);
        if (!budget().spend())
            return 0;
        if (const std::optional<Score> score = narrow(window, state_.bounds(), ply))
            return *score;

        const Tension tension = state_.tension();
        if (ply == maxPly || (depth <= 0 && tension < Tension::MidTurn))
            return quiescence(state_, state_.evaluate(), window, ply, budget());
        depth = std::clamp(depth, 0, selective_ ? maxDepth : state_.pliesLeft());

        Action ttMove = noAction;
        if (const std::optional<TTEntry> known = table_.find(state_.hash())) {
            // A deeper look may show a proved end to come sooner, which a full search must not
            // miss.
            const bool mayHasten =
                !selective_ && known->depth < depth &&
                (delayed(known->score, ply) >= window.beta) != (known->score > 0);
            if (known->settles(window, depth, ply) && !mayHasten)
                return delayed(known->score, ply);
            ttMove = known->best;
        }
        // With no move to try first, a deep search is dear. The next iteration will have one.
        if (selective_ && ttMove == noAction && depth >= 6 && tension != Tension::Forced)
            --depth;
        if (selective_ && window.isNull() && tension < Tension::MidTurn &&
            !isDecisive(window.beta)) {
            const Score estimate = state_.evaluate();
            if (tension == Tension::Calm && estimate - futilityMargin(depth) >= window.beta)
                return estimate;
            if (estimate + 2 * futilityMargin(depth) <= window.alpha)
                return quiescence(state_, estimate, window, ply, budget());
        }
        return searchMoves(window, depth, ply, tension, ttMove);
    }

    Score searchMoves(Window window, int depth, int ply, Tension tension, Action ttMove) {
        ScoredMoves& moves = orderedMoves(ply, ttMove);
        if (moves.empty())
            return tension == Tension::Forced ? lossIn(ply + 2) : 0;
        // A forced reply is free, so that a run of threats is followed to its end.
        const int childDepth = tension == Tension::Forced ? depth : depth - 1;
        TTEntry entry{state_.hash(), ttMove, 0, static_cast<std::uint8_t>(std::min(depth, 255)),
                      TTEntry::Bound::Upper};
        Score best = -winScore;
        for (int index = 0; index < std::ssize(moves) && best < window.beta; ++index) {
            // Nothing is pruned or reduced while every move so far loses.
            const bool mayPrune = selective_ && !isLoss(best) && tension != Tension::Forced;
            if (mayPrune && index >= moveCountLimit(depth))
                break;
            const ScoredMove candidate = takeNext(moves, index);
            const int reduction = mayPrune ? reductionOf(candidate, window, depth, index) : 0;
            const Score score =
                tryMove(candidate.action, window, childDepth, ply, index, reduction);
            if (budget().spent())
                return 0;
            best = std::max(best, score);
            if (entry.improve(window, score, candidate.action))
                extendPv(ply, candidate.action);
        }
        if (entry.bound == TTEntry::Bound::Lower && tension == Tension::Calm)
            plies_[ply].killer = entry.best;
        entry.score = static_cast<std::int16_t>(delayed(best, -ply));
        table_.store(entry);
        return best;
    }

    Score tryMove(Action action, Window window, int depth, int ply, int index, int reduction) {
        const int side = state_.side();
        state_.play(action);
        table_.prefetch(state_.hash());
        const Score score =
            principalVariationSearch(window, index, reduction, [&](Window within, int less) {
                return state_.side() == side ? search(within, depth - less, ply + 1)
                                             : -search(-within, depth - less, ply + 1);
            });
        state_.undo();
        return score;
    }

    ScoredMoves& orderedMoves(int ply, Action ttMove) {
        ScoredMoves& moves = plies_[ply].moves;
        moves.clear();
        state_.generateMoves(moves);
        // On a wide board, too long would pass between the budget's own looks at the clock.
        if (moves.size() > manyMoves)
            budget().check();
        for (ScoredMove& candidate : moves) {
            if (candidate.action == ttMove)
                candidate.score = ttMoveScore;
            else if (selective_ && candidate.action == plies_[ply].killer)
                candidate.score += std::abs(candidate.score);
        }
        return moves;
    }

    /// How far a search of this depth is likely to move the estimate.
    static Score futilityMargin(int depth) { return 60 * depth + 10 * depth * depth; }

    static int moveCountLimit(int depth) { return 3 + (7 + depth) * depth / 4; }

    /// Grows with the logarithms of the depth and of the move's place in the order.
    static int lateMoveReduction(int depth, int index) {
        const auto log = [](int value) {
            return static_cast<int>(std::bit_width(unsigned(value * value)));
        };
        return depth < 2 || index == 0 ? 0 : log(depth) * log(index + 1) / 12;
    }

    static int reductionOf(ScoredMove candidate, Window window, int depth, int index) {
        return std::max(
            lateMoveReduction(depth, index) - int{candidate.tactical} - int{!window.isNull()}, 0);
    }

    State& state_;
    SearchTable& table_;
    bool selective_;
    std::vector<Ply> plies_;
};

} // namespace inarow::search

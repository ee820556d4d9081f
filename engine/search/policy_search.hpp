#pragma once

#include "engine/search/claims.hpp"
#include "engine/search/move_history.hpp"
#include "engine/search/move_picker.hpp"
#include "engine/search/search_params.hpp"
#include "engine/search/search_table.hpp"

namespace inarow::search {

/// A game whose estimates say how sure they are.
template <typename State>
concept PolicyState = SearchState<State> && requires(State state) {
    { state.estimate() } -> std::same_as<Estimate>;
};

/// Principal-variation search for a game that knows how likely each move is to be the best, and
/// whose sides take turns. A move's score is minus its policy cost: see search_params.hpp.
///
/// It counts depth in policy cost more than in moves, so it goes far along likely lines and barely
/// looks at the rest.
template <PolicyState State>
class PolicySearch : public IterativeDeepening {
public:
    /// There must be a move to choose. The likeliest should come first. Searches of one position
    /// on several threads share their table and their claims.
    PolicySearch(State& state, SearchTable& table, std::vector<RootMove> moves,
                 Claims* claims = nullptr)
        : IterativeDeepening(
              std::move(moves),
              {.deepest = 2 * state.pliesLeft(), .confirmations = 4, .aspiration = 50}),
          state_(state), table_(table), claims_(claims), plies_(maxPly + 1) {
        state.generateMoves(plies_[0].moves);
    }

private:
    struct Ply {
        ScoredMoves moves;
        MovePicker picker;
        /// The move that last refuted a sibling.
        Action killer = noAction;
    };

    struct Node {
        Window window;
        int depth;
        int ply;
        Tension tension;
        /// The best move of an earlier search.
        Action ttMove;
        /// The table holds a much deeper search, which a mere bound should not replace.
        bool knownDeeper;
        /// None is made where the move is forced.
        Estimate estimate{};
    };

    Score tryRoot(Action action, Window window, int depth, int index, bool mayPrune) override {
        const ScoredMoves& moves = plies_[0].moves;
        const auto candidate = std::ranges::find(moves, action, &ScoredMove::action);
        const int policyCost = candidate == moves.end() ? 0 : -candidate->score;
        const int below = (depth - 1) * params::unit;
        const int reduction =
            mayPrune && index > 0 ? params::reduction(policyCost, index, below, window) : 0;
        return tryMove(action, window, below, 0, index,
                       reduction * params::rootShare / params::unit);
    }

    Score search(Window window, int depth, int ply) {
        clearPv(ply);
        if (!budget().spend())
            return 0;
        if (const std::optional<Score> score = narrow(window, state_.bounds(), ply))
            return *score;
        const Tension tension = state_.tension();
        const bool forced = tension == Tension::Forced;
        if (ply == maxPly)
            return state_.evaluate();

        const std::optional<TTEntry> known = table_.find(state_.hash());
        const Action ttMove = known ? known->best : noAction;
        if (ttMove == noAction && !forced)
            depth = params::withoutTtMove(depth);
        if (known && known->settles(window, params::tableDepth(depth), ply))
            return delayed(known->score, ply);
        Node node{window, depth,
                  ply,    tension,
                  ttMove, known && known->depth > params::tableDepth(depth + 2 * params::unit)};
        if (forced)
            return searchMoves(node);
        node.estimate = state_.estimate();
        if (depth <= 0)
            return quiescence(state_, node.estimate.score, window, ply, budget());
        const std::optional<Score> score = settleEarly(node);
        return score ? *score : searchMoves(node);
    }

    /// Futility pruning and razoring, for an estimate so far outside the window that no search this
    /// shallow would bring it back; and a quick win, which spares the search of the moves.
    std::optional<Score> settleEarly(const Node& node) {
        const Window window = node.window;
        if (!window.isNull() || isDecisive(window.beta))
            return std::nullopt;
        if (params::likelyLeast(node.estimate, node.depth, node.tension) >= window.beta)
            return params::tempered(node.estimate.score, window.beta, true);
        if (params::likelyMost(node.estimate, node.depth) <= window.alpha)
            return quiescence(state_, node.estimate.score, window, node.ply, budget());
        const int plies = node.ttMove == noAction ? state_.quickWin(budget()) : 0;
        return plies > 0 ? std::optional(winIn(node.ply + plies)) : std::nullopt;
    }

    Score searchMoves(Node node) {
        const bool forced = node.tension == Tension::Forced;
        ScoredMoves& moves = plies_[node.ply].moves;
        moves.clear();
        state_.generateMoves(moves);
        if (moves.empty())
            return forced ? lossIn(node.ply + 2) : 0;
        const int topScore = std::ranges::max(moves, {}, &ScoredMove::score).score;
        const int depth = node.depth - params::costOfChoice(node.tension, -topScore, node.estimate);
        orderMoves(moves, node);

        Window& window = node.window;
        const bool wasNull = window.isNull();
        TTEntry entry{state_.hash(), node.ttMove, 0,
                      static_cast<std::uint8_t>(params::tableDepth(node.depth)),
                      TTEntry::Bound::Upper};
        Score best = -winScore;
        MovePicker& picker = plies_[node.ply].picker;
        picker.begin(moves);
        while (const std::optional<int> place = picker.next()) {
            const ScoredMove candidate = moves[*place];
            int reduction = reductionOf(node, topScore - candidate.score, *place, depth);
            // Late move pruning, which leaves nothing out while every move so far loses.
            if (isLoss(best)) {
                reduction /= 2;
            } else if (!forced && depth - reduction < params::hopelessDepth) {
                picker.dropRest();
                continue;
            }
            // All threads need the first move's score, and a leaf is not worth sharing.
            Claims* const claims = *place > 0 && depth > reduction ? claims_ : nullptr;
            if (claims != nullptr && claims->isClaimed(entry.key, candidate.action) &&
                picker.defer())
                continue;
            const Claims::Claim claim(claims, entry.key, candidate.action);
            const Score score =
                tryMove(candidate.action, window, depth, node.ply, *place, reduction);
            if (budget().spent())
                return 0;
            best = std::max(best, score);
            if (entry.improve(window, score, candidate.action))
                extendPv(node.ply, candidate.action);
            if (best >= window.beta) {
                noteCutoff(std::span(moves).first(*place + 1), node);
                break;
            }
        }
        best = wasNull ? params::tempered(best, window.beta, false) : best;
        remember(entry, best, node);
        return best;
    }

    int reductionOf(const Node& node, int policyCost, int place, int depth) const {
        if (place == 0 || node.tension == Tension::Forced)
            return 0;
        return std::max(params::reduction(policyCost, place, depth, node.window) +
                            params::reductionByEstimate(node.estimate, node.window),
                        0);
    }

    void remember(TTEntry entry, Score score, const Node& node) {
        entry.score = static_cast<std::int16_t>(delayed(score, -node.ply));
        if (!node.knownDeeper || entry.isProof() || entry.bound == TTEntry::Bound::Exact)
            table_.store(entry);
    }

    void orderMoves(ScoredMoves& moves, const Node& node) const {
        constexpr int ttMoveScore = 1 << 20;
        const Action killer = plies_[node.ply].killer;
        for (ScoredMove& candidate : moves) {
            candidate.score += history_.bonus(state_.side(), candidate.action) *
                               params::historyShare / params::unit;
            candidate.score += candidate.action == killer ? params::killerBonus : 0;
            candidate.score = candidate.action == node.ttMove ? ttMoveScore : candidate.score;
        }
    }

    void noteCutoff(std::span<const ScoredMove> tried, const Node& node) {
        if (node.tension == Tension::Calm)
            plies_[node.ply].killer = tried.back().action;
        if (node.tension != Tension::Forced && tried.size() > 1)
            history_.learn(state_.side(), tried, node.depth);
    }

    Score tryMove(Action action, Window window, int depth, int ply, int index, int reduction) {
        state_.play(action);
        table_.prefetch(state_.hash());
        const Score score =
            principalVariationSearch(window, index, reduction, [&](Window within, int less) {
                return -search(-within, depth - less, ply + 1);
            });
        state_.undo();
        return score;
    }

    State& state_;
    SearchTable& table_;
    Claims* claims_;
    std::vector<Ply> plies_;
    MoveHistory history_;
};

} // namespace inarow::search

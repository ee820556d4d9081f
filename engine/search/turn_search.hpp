#pragma once

#include "engine/search/move_history.hpp"
#include "engine/search/search_state.hpp"
#include "engine/search/search_table.hpp"

namespace inarow::search {

/// A game of two stones a turn. Its moves' scores are logs of odds, with 64 to a factor of e.
template <typename State>
concept TurnState = SearchState<State> && requires(State state, ScoredMoves moves, Budget budget) {
    { state.beginsTurn() } -> std::same_as<bool>;
    /// With a limit on its nodes.
    { state.quickWin(budget, 1) } -> std::same_as<int>;
    /// The forced stones; or else those that score within a margin of the best.
    state.generateStones(1, moves);
    /// Replaces the moves, if the opponent threatens a quick win.
    { state.generateDefences(1, moves, budget) } -> std::same_as<bool>;
};

/// Principal-variation search over turns of two stones. The pairs are too many to list, so it takes
/// a first stone and then its partners. A stone costs more depth the less likely it is, which
/// leaves a likely stone many partners and an unlikely one few. Only whole turns are evaluated.
template <TurnState State>
class TurnSearch : public IterativeDeepening {
public:
    /// There must be a move to choose. The likeliest should come first.
    TurnSearch(State& state, SearchTable& table, std::vector<RootMove> moves)
        : IterativeDeepening(std::move(moves), {std::min(2 * state.pliesLeft(), 60), 3, 60}),
          state_(state), table_(table), moves_(maxPly + 1) {}

private:
    /// The depth of the likeliest stone.
    static constexpr int stone = 8;
    /// A stone may cost so much more depth than is left.
    static constexpr int overdraft = 6;
    static constexpr int scorePerDepth = 24;
    /// So many stones are tried while all of them lose.
    static constexpr int mostDefences = 24;
    static constexpr int ttMoveBonus = 1 << 20;

    /// A node's choice among its stones.
    struct Choice {
        int depth;
        bool forced;
        /// It has looked for a threat of the opponent's, and kept to the defences if there is one.
        bool wary;
        Action ttMove;
        /// The highest score of a stone.
        int likeliest = 0;
    };

    Score tryRoot(Action action, Window window, int depth, int index, bool mayPrune) override {
        const int reduction = mayPrune ? rankCost(index) : 0;
        return tryStone(action, window, (depth - 1) * stone, 0, index, reduction);
    }

    Score search(Window window, int depth, int ply) {
        clearPv(ply);
        if (!budget().spend())
            return 0;
        if (const std::optional<Score> score = narrow(window, state_.bounds(), ply))
            return *score;

        const Tension tension = state_.tension();
        const Score estimate = state_.evaluate();
        if (ply == maxPly)
            return estimate;
        const bool calm = tension == Tension::Calm;
        if (calm && depth <= 0 && estimate >= window.beta)
            return estimate;

        Action ttMove = noAction;
        if (const std::optional<TTEntry> known = table_.find(state_.hash())) {
            if (known->settles(window, depth, ply))
                return delayed(known->score, ply);
            ttMove = known->best;
        }
        if (calm && window.isNull() && !isDecisive(window.beta) &&
            estimate - futilityMargin(depth) >= window.beta)
            return estimate;
        if (state_.beginsTurn()) {
            const int plies = state_.quickWin(budget(), quickNodes(depth));
            if (plies > 0)
                return winIn(ply + plies);
            if (calm && depth <= 0)
                return estimate;
        }
        const bool forced = tension == Tension::Forced;
        return searchStones(window, {depth, forced, forced, ttMove}, ply);
    }

    Score searchStones(Window window, Choice choice, int ply) {
        ScoredMoves& moves = moves_[ply];
        moves.clear();
        if (choice.wary || choice.depth < 2 * stone || !keepToDefences(choice, moves, 0)) {
            state_.generateStones(scoreMargin(choice.depth), moves);
            order(choice, moves);
        }
        if (moves.empty())
            return 0;
        TTEntry entry{state_.hash(), choice.ttMove, 0,
                      static_cast<std::uint8_t>(std::clamp(choice.depth, 0, 255)),
                      TTEntry::Bound::Upper};
        const int childDepth = choice.depth - (choice.forced ? 1 : stone);
        Score best = -winScore;
        int index = 0;
        for (; index < std::ssize(moves) && best < window.beta; ++index) {
            const ScoredMove move = takeNext(moves, index);
            const int cost = index == 0 ? 0 : costOf(move, index, choice);
            if (index > 0 &&
                (isLoss(best) ? index >= mostDefences : cost > choice.depth + overdraft))
                break;
            const Score score = tryStone(move.action, window, childDepth, ply, index, cost);
            if (budget().spent())
                return 0;
            best = std::max(best, score);
            if (entry.improve(window, score, move.action))
                extendPv(ply, move.action);
            if (isLoss(score) && !choice.wary)
                keepToDefences(choice, moves, index + 1);
        }
        if (entry.bound == TTEntry::Bound::Lower && !choice.forced && choice.depth > 0)
            history_.learn(state_.side(), std::span(moves).first(index), 4 * choice.depth);
        entry.score = static_cast<std::int16_t>(delayed(best, -ply));
        table_.store(entry);
        return best;
    }

    /// If the opponent threatens a quick win, its defences replace the stones not yet tried.
    bool keepToDefences(Choice& choice, ScoredMoves& moves, int tried) {
        choice.wary = true;
        if (!state_.generateDefences(quickNodes(choice.depth), defences_, budget()))
            return false;
        order(choice, defences_);
        moves.resize(tried);
        for (const ScoredMove& defence : defences_) {
            if (std::ranges::count(std::span(moves).first(tried), defence.action,
                                   &ScoredMove::action) == 0)
                moves.push_back(defence);
        }
        return true;
    }

    void order(Choice& choice, ScoredMoves& moves) const {
        choice.likeliest = -ttMoveBonus;
        for (ScoredMove& move : moves) {
            move.score += history_.bonus(state_.side(), move.action);
            choice.likeliest = std::max(choice.likeliest, move.score);
            move.score += move.action == choice.ttMove ? ttMoveBonus : 0;
        }
    }

    Score tryStone(Action action, Window window, int depth, int ply, int index, int reduction) {
        const int side = state_.side();
        state_.play(action);
        const bool sameTurn = state_.side() == side;
        const auto searchChild = [&](Window within, int less) {
            return sameTurn ? search(within, depth - less, ply + 1)
                            : -search(-within, depth - less, ply + 1);
        };
        // A leaf would only be evaluated twice.
        const Score score = principalVariationSearch(
            window, index, sameTurn || depth > 0 ? reduction : 0, searchChild);
        state_.undo();
        return score;
    }

    /// What a stone costs beyond the likeliest.
    static int costOf(ScoredMove move, int index, const Choice& choice) {
        return choice.forced ? 0
                             : rankCost(index) + (choice.likeliest - move.score) / scorePerDepth;
    }
    /// Grows with the logarithm of the stone's place in the order.
    static int rankCost(int index) {
        const auto square = static_cast<unsigned>((index + 1) * (index + 1));
        return (static_cast<int>(std::bit_width(square)) - 1) * 3;
    }
    /// A stone that scores so much less than the likeliest is too dear for this depth.
    static int scoreMargin(int depth) {
        return std::clamp((depth + overdraft) * scorePerDepth, 128, 640);
    }
    /// How far a search of this depth is likely to move the estimate.
    static Score futilityMargin(int depth) { return 30 + 5 * depth; }
    static int quickNodes(int depth) { return 20 + std::max(depth, 0) * std::max(depth, 0) / 4; }

    State& state_;
    SearchTable& table_;
    MoveHistory history_;
    /// By ply.
    std::vector<ScoredMoves> moves_;
    ScoredMoves defences_;
};

} // namespace inarow::search

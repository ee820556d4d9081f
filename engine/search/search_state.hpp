#pragma once

#include "engine/search/iterative_deepening.hpp"

#include <concepts>
#include <optional>

namespace inarow::search {

/// How freely the side on move can choose.
enum class Tension : std::uint8_t {
    Calm,
    Threatened, ///< It loses soon unless it defends.
    MidTurn,    ///< It has begun a turn of several moves.
    Forced,     ///< It loses at once unless it defends. With no moves, it has lost.
};

/// A game of two sides, which need not take turns. Scores are for the side on move, and their
/// plies count from the current position.
template <typename State>
concept SearchState = requires(State state, Action action, ScoredMoves options, Budget budget) {
    { state.hash() } -> std::same_as<std::uint64_t>;
    { state.side() } -> std::same_as<int>;
    /// No game from here is longer.
    { state.pliesLeft() } -> std::same_as<int>;
    /// They must meet when the game is over.
    { state.bounds() } -> std::same_as<Bounds>;
    { state.tension() } -> std::same_as<Tension>;
    { state.evaluate() } -> std::same_as<Score>;
    /// The plies of a win that is cheap to find, or 0.
    { state.quickWin(budget) } -> std::same_as<int>;
    state.generateMoves(options);
    state.play(action);
    state.undo();
};

/// Every move of the side on move, in the order in which a search should try them.
template <SearchState State>
std::vector<RootMove> likeliestFirst(State& state) {
    ScoredMoves options;
    state.generateMoves(options);
    std::ranges::stable_sort(options, std::greater(), &ScoredMove::score);
    std::vector<RootMove> moves;
    for (const ScoredMove& option : options)
        moves.push_back({option.action});
    return moves;
}

/// The score, if the bounds of a position so many plies from the root leave nothing to search for.
/// Otherwise the window is cut to what can still be won.
inline std::optional<Score> narrow(Window& window, Bounds bounds, int ply) {
    const Score low = delayed(bounds.low, ply);
    const Score high = delayed(bounds.high, ply);
    if (low == high || low >= window.beta)
        return low;
    if (high <= window.alpha)
        return high;
    window.beta = std::min(window.beta, high);
    return std::nullopt;
}

/// Scores the move with this place in the order, by calling search(window, reduction). Every move
/// but the first is expected to fail, which a null window shows cheaply, and a reduced depth more
/// cheaply still. Only a move that surprises is searched again in full.
template <typename Search>
Score principalVariationSearch(Window window, int index, int reduction, Search search) {
    const Window null{window.alpha, window.alpha + 1};
    Score score = winScore;
    if (reduction > 0)
        score = search(null, reduction);
    if (score > window.alpha && index > 0)
        score = search(null, 0);
    if (index == 0 || (score > window.alpha && score < window.beta))
        score = search(window, 0);
    return score;
}

/// The quiescence search: an estimate, unless a win is cheap to find and would matter.
template <SearchState State>
Score quiescence(State& state, Score estimate, Window window, int ply, Budget& budget) {
    const int plies = estimate < window.beta ? state.quickWin(budget) : 0;
    return plies > 0 ? winIn(ply + plies) : estimate;
}

} // namespace inarow::search

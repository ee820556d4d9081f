#pragma once

#include "engine/search/deepening.hpp"

#include <concepts>
#include <optional>

namespace inarow::search {

/// How freely the side on move can choose.
enum class Tension : std::uint8_t {
    Calm,
    Threatened, ///< It loses soon unless it defends.
    MidTurn,    ///< It has begun a turn of several moves.
    Forced,     ///< It loses at once unless it defends. With no options, it has lost.
};

/// A game of two sides, which need not take turns. Scores are for the side on move, and their
/// plies count from the current position.
template <typename G>
concept Game = requires(G game, Action action, Options options, Budget budget) {
    { game.hash() } -> std::same_as<std::uint64_t>;
    { game.side() } -> std::same_as<int>;
    /// No game from here is longer.
    { game.pliesLeft() } -> std::same_as<int>;
    /// They must meet when the game is over.
    { game.bounds() } -> std::same_as<Bounds>;
    { game.tension() } -> std::same_as<Tension>;
    { game.evaluate() } -> std::same_as<Score>;
    /// The plies of a win that is cheap to find, or 0.
    { game.quickWin(budget) } -> std::same_as<int>;
    game.addOptions(options);
    game.play(action);
    game.undo();
};

/// Every option of the side on move, in the order in which a search should try them.
template <Game G>
std::vector<RootMove> likeliestFirst(G& game) {
    Options options;
    game.addOptions(options);
    std::ranges::stable_sort(options, std::greater(), &Option::rank);
    std::vector<RootMove> moves;
    for (const Option& option : options)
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
Score scout(Window window, int index, int reduction, Search search) {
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

/// An estimate, unless a win is cheap to find and would matter.
template <Game G>
Score scoreLeaf(G& game, Score estimate, Window window, int ply, Budget& budget) {
    const int plies = estimate < window.beta ? game.quickWin(budget) : 0;
    return plies > 0 ? winIn(ply + plies) : estimate;
}

} // namespace inarow::search

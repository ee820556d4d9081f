#pragma once

#include "engine/search/alpha_beta.hpp"
#include "engine/search/guided_search.hpp"
#include "engine/variants/learned_game.hpp"

namespace inarow::ai {

/// The selective search that suits a game. Both the game and the findings must outlive it. Only the
/// network's search has a tuning.
template <search::Game Game>
std::unique_ptr<search::Deepening>
searchOf(Game& game, search::Findings& findings, std::vector<search::RootMove> moves,
         const search::guided::Tuning& tuning = search::guided::brief) {
    if constexpr (std::is_same_v<Game, LearnedGame>)
        return std::make_unique<search::GuidedSearch<Game>>(game, findings, std::move(moves),
                                                            tuning);
    else
        return std::make_unique<search::AlphaBeta<Game>>(game, findings, search::Breadth::Selective,
                                                         std::move(moves));
}

} // namespace inarow::ai

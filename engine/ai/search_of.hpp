#pragma once

#include "alpha_beta.hpp"
#include "guided_search.hpp"
#include "learned_game.hpp"

namespace inarow::ai {

/// The search that suits a game. Both the game and the findings must outlive it.
template <search::Game Game>
std::unique_ptr<search::Deepening> searchOf(Game& game, search::Findings& findings,
                                            std::vector<search::RootMove> moves,
                                            search::Breadth breadth = search::Breadth::Selective) {
    if constexpr (std::is_same_v<Game, LearnedGame>) {
        if (breadth == search::Breadth::Selective)
            return std::make_unique<search::GuidedSearch<Game>>(game, findings, std::move(moves));
    }
    return std::make_unique<search::AlphaBeta<Game>>(game, findings, breadth, std::move(moves));
}

} // namespace inarow::ai

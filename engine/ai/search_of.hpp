#pragma once

#include "engine/search/alpha_beta.hpp"
#include "engine/search/policy_search.hpp"
#include "engine/variants/nnue_state.hpp"

namespace inarow::ai {

/// The selective search that suits a game. Both the game and the table must outlive it. Only the
/// network's search has a tuning.
template <search::SearchState State>
std::unique_ptr<search::IterativeDeepening>
searchOf(State& state, search::SearchTable& table, std::vector<search::RootMove> moves,
         const search::SearchParams& params = search::trainingParams) {
    if constexpr (std::is_same_v<State, NnueState>)
        return std::make_unique<search::PolicySearch<State>>(state, table, std::move(moves),
                                                             params);
    else
        return std::make_unique<search::AlphaBeta<State>>(state, table, search::Breadth::Selective,
                                                          std::move(moves));
}

} // namespace inarow::ai

#pragma once

#include "engine/ai/levels.hpp"
#include "engine/search/alpha_beta.hpp"
#include "engine/search/policy_search.hpp"
#include "engine/search/turn_search.hpp"
#include "engine/variants/general_state.hpp"
#include "engine/variants/nnue_state.hpp"
#include "engine/variants/six_state.hpp"

/// The one place that chooses the evaluator and the search for a game.
namespace inarow::ai {

/// With so few cells left, every move is searched to the end of the game.
inline constexpr int fewPlies = 12;

/// Makes the state that suits the game and the level, and returns what `use` makes of it.
template <typename Use>
auto withState(const CroppedPosition& crop, const Level& level, Use use) {
    if (level.useNnue && SixBoard::suits(crop) && crop.board.emptyCells() > fewPlies) {
        SixState state(crop);
        return use(state);
    }
    if (!isGameOfFive(crop.spec)) {
        GeneralState state(crop, GeneralState::Mode::Paranoid);
        return use(state);
    }
    if (level.useNnue && crop.board.emptyCells() > fewPlies) {
        NnueState state(crop, Network::standard(crop.spec));
        return use(state);
    }
    PatternState state(crop, level.useVcf);
    return use(state);
}

/// The network's search. Only it shares its work among threads.
inline auto searchFor(NnueState& state, search::SearchTable& table,
                      std::vector<search::RootMove> moves, search::Breadth /*breadth*/,
                      search::Claims* claims = nullptr) {
    return search::PolicySearch(state, table, std::move(moves), claims);
}

inline auto searchFor(SixState& state, search::SearchTable& table,
                      std::vector<search::RootMove> moves, search::Breadth /*breadth*/) {
    return search::TurnSearch(state, table, std::move(moves));
}

template <search::SearchState State>
auto searchFor(State& state, search::SearchTable& table, std::vector<search::RootMove> moves,
               search::Breadth breadth) {
    return search::AlphaBeta(state, table, breadth, std::move(moves));
}

/// The lead in score that multiplies the odds of winning by e. Each evaluator's is fitted to the
/// computer's own games by tests/benchmarks/chances.cpp.
template <search::SearchState State>
int scoreScale(const GameSpec& spec) {
    if constexpr (std::is_same_v<State, GeneralState>)
        return spec.stonesPerTurn > 1 ? 290 : 250;
    else if constexpr (std::is_same_v<State, SixState>)
        return 970;
    else if constexpr (std::is_same_v<State, NnueState>)
        return spec.win == WinCondition::Caro || spec.win == WinCondition::CaroOverline ? 1030
                                                                                        : 890;
    else
        return 380;
}

} // namespace inarow::ai

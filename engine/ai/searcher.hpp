#pragma once

#include "engine/ai/levels.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/random.hpp"
#include "engine/search/search_table.hpp"

#include <inarow/position.hpp>

namespace inarow::ai {

/// A move, as the first of the play that is expected, and its score for the seat that plays it.
struct PrincipalVariation {
    std::vector<Move> moves;
    search::Score score = 0;
    /// After a stone placed in a swap opening, how Black stands once all have been placed.
    std::optional<search::Score> forBlack{};

    Move move() const { return moves.front(); }
};

struct Ranking {
    /// The best first. There is none only if every move worth trying has been left out.
    std::vector<PrincipalVariation> lines{};
    int depth = 0;
    /// The lead in score that multiplies the odds of winning by e.
    int scale = 1;
};

struct SearchRequest {
    /// How many of the best moves to find.
    int multiPv = 1;
    /// The only stone to consider, however poor it is.
    std::optional<Move> only{};
    std::vector<Move> excluded{};
    /// If not, a forced move gets only a glance.
    bool scoresForcedMove = true;
    std::function<void(const Ranking&)> onIteration{};

    bool allows(Move move) const {
        return only.value_or(move) == move && std::ranges::count(excluded, move) == 0;
    }
};

/// The search behind play, hints, analysis and review. A level is its limits and its noise.
struct Searcher {
    search::SearchTable& table;
    Level level = analysisLevel();
    /// Only the network's search uses more than one. With more, a result is not repeatable.
    int threads = 1;
    search::Random random{0};
    /// Searched on the other threads, and so outside the budget.
    std::int64_t helperNodes = 0;

    /// Searches ever deeper until the budget ends. The game must not be over.
    Ranking search(const Position& position, const SearchRequest& request, search::Budget& budget);
};

/// Whether the game has a prover of wins by threats of its own.
bool hasThreatProver(const GameSpec& spec);

/// The legal move nearest to a cell, avoiding a misère row if it can. The game must not be over,
/// and the position must take a stone.
Move nearestMove(const Position& position, Cell target);

} // namespace inarow::ai

#pragma once

#include "engine/ai/searcher.hpp"
#include "engine/ai/solution.hpp"

/// The bitboard solver's proofs, as solutions and as moves. The position must suit that solver.
namespace inarow::ai {

/// A line that runs to the end of the game is exact in length. With no budget left for that, the
/// value still stands.
Solution proveUnderGravity(const Position& position, search::SearchTable& table,
                           search::Budget& budget);

/// One of the moves with the best result that can be proved, to win soonest or lose last. Short of
/// a proof, it turns to the search.
Ranking playUnderGravity(const Position& position, const SearchRequest& request, Searcher& searcher,
                         search::Budget& budget, const std::function<Ranking()>& search);

} // namespace inarow::ai

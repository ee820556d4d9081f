#pragma once

#include "engine/ai/computer.hpp"
#include "engine/review/evaluation.hpp"

namespace inarow::review {

/// A move, as the first of the line expected to follow, and its score for the seat that plays it.
struct Candidate {
    Line line;
    search::Score score = 0;
};

struct Query {
    /// How many of the best moves to find.
    int count = 1;
    /// A move to score apart from them, however poor it is.
    std::optional<Move> given{};
    /// Moves to leave out.
    Line barred{};
};

/// All of it comes from one depth of search, so the scores can be compared.
struct Ranking {
    /// The best first.
    std::vector<Candidate> best{};
    /// Missing if the move is not a stone near the play, or if another move wins at once.
    std::optional<Candidate> given{};
    int depth = 0;
};

/// Searches ever deeper until the budget ends. The game must not be over, and the position is left
/// as it was.
Ranking rank(Position& position, const Query& query, search::SearchTable& memory,
             search::Budget& budget);

} // namespace inarow::review

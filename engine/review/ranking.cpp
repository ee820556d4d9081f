#include "engine/review/ranking.hpp"

#include "engine/ai/searcher.hpp"

namespace inarow::review {

Ranking rank(Position& position, const Query& query, search::SearchTable& table,
             search::Budget& budget) {
    ai::Searcher searcher{table};
    Ranking ranking;
    ai::SearchRequest request{.multiPv = query.count, .excluded = query.barred};
    if (query.given) {
        search::Budget share = budget.share(40);
        for (const auto& line : searcher.search(position, {.only = query.given}, share).lines)
            ranking.given = {line.moves, line.score};
        request.excluded.push_back(*query.given);
    }
    const ai::Ranking found = searcher.search(position, request, budget);
    for (const ai::PrincipalVariation& line : found.lines)
        ranking.best.push_back({Trial(position, line.moves).line(), line.score});
    ranking.depth = found.depth;
    return ranking;
}

} // namespace inarow::review

#pragma once

#include "engine/ai/searcher.hpp"

namespace inarow::ai {

/// Says how Black stands in a swap opening. The searches know no openings, so it gives them the
/// stones alone, and allows for the steps still to come. Every level judges as an analysis does,
/// since only the network can tell so few stones apart.
class OpeningJudge {
public:
    explicit OpeningJudge(Searcher& searcher) : searcher_(searcher) {}

    /// So many of the best stones for the colour on move, as if the opening were over. No two are
    /// twins, and none is offered already or is the twin of an offer.
    std::vector<PrincipalVariation> bestStones(const Position& position, int count,
                                               search::Budget& budget);
    /// How Black stands if the opening ends after these further stones.
    search::Score inFreePlay(const Position& position, const std::vector<Move>& stones,
                             search::Budget& budget);
    /// How Black stands on having to offer one fifth move, two, and so on up to the count. White
    /// keeps the weakest. The position has three stones or four.
    std::vector<search::Score> byOffers(const Position& position, int count,
                                        search::Budget& budget);
    /// How Black stands, where no stones are left to place and none has been offered.
    search::Score standing(const Position& position, search::Budget& budget);

    /// The lines, with the depth and the scale of the last search.
    Ranking ranking(std::vector<PrincipalVariation> lines) const {
        return {std::move(lines), depth_, scale_};
    }
    int scale() const { return scale_; }

private:
    std::vector<PrincipalVariation> look(const Position& free, const SearchRequest& request,
                                         search::Budget& budget);
    std::vector<search::Score> fifthMoves(const Position& position, int count,
                                          search::Budget& budget);

    Searcher& searcher_;
    int depth_ = 0;
    int scale_ = 1;
};

/// The empty cells within so many steps of a stone that was played, each once.
std::vector<Cell> cellsNearPlay(const Position& position, int reach);

} // namespace inarow::ai

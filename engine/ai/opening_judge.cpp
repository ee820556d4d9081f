#include "engine/ai/opening_judge.hpp"

#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/named_openings.hpp"
#include "engine/rules/opening.hpp"
#include "engine/variants/area.hpp"

#include <set>

namespace inarow::ai {
namespace {

/// The offers, their twins, and all but one of every other set of twins.
std::vector<Move> repeatedStones(const Position& position) {
    constexpr int reach = 4;
    const std::vector<Cell> offers = position.offers();
    std::set<Cell> repeated(offers.begin(), offers.end());
    const auto dropTwinsOf = [&](Cell cell) {
        const std::vector<Cell> twins = twinsOf(position, cell);
        repeated.insert(twins.begin(), twins.end());
    };
    std::ranges::for_each(offers, dropTwinsOf);
    for (const Cell cell : cellsNearPlay(position, reach)) {
        if (!repeated.contains(cell))
            dropTwinsOf(cell);
    }
    std::vector<Move> moves;
    std::ranges::transform(repeated, std::back_inserter(moves), Move::stone);
    return moves;
}

/// Of a lead that a later swap will force its owner to give up, little is left.
search::Score evenedOut(search::Score score) {
    constexpr search::Score largest = 2000;
    return std::clamp(score, -largest, largest) / 4;
}

/// The wins that start from three stones lie far beyond a search. More offers never help Black,
/// and fewer never hurt. The scores are by the number of offers, from one.
void heedTheory(const NamedOpening& opening, int scale, std::vector<search::Score>& scores) {
    using enum NamedOpening::Theory;
    constexpr std::size_t offersInTheory = 2;
    for (std::size_t index = 0; index < scores.size(); ++index) {
        search::Score& score = scores[index];
        if (opening.theory == WhiteWins)
            score = std::min(score, -scale - static_cast<int>(index) * scale / 4);
        else if (opening.theory != Even && index < offersInTheory)
            score = std::max(score, opening.theory == BlackWins ? scale : scale / 4);
    }
}

} // namespace

std::vector<Cell> cellsNearPlay(const Position& position, int reach) {
    constexpr int latestPlies = 24;
    const Board& board = position.board();
    std::set<Cell> cells;
    const auto addRound = [&](Cell middle) {
        Area{middle, middle}.grown(reach, board).forEachCell([&](Cell cell) {
            if (board.at(cell) == Colour::None)
                cells.insert(cell);
        });
    };
    for (int ply = std::max(position.plies() - latestPlies, 0); ply < position.plies(); ++ply) {
        if (position.moveAt(ply).isStone())
            addRound(position.moveAt(ply).cell());
    }
    if (cells.empty())
        addRound(board.centre());
    return {cells.begin(), cells.end()};
}

std::vector<PrincipalVariation>
OpeningJudge::look(const Position& free, const SearchRequest& request, search::Budget& budget) {
    // Starting threads would take much of a short look.
    constexpr std::int64_t longLook = 200'000;
    Searcher sober{.table = searcher_.table,
                   .threads = budget.nodesToCome() < longLook ? 1 : searcher_.threads};
    Ranking found = sober.search(free, request, budget);
    searcher_.helperNodes += sober.helperNodes;
    if (found.depth > 0) {
        depth_ = found.depth;
        scale_ = found.scale;
    }
    return std::move(found.lines);
}

std::vector<PrincipalVariation> OpeningJudge::bestStones(const Position& position, int count,
                                                         search::Budget& budget) {
    SearchRequest request{.multiPv = count};
    if (position.inOpening())
        request.excluded = repeatedStones(position);
    request.excluded.push_back(Move::pass());
    return look(withoutOpening(position), request, budget);
}

search::Score OpeningJudge::inFreePlay(const Position& position, const std::vector<Move>& stones,
                                       search::Budget& budget) {
    Position free = withoutOpening(position);
    for (const Move stone : stones)
        std::ignore = free.play(stone);
    if (const Outcome& outcome = free.outcome(); outcome.over()) {
        if (outcome.drawn())
            return 0;
        return outcome.winner == Colour::Black ? search::winIn(1) : search::lossIn(1);
    }
    const search::Score score = look(free, {}, budget).front().score;
    return free.toMove() == Colour::Black ? score : -score;
}

std::vector<search::Score> OpeningJudge::fifthMoves(const Position& position, int count,
                                                    search::Budget& budget) {
    std::vector<search::Score> scores;
    for (const PrincipalVariation& line : bestStones(position, count, budget))
        scores.push_back(line.score);
    // What the search did not think worth trying is taken to lose.
    scores.resize(count, -search::maxEstimate);
    return scores;
}

std::vector<search::Score> OpeningJudge::byOffers(const Position& position, int count,
                                                  search::Budget& budget) {
    if (position.board().stones() >= stonesBeforeOffers)
        return fifthMoves(position, count, budget);
    // White's best fourth move depends on the number, so several are tried.
    constexpr int replies = 3;
    search::Budget choosing = budget.share(25);
    const std::vector<PrincipalVariation> fourths = bestStones(position, replies, choosing);
    std::vector<search::Score> scores(count, search::maxEstimate);
    for (auto fourth = fourths.begin(); fourth != fourths.end(); ++fourth) {
        Position next = position;
        while (!next.choices().empty())
            std::ignore = next.play(next.choices().back());
        std::ignore = next.play(fourth->move());
        search::Budget share = budget.share(1, fourths.end() - fourth);
        std::ranges::transform(scores, fifthMoves(next, count, share), scores.begin(),
                               std::ranges::min);
    }
    if (const NamedOpening* const opening = namedOpeningOf(position))
        heedTheory(*opening, scale_, scores);
    return scores;
}

search::Score OpeningJudge::standing(const Position& position, search::Budget& budget) {
    const OpeningRule& rule = openingRule(position.spec().opening);
    const OpeningStep step = position.openingStep();
    const int stones = position.board().stones();
    if (!position.inOpening() || !rule.offersFifthMoves() || stones > stonesBeforeOffers)
        return inFreePlay(position, {}, budget);
    if (step.kind == OpeningStep::Kind::Declare) {
        // Each more costs as much again to search.
        constexpr int mostConsidered = 5;
        return std::ranges::min(byOffers(position, mostConsidered, budget), {},
                                [](search::Score score) { return std::abs(score); });
    }
    if (step.offers == 0 || (rule.offersAreOptional() && stones < stonesBeforeOffers))
        return evenedOut(inFreePlay(position, {}, budget));
    const std::vector<search::Score> scores = byOffers(position, step.offers, budget);
    if (!rule.offersAreOptional() || scores.back() > 0)
        return scores.back();
    // With too few good moves to offer, Black plays one and must leave it even.
    return scores.front() < 0 ? scores.front() : evenedOut(scores.front()) / 2;
}

} // namespace inarow::ai

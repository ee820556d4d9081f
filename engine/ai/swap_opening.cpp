#include "engine/ai/swap_opening.hpp"

#include "engine/variants/survey.hpp"

namespace inarow::ai {
namespace {

/// White's view of a position that waits for a choice of colour.
Ranking asWhite(Position position, Searcher& searcher, search::Budget& budget) {
    std::ignore = position.play(Move::takeWhite());
    Searcher sober = searcher;
    sober.level.lapsePercent = 0;
    Ranking ranking = sober.search(position, {.scoresForcedMove = sober.level.analyses}, budget);
    searcher.helperNodes = sober.helperNodes;
    return ranking;
}

Move stoneNear(const Position& position, Cell cell, int radius, search::Random& random) {
    const Area area = Area{cell, cell}.grown(radius, position.board());
    const int column = area.low.column + random.below(area.width());
    if (position.spec().restriction == Restriction::Gravity) {
        if (const std::optional<Cell> lowest = position.board().lowestEmpty(column))
            return Move::stone(*lowest);
    }
    return nearestMove(position, {column, area.low.row + random.below(area.height())});
}

/// Scores the stones by how far they leave the position from even. Returns the search of it.
Ranking scorePlacing(Position position, PrincipalVariation& placing, Searcher& searcher,
                     search::Budget& budget) {
    for (const Move move : placing.moves)
        std::ignore = position.play(move);
    if (position.outcome().over())
        return {};
    Ranking reply = asWhite(std::move(position), searcher, budget);
    placing.forBlack = -reply.lines.front().score;
    placing.score = -std::abs(*placing.forBlack);
    return reply;
}

/// The stones that are still to be placed, at random near the play.
std::vector<Move> randomPlacing(Position position, search::Random& random) {
    std::vector<Move> moves;
    while (position.openingStep().kind == OpeningStep::Kind::Place && !position.outcome().over()) {
        moves.push_back(stoneNear(position, lastStone(position), 2 + random.below(5), random));
        std::ignore = position.play(moves.back());
    }
    return moves;
}

} // namespace

Ranking rankChoices(const Position& position, const SearchRequest& request, Searcher& searcher,
                    search::Budget& budget) {
    Ranking ranking = asWhite(position, searcher, budget);
    const PrincipalVariation reply = ranking.lines.front();
    ranking.lines.clear();
    for (const Move choice : {Move::takeWhite(), Move::addTwo(), Move::takeBlack()}) {
        if (!request.allows(choice) || position.check(choice) != Refusal::None)
            continue;
        // Two more stones can make nearly any position even.
        PrincipalVariation line{{choice}};
        if (choice != Move::addTwo()) {
            line.moves.insert(line.moves.end(), reply.moves.begin(), reply.moves.end());
            line.score = choice == Move::takeWhite() ? reply.score : -reply.score;
        }
        ranking.lines.push_back(std::move(line));
    }
    std::ranges::stable_sort(ranking.lines, std::greater(), &PrincipalVariation::score);
    ranking.lines.resize(std::min<std::size_t>(ranking.lines.size(), request.multiPv));
    return ranking;
}

Ranking placeEvenly(const Position& position, Searcher& searcher, search::Budget& budget) {
    constexpr int trials = 12;
    // The last stone sets the balance.
    if (position.openingStep().stonesLeft > 1)
        return {{{{stoneNear(position, lastStone(position), 2, searcher.random)}}}};
    Ranking best;
    for (int left = trials; left > 0 && (left == trials || budget.check()); --left) {
        PrincipalVariation placing{
            {stoneNear(position, lastStone(position), 3 + left % 4, searcher.random)}};
        search::Budget share = budget.share(100 / left);
        const Ranking reply = scorePlacing(position, placing, searcher, share);
        if (best.lines.empty() || placing.score > best.lines.front().score)
            best = {{placing}, reply.depth, reply.scale};
    }
    return best;
}

// Successive halving: each round gives the more even half twice the search.
Ranking rankPlacements(const Position& position, const SearchRequest& request, Searcher& searcher,
                       search::Budget& budget) {
    constexpr int samples = 160;
    Ranking ranking;
    std::vector<PrincipalVariation>& lines = ranking.lines;
    search::Random random(position.plies());
    for (int sample = 0; sample < samples; ++sample) {
        const std::vector<Move> moves = randomPlacing(position, random);
        if (request.allows(moves.front()) &&
            std::ranges::count(lines, moves, &PrincipalVariation::moves) == 0)
            lines.push_back({moves});
    }
    const auto wanted = static_cast<std::size_t>(request.multiPv);
    for (int rounds = 4; rounds > 0; --rounds) {
        search::Budget round = budget.share(100 / rounds);
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            search::Budget share = round.share(1, lines.end() - line);
            const Ranking reply = scorePlacing(position, *line, searcher, share);
            ranking.depth = reply.depth;
            ranking.scale = reply.scale;
        }
        std::ranges::stable_sort(lines, std::greater(), &PrincipalVariation::score);
        // Of placings that begin alike, the most even stands for all.
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            const auto alike = [&](const auto& other) { return other.move() == line->move(); };
            lines.erase(std::remove_if(line + 1, lines.end(), alike), lines.end());
        }
        lines.resize(std::min(lines.size(), wanted << (rounds - 1)));
    }
    return ranking;
}

} // namespace inarow::ai

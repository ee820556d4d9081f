#include "engine/ai/searcher.hpp"

#include "engine/ai/gravity_prover.hpp"
#include "engine/ai/root_search.hpp"
#include "engine/ai/swap_opening.hpp"
#include "engine/gravity/solver.hpp"
#include "engine/rules/legal_moves.hpp"

namespace inarow::ai {
namespace {

using search::Budget;

bool losesAtOnce(const Position& position, Move move) {
    return position.spec().win == WinCondition::Misere && move.isStone() &&
           rowCompletedAt(position.spec(), position.board(), move.cell(), position.toMove());
}

/// A move that no search chose is still scored as lost if the next player can answer with a row.
search::Score scoreAtSight(Position position, Move move, Budget& budget) {
    if (losesAtOnce(position, move))
        return search::lossIn(1);
    const Colour mover = position.toMove();
    if (position.spec().win == WinCondition::Misere || position.play(move) != Refusal::None ||
        position.outcome().over() || position.toMove() == mover)
        return 0;
    const auto reply = soonestProspect(position, occupiedArea(position.board()), budget);
    const bool lost =
        reply && reply->colour == position.toMove() && reply->missing <= position.stonesLeft();
    return lost ? search::lossIn(1 + reply->missing) : 0;
}

bool opensInTheCentre(const Position& position) {
    const GameSpec& spec = position.spec();
    const bool roomy = std::min(spec.width, spec.height) > 2 * spec.k;
    return position.openingStep().zone.kind == Zone::Kind::Centre ||
           (position.board().stones() == 0 && roomy && spec.win != WinCondition::Misere &&
            spec.restriction != Restriction::Gravity);
}

Ranking winsInOne(const Position& position, const SearchRequest& request, Budget& budget) {
    Ranking wins;
    for (const Prospect& prospect :
         prospectsWith(position.spec().k - 1, position, budget).soonestFirst) {
        const Move move = Move::stone(gapIn(prospect, position.board()));
        if (std::ssize(wins.lines) < request.multiPv && prospect.colour == position.toMove() &&
            position.check(move) == Refusal::None && request.allows(move) &&
            std::ranges::count(wins.lines, move, &PrincipalVariation::move) == 0)
            wins.lines.push_back({{move}, search::winIn(1)});
    }
    return wins;
}

/// The fast boards know nothing of a draw by two passes.
void addDrawingPass(Ranking& ranking, const SearchRequest& request) {
    std::vector<PrincipalVariation>& lines = ranking.lines;
    if (!request.allows(Move::pass()) ||
        std::ranges::count(lines, Move::pass(), &PrincipalVariation::move) > 0)
        return;
    const auto worse = std::ranges::find_if(lines, [](const auto& line) { return line.score < 0; });
    lines.insert(worse, {{Move::pass()}});
    lines.resize(std::min<std::size_t>(lines.size(), request.multiPv));
}

Ranking searchStones(const Position& position, const SearchRequest& request, Searcher& searcher,
                     Budget& budget) {
    const GameSpec& spec = position.spec();
    const Board& board = position.board();
    const auto plainly = [&](Move move, search::Score score) {
        return request.allows(move) ? Ranking{{{{move}, score}}} : Ranking{};
    };
    const bool misere = spec.win == WinCondition::Misere;
    if (!searcher.level.analyses && opensInTheCentre(position))
        return plainly(Move::stone(board.centre()), 0);

    const std::optional<Prospect> soonest =
        misere ? std::nullopt : soonestProspect(position, occupiedArea(board), budget);
    const Cell focus = soonest ? gapIn(*soonest, board) : lastStone(position);
    if (soonest && soonest->colour == position.toMove() && soonest->missing == 1 &&
        position.check(Move::stone(focus)) == Refusal::None) {
        Ranking wins = searcher.level.analyses ? winsInOne(position, request, budget)
                                               : plainly(Move::stone(focus), search::winIn(1));
        if (!wins.lines.empty())
            return wins;
    }

    const auto unsearched = [&](Move move) {
        return plainly(move, scoreAtSight(position, move, budget));
    };
    const auto lastResort = [&] { return nearestMove(position, focus); };
    // A prover of threats reads what an analysis leaves in the table, so they share a crop.
    const bool guidesProver = searcher.level.analyses && hasThreatProver(spec);
    const CroppedPosition crop =
        cropOf(position, guidesProver ? Margin::ForProof : Margin::ForPlay, budget);
    std::optional<Move> lapse;
    Ranking ranking = withState(crop, searcher.level, [&](auto& state) {
        RootSearch root(position, crop, state, request, searcher);
        lapse = root.lapse();
        return lapse ? Ranking{} : root.run(lastResort, budget);
    });
    if (lapse)
        return unsearched(*lapse);
    if (ranking.lines.empty())
        return request.excluded.empty() ? unsearched(lastResort()) : ranking;
    // A careful player does not lose a misère game while a safe cell lies outside the crop.
    const bool careful = searcher.level.lapsePercent == 0 && !request.only;
    return careful && losesAtOnce(position, ranking.lines.front().move()) ? unsearched(lastResort())
                                                                          : ranking;
}

} // namespace

Ranking Searcher::search(const Position& position, const SearchRequest& request, Budget& budget) {
    if (inSwapOpening(position))
        return rankOpeningMoves(position, request, *this, budget);
    const auto search = [&] { return searchStones(position, request, *this, budget); };
    if (level.solves && !level.analyses && gravity::suits(position))
        return playUnderGravity(position, request, *this, budget, search);
    Ranking ranking = search();
    if (mayDrawByPassing(position))
        addDrawingPass(ranking, request);
    return ranking;
}

bool hasThreatProver(const GameSpec& spec) {
    return isGameOfFive(spec) || isConnect6(spec);
}

Move nearestMove(const Position& position, Cell target) {
    const Board& board = position.board();
    std::optional<Move> losing;
    for (int radius = 0; radius < std::max(board.width(), board.height()); ++radius) {
        for (int rows = -radius; rows <= radius; ++rows) {
            const int gap = std::abs(rows) == radius ? 1 : 2 * radius;
            for (int columns = -radius; columns <= radius; columns += gap) {
                const Move move = Move::stone(step(target, {columns, rows}));
                if (position.check(move) != Refusal::None)
                    continue;
                if (!losesAtOnce(position, move))
                    return move;
                losing = move;
            }
        }
    }
    return losing.value_or(Move::pass());
}

} // namespace inarow::ai

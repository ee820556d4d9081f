#pragma once

#include "engine/ai/helper_threads.hpp"
#include "engine/ai/mcts.hpp"
#include "engine/ai/searcher.hpp"
#include "engine/ai/threat_check.hpp"
#include "engine/ai/variant.hpp"

namespace inarow::ai {

/// A Searcher's work on one cropped position: it lists the root moves, runs the search that the
/// level calls for, and gives the lines in the cells of the whole board.
template <search::SearchState State>
class RootSearch {
public:
    RootSearch(const Position& position, const CroppedPosition& crop, State& state,
               const SearchRequest& request, Searcher& searcher)
        : position_(position), crop_(crop), state_(state), request_(request), searcher_(searcher),
          level_(searcher.level) {}

    /// Now and then, the move of a weak player too taken up with their own row to notice another's.
    std::optional<Move> lapse() {
        return searcher_.random.percent(level_.lapsePercent) ? ownPlan() : std::nullopt;
    }

    /// An analysis scores the last resort if the state offers no legal move.
    Ranking run(const std::function<Move()>& lastResort, search::Budget& budget) {
        std::vector<search::RootMove> moves = rootMoves();
        if (request_.only || (moves.empty() && level_.analyses))
            moves = asRootMoves(request_.only ? *request_.only : lastResort());
        std::erase_if(moves, [&](const search::RootMove& move) {
            return !request_.allows(onBoard(move.action));
        });
        if (moves.empty())
            return rankingOf({});
        const bool hurried = moves.size() == 1 && !request_.scoresForcedMove;
        const int depth = std::min(hurried ? 4 : search::maxDepth, plannedDepth());
        if constexpr (std::is_same_v<State, NnueState>)
            return searchWithHelpers(moves, budget, depth);
        else
            return searchAlone(moves, budget, depth);
    }

private:
    using Action = search::Action;
    using Budget = search::Budget;

    static constexpr bool general = std::is_same_v<State, GeneralState>;
    static constexpr bool ofFive = !general && !std::is_same_v<State, SixState>;
    /// The network's first replies are all alike but for symmetry, so its second must vary too.
    static constexpr int fewStones = std::is_same_v<State, NnueState> ? 3 : 2;

    Ranking searchWithHelpers(const std::vector<search::RootMove>& moves, Budget& budget,
                              int depth) {
        const int count = moves.size() > 1 || level_.analyses ? searcher_.threads - 1 : 0;
        // Whoever made the table knows how much memory there is to spare.
        state_.makeCache(budget.nodesToCome() * (count + 1), searcher_.table.bytes());
        HelperThreads helpers(count, state_, searcher_.table, moves, request_.multiPv);
        auto search =
            searchFor(state_, searcher_.table, moves, search::Breadth::Selective, helpers.claims());
        const Ranking own = rank(search, budget, depth);
        const auto [nodes, deepest] = helpers.dismiss();
        searcher_.helperNodes += nodes;
        const bool overtaken = deepest.depth > own.depth && own.lines.size() == 1 &&
                               !search::isDecisive(own.lines.front().score);
        return overtaken ? rankingOf({deepest}) : own;
    }

    Ranking searchAlone(const std::vector<search::RootMove>& moves, Budget& budget, int depth) {
        const bool small = state_.pliesLeft() <= fewPlies && level_.useVct;
        auto search = searchFor(state_, searcher_.table, moves,
                                small ? search::Breadth::Full : search::Breadth::Selective);
        if (level_.analyses)
            return rank(search, budget, depth);
        if constexpr (ofFive) {
            if (level_.useVct && depth > 4 && !position_.inOpening())
                return rankingOf({searchWithThreats(state_, search, budget)});
        }
        if (!small && depth > 4 && isCrowded())
            return rankingOf({searchByMcts(search, budget)});
        search::Result result = crop_.spec.players > 2 ? searchHopefully(search, budget, depth)
                                                       : search.deepen(budget, depth);
        if constexpr (!ofFive)
            finishTurn(result.pv);
        return rankingOf({result});
    }

    Ranking rank(search::IterativeDeepening& search, Budget& budget, int depth) {
        const auto soFar = [&] {
            std::vector<search::Result> results(search.multiPv());
            for (int place = 0; place < search.multiPv(); ++place)
                results[place] = search.result(place);
            return rankingOf(results);
        };
        search.setMultiPv(request_.multiPv);
        if (request_.onIteration)
            search.setOnIteration([&] { request_.onIteration(soFar()); });
        // The likeliest move may miss a plain win, so even with no time each move gets a look.
        if (search.deepen(budget, depth).depth == 0) {
            Budget glance(std::chrono::hours(1), 2000 * search.multiPv());
            search.searchTo(1, glance);
        }
        return soFar();
    }

    /// A level's depth is for two players. With more, it sees as many rounds ahead. But several who
    /// all aim at one would beat them from anywhere, so an analysis is believed for only one round
    /// and the threats that follow it.
    int plannedDepth() const {
        const int players = std::popcount(crop_.playing);
        return level_.analyses && players > 2 ? players * crop_.spec.stonesPerTurn
                                              : level_.depth * crop_.spec.players / 2;
    }

    /// A loss to all the others acting as one is not likely to happen, so it is no reason to give
    /// up the move that looked best before it was seen.
    search::Result searchHopefully(search::IterativeDeepening& search, Budget& budget, int depth) {
        search::Result result = search.deepen(budget, std::min(depth, crop_.spec.players));
        for (int next = result.depth + 1; next <= depth && !search::isDecisive(result.score);
             ++next) {
            if (budget.spent() || search::isLoss(search.deepen(budget, next).score))
                break;
            result = search.result();
        }
        return result;
    }

    Move onBoard(Action action) const { return crop_.onBoard(state_.moveOf(action)); }

    /// A weak player's mistakes stay near the stones, where they still look like an attempt.
    bool comesToMind(Move move) const {
        const Board& board = position_.board();
        if (position_.check(move) != Refusal::None)
            return false;
        if (level_.lapsePercent == 0 || !move.isStone() || board.stones() == 0)
            return true;
        bool close = false;
        Area{move.cell(), move.cell()}.grown(2, board).forEachCell(
            [&](Cell cell) { close = close || board.at(cell) != Colour::None; });
        return close;
    }

    std::vector<search::RootMove> rootMoves() {
        search::ScoredMoves candidates;
        state_.generateMoves(candidates);
        // Shuffled first, so that equal moves get an equal chance.
        for (int count = static_cast<int>(candidates.size()); count > 1; --count)
            std::swap(candidates[count - 1], candidates[searcher_.random.below(count)]);
        std::ranges::stable_sort(candidates, std::greater(), &search::ScoredMove::score);
        // The first stones have many good places, and a memorised line must not always work.
        const bool early = !general && !level_.analyses && position_.board().stones() <= fewStones;
        const int noise = std::max(level_.noise, early ? 50 : 0);
        std::vector<search::RootMove> moves;
        for (const search::ScoredMove& candidate : candidates) {
            if (comesToMind(onBoard(candidate.action)))
                moves.push_back({candidate.action, searcher_.random.within(noise)});
        }
        return moves;
    }

    std::vector<search::RootMove> asRootMoves(Move move) const {
        const std::optional<Cell> cell = move.isStone() ? crop_.inCrop(move.cell()) : std::nullopt;
        if (!cell || !comesToMind(move))
            return {};
        return {{state_.actionOf(*cell)}};
    }

    /// The search does not play out a win that it can see, so a turn may lack its second stone.
    void finishTurn(std::vector<Action>& line) {
        if (line.size() > 1 || crop_.stonesLeft == 1)
            return;
        search::ScoredMoves candidates;
        const int side = state_.side();
        state_.play(line.front());
        if (!state_.isOver() && state_.side() == side)
            state_.generateMoves(candidates);
        state_.undo();
        if (!candidates.empty())
            line.push_back(std::ranges::max(candidates, {}, &search::ScoredMove::score).action);
    }

    std::optional<Move> ownPlan() {
        std::optional<Move> plan;
        int most = 0;
        crop_.grid.forEachCell([&](Cell cell) {
            const Move move = Move::stone(crop_.onBoard(cell));
            if (!comesToMind(move))
                return;
            const int ambition = state_.ambition(state_.actionOf(cell));
            // A misère player's plan is to stay out of trouble, so there the lapse is any move.
            const int keenness = (std::max(ambition, 0) + 1) * (100 + searcher_.random.below(50));
            if (keenness > most) {
                most = keenness;
                plan = move;
            }
        });
        return plan;
    }

    bool isCrowded() const {
        return level_.useVct && std::popcount(crop_.playing) > 2 &&
               crop_.spec.win != WinCondition::Misere && !position_.inOpening();
    }

    /// A win against everyone together is a win. Short of that, it counts on them being rivals.
    search::Result searchByMcts(search::IterativeDeepening& search, Budget& budget) {
        Budget glance = budget.share(15);
        search::Result result = searchHopefully(search, glance, search::maxDepth);
        if (search::isWin(result.score) || !budget.check())
            return result;
        GeneralState crowd(crop_, GeneralState::Mode::Mcts);
        std::vector<Action> line = mcts(crowd, searcher_.random, budget);
        if (!line.empty() && comesToMind(onBoard(line.front())))
            result.pv = std::move(line);
        return result;
    }

    Ranking rankingOf(const std::vector<search::Result>& results) const {
        Ranking ranking{.scale = scoreScale<State>(crop_.spec)};
        for (const search::Result& result : results) {
            PrincipalVariation line{{}, result.score};
            for (const Action action : result.pv)
                line.moves.push_back(onBoard(action));
            // The search knows nothing of an opening's limits on later moves.
            if (position_.inOpening() &&
                position_.openingStep().zone.kind != Zone::Kind::AwayFromCentre)
                line.moves.resize(1);
            ranking.lines.push_back(std::move(line));
            ranking.depth = result.depth;
        }
        return ranking;
    }

    const Position& position_;
    const CroppedPosition& crop_;
    State& state_;
    const SearchRequest& request_;
    Searcher& searcher_;
    const Level& level_;
};

} // namespace inarow::ai

#include "engine/review/ranking.hpp"

#include "engine/ai/game_of.hpp"
#include "engine/ai/search_of.hpp"

namespace inarow::review {
namespace {

using search::Budget;
using search::RootMove;

template <typename State>
class Ranker {
public:
    Ranker(const Position& position, const ai::CroppedPosition& crop, State& state,
           ai::HashTable& memory)
        : position_(position), crop_(crop), state_(state), memory_(memory) {}

    /// Nothing, if the game offers no legal move.
    std::optional<Ranking> rank(const Query& query, Budget& budget) {
        if (!gatherMoves(query))
            return std::nullopt;
        // Even with no time, there is an answer.
        Budget glance(std::chrono::hours(1), 20'000);
        Ranking ranking = searchTo(1, query, glance).value_or(Ranking{});

        constexpr int confirmations = 3;
        const int deepest = std::min(2 * state_.pliesLeft(), horizon());
        for (int decided = 0; ranking.depth < deepest && decided < confirmations;) {
            std::optional<Ranking> deeper = searchTo(ranking.depth + 1, query, budget);
            if (!deeper)
                break;
            ranking = std::move(*deeper);
            decided = isDecided(ranking) ? decided + 1 : 0;
        }
        ranking.forced =
            moves_.empty() && query.barred.empty() && state_.tension() == search::Tension::Forced;
        return ranking;
    }

private:
    /// Several players who all aim at one would beat them from anywhere, and real ones do not. So
    /// among more than two, the search is believed for one round and the threats that follow it.
    int horizon() const {
        const int players = playersLeft(position_);
        return players > 2 ? players * position_.spec().stonesPerTurn : search::maxDepth;
    }

    static bool isDecided(const Ranking& ranking) {
        const auto decisive = [](const Candidate& each) { return search::isDecisive(each.score); };
        return std::ranges::all_of(ranking.best, decisive) &&
               (!ranking.given || decisive(*ranking.given));
    }

    Move onBoard(search::Action action) const { return crop_.onBoard(state_.moveOf(action)); }

    bool gatherMoves(const Query& query) {
        search::ScoredMoves options;
        state_.generateMoves(options);
        std::erase_if(options, [&](const search::ScoredMove& option) {
            return position_.check(onBoard(option.action)) != Refusal::None;
        });
        std::ranges::stable_sort(options, std::greater(), &search::ScoredMove::score);
        for (const search::ScoredMove& option : options) {
            const Move move = onBoard(option.action);
            if (move != query.given && std::ranges::count(query.barred, move) == 0)
                moves_.push_back({option.action});
        }
        if (query.given && query.given->isStone() &&
            position_.check(*query.given) == Refusal::None) {
            const Cell cell =
                step(query.given->cell(), {crop_.origin.column, crop_.origin.row}, -1);
            if (crop_.board.contains(cell))
                given_ = state_.actionOf(cell);
        }
        return !options.empty();
    }

    std::optional<Ranking> searchTo(int depth, const Query& query, Budget& budget) {
        Ranking ranking{.depth = depth};
        for (auto rest = moves_.begin();
             rest != moves_.end() && std::ssize(ranking.best) < query.count; ++rest) {
            const std::optional<search::Result> result =
                bestOf({rest, moves_.end()}, depth, budget);
            if (!result)
                return std::nullopt;
            ranking.best.push_back(candidateFrom(*result));
            const auto best =
                std::ranges::find(rest, moves_.end(), result->pv.front(), &RootMove::action);
            std::rotate(rest, best, best + 1);
        }
        std::ranges::stable_sort(ranking.best, std::greater(), &Candidate::score);
        if (given_) {
            const std::optional<search::Result> result = bestOf({{*given_}}, depth, budget);
            if (!result)
                return std::nullopt;
            ranking.given = candidateFrom(*result);
        }
        return ranking;
    }

    std::optional<search::Result> bestOf(std::vector<RootMove> moves, int depth, Budget& budget) {
        const auto search = ai::searchOf(state_, memory_.table(), std::move(moves));
        if (!budget.check() || !search->searchTo(depth, budget))
            return std::nullopt;
        return search->result();
    }

    Candidate candidateFrom(const search::Result& result) const {
        Candidate candidate{{}, result.score};
        for (const search::Action action : result.pv)
            candidate.line.push_back(onBoard(action));
        return candidate;
    }

    const Position& position_;
    const ai::CroppedPosition& crop_;
    State& state_;
    ai::HashTable& memory_;
    std::vector<RootMove> moves_;
    std::optional<search::Action> given_;
};

std::optional<Ranking> rankBySearch(const Position& position, const Query& query,
                                    ai::HashTable& memory, Budget& budget) {
    const GameSpec& spec = position.spec();
    const ai::Area occupied = ai::occupiedArea(position.board());
    const std::optional<ai::Prospect> soonest =
        spec.win == WinCondition::Misere ? std::nullopt
                                         : ai::soonestProspect(position, occupied, budget);
    const bool winsAtOnce =
        soonest && soonest->colour == position.toMove() && soonest->missing == 1;
    if (winsAtOnce || spec.k > ai::longestSearchedRow || !position.choices().empty())
        return std::nullopt;

    const ai::CroppedPosition crop(position, ai::areaOfPlay(position, occupied, soonest));
    return ai::withState(crop, {}, [&](auto& state) {
        return Ranker(position, crop, state, memory).rank(query, budget);
    });
}

/// Where there is nothing to search, the computer still has a move.
Ranking rankByChoice(const Position& position, const Query& query) {
    constexpr int soundAndQuick = 5;
    const ai::SearchResult decision = ai::chooseMove(position, {.level = soundAndQuick});
    Ranking ranking{.depth = decision.depth};
    if (decision.move == query.given)
        ranking.given = {decision.line, decision.score};
    else if (std::ranges::count(query.barred, decision.move) == 0)
        ranking.best = {{decision.line, decision.score}};
    return ranking;
}

} // namespace

Ranking rank(Position& position, const Query& query, ai::HashTable& memory, Budget& budget) {
    std::optional<Ranking> searched = rankBySearch(position, query, memory, budget);
    Ranking ranking = searched ? std::move(*searched) : rankByChoice(position, query);
    // The search knows nothing of an opening's limits on later moves.
    for (Candidate& candidate : ranking.best)
        candidate.line = Trial(position, candidate.line).line();
    return ranking;
}

} // namespace inarow::review

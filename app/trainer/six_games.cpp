#include "app/trainer/six_games.hpp"

#include "engine/search/random.hpp"
#include "engine/search/turn_search.hpp"

#include <inarow/rule_sets.hpp>

#include <sstream>

namespace inarow::trainer {
namespace {

using ai::Pair;
using ai::SixState;

/// A stone within two cells of the centre, and one or two turns within three of that.
SixGame randomOpening(const SixState& state, search::Random& random) {
    const Cell first{9 + random.within(2), 9 + random.within(2)};
    std::vector<int> points{state.actionOf(first)};
    for (const int stones = 3 + 2 * random.below(2); std::ssize(points) < stones;) {
        const int point = state.actionOf(step(first, {random.within(3), random.within(3)}));
        if (std::ranges::count(points, point) == 0)
            points.push_back(point);
    }
    SixGame game{{.played = {0, points[0]}}};
    for (std::size_t index = 1; index < points.size(); index += 2)
        game.push_back({.played = {points[index], points[index + 1]}});
    return game;
}

/// One of the likeliest stones to go with the first.
int otherPartner(SixState& state, int first, search::Random& random) {
    search::ScoredMoves stones;
    state.play(first);
    state.generateMoves(stones);
    state.undo();
    return stones.at(random.below(std::min(static_cast<int>(stones.size()), 10))).action;
}

} // namespace

ai::CroppedPosition sixStart() {
    const Position empty(ruleSetNamed("connect6").value());
    return {empty, ai::Area::of(empty.board())};
}

void playTurn(SixState& state, Pair stones) {
    if (stones.first != 0)
        state.play(stones.first);
    state.play(stones.second);
}

SixGame playSixGame(const ai::SixScores& black, const ai::SixScores& white, std::uint64_t seed,
                    bool explores) {
    constexpr int nodesPerTurn = 2000;
    constexpr std::size_t mostTurns = 45;
    search::Random random(seed);
    std::array states{SixState(sixStart(), black), SixState(sixStart(), white)};
    const auto newTable = [] { return search::SearchTable(10 * nodesPerTurn, 1 << 20); };
    std::array tables{newTable(), newTable()};
    SixGame game = randomOpening(states[0], random);
    for (std::size_t played = 0; game.size() < mostTurns;) {
        for (; played < game.size(); ++played) {
            for (SixState& each : states)
                playTurn(each, game[played].played);
        }
        SixState& state = states.at(played % 2);
        search::Budget budget(search::anyTime, nodesPerTurn);
        const search::Result result =
            search::TurnSearch(state, tables.at(played % 2), search::likeliestFirst(state))
                .deepen(budget);
        const Pair best = result.pv.size() > 1 ? Pair{result.pv[0], result.pv[1]} : Pair{};
        game.push_back({best, best, result.score});
        if (search::isDecisive(result.score) || !game.back().searched())
            break;
        if (explores && random.percent(12))
            game.back().played.second = otherPartner(state, best.first, random);
    }
    return game;
}

void write(std::ostream& out, const SixGame& game) {
    for (const SixTurn& turn : game)
        out << turn.played.action() << ' ' << turn.best.action() << ' ' << turn.score << ' ';
    out << '\n';
}

std::vector<SixGame> readSixGames(std::istream& in) {
    const ai::SixBoard empty(sixStart());
    const auto pairOf = [&](search::Action action) {
        const Pair pair = Pair::of(action);
        for (const int point : {pair.first, pair.second}) {
            if (point != 0 && (point < 0 || point >= empty.grid().size() || !empty.isEmpty(point)))
                throw std::runtime_error("the file holds something other than games");
        }
        return pair;
    };
    std::vector<SixGame> games;
    for (std::string line; std::getline(in, line);) {
        std::istringstream numbers(line);
        SixGame& game = games.emplace_back();
        for (int played = 0, best = 0, score = 0; numbers >> played >> best >> score;)
            game.push_back({pairOf(played), pairOf(best), score});
        if (game.empty() || !numbers.eof())
            throw std::runtime_error("the file holds something other than games");
    }
    return games;
}

} // namespace inarow::trainer

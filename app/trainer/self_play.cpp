#include "app/trainer/self_play.hpp"

#include "engine/ai/search_of.hpp"

namespace inarow::trainer {
namespace {

using search::Action;

/// Plays one game, and writes it down.
template <typename Game>
class Table {
public:
    Table(Game& game, Playout playout, int nodesPerMove, std::uint64_t seed)
        : game_(game), playout_(std::move(playout)), nodesPerMove_(nodesPerMove), random_(seed),
          findings_(4 * std::int64_t{nodesPerMove}, 16 << 20) {}

    const Playout& playout() const { return playout_; }

    /// Scatters a few stones anywhere on the board, again and again until neither side leads.
    void open() {
        constexpr search::Score even = 150;
        while (true) {
            scatterStones();
            if (game_.tension() == search::Tension::Calm && !isSettled() &&
                std::abs(game_.evaluate()) < 2 * even && std::abs(think().score) < even)
                return;
            for (; !playout_.plies.empty(); playout_.plies.pop_back())
                game_.undo();
        }
    }

    void finish() {
        // A game this long is a draw, and has little left to teach.
        constexpr int longest = 110;
        const int straying = 2 + random_.below(12);
        while (std::ssize(playout_.plies) < longest) {
            const search::Result result = isSettled() ? search::Result{} : think();
            if (result.line.empty()) {
                // The mover has a short win, or no way to stop one.
                const bool wins = game_.bounds().low > 0;
                playout_.result = wins == (game_.side() == 0) ? 1 : -1;
                return;
            }
            // The search asks about poor moves too, so the network must see what follows them.
            const Action best = result.line.front();
            const bool strays = search::isDecisive(result.score) ? random_.percent(straying / 2)
                                                                 : random_.percent(straying);
            play(strays ? plausibleMove() : best, cellOf(best), result.score);
        }
    }

private:
    bool isSettled() const { return game_.bounds().low == game_.bounds().high; }
    Cell cellOf(Action action) const { return game_.moveOf(action).cell(); }

    void play(Action action, std::optional<Cell> best = {}, search::Score score = 0) {
        playout_.plies.push_back({cellOf(action), best, score});
        game_.play(action);
    }

    void scatterStones() {
        const int size = playout_.size;
        const int reach = 2 + random_.below(4);
        // Two dice, so that the middle comes more often than an edge.
        const auto roll = [&] { return (random_.below(size) + random_.below(size + 1)) / 2; };
        const Cell middle{roll(), roll()};
        for (int tries = 2 + random_.below(7); tries > 0 && !isSettled(); --tries) {
            const Cell cell{std::clamp(middle.column + random_.within(reach), 0, size - 1),
                            std::clamp(middle.row + random_.within(reach), 0, size - 1)};
            const Action action = game_.actionOf(cell);
            if (game_.board().isEmpty(action) && game_.board().isLegal(action))
                play(action);
        }
    }

    Action plausibleMove() {
        const std::vector<search::RootMove> all = search::likeliestFirst(game_);
        return all[random_.below(std::min(static_cast<int>(all.size()), 10))].action;
    }

    /// With no line, if there is no move worth making.
    search::Result think() {
        std::vector<search::RootMove> all = search::likeliestFirst(game_);
        if (all.empty())
            return {};
        const int nodes = all.size() == 1 ? nodesPerMove_ / 4 : nodesPerMove_;
        search::Budget budget(std::chrono::hours(1), nodes, [] { return search::Duration{}; });
        return ai::searchOf(game_, findings_, std::move(all))->deepen(budget);
    }

    Game& game_;
    Playout playout_;
    int nodesPerMove_;
    search::Random random_;
    search::Findings findings_;
};

} // namespace

SelfPlay::SelfPlay(const std::optional<ai::Weights>& weights, int nodesPerMove)
    : nodesPerMove_(nodesPerMove) {
    for (int rules = 0; weights && rules < std::ssize(learnedRules); ++rules)
        networks_.emplace_back(*weights, learnedSpec(rules, 15));
}

template <typename Use>
Playout SelfPlay::withGame(Playout start, std::uint64_t seed, Use use) const {
    const Position position(learnedSpec(start.rules, start.size));
    const ai::Scene scene(position, ai::Area::of(position.board()));
    const auto playOn = [&](auto game) {
        Table table(game, start, nodesPerMove_, seed);
        use(table);
        return table.playout();
    };
    return networks_.empty() ? playOn(ai::FiveGame(scene, true))
                             : playOn(ai::LearnedGame(scene, networks_.at(start.rules)));
}

Playout SelfPlay::play(std::uint64_t seed) const {
    // Of ten games, six are freestyle, one of them on the larger board that tournaments use.
    constexpr std::array<std::pair<int, int>, 10> kinds{
        {{0, 15}, {0, 15}, {0, 15}, {0, 15}, {0, 15}, {0, 20}, {1, 15}, {1, 15}, {2, 15}, {2, 15}}};
    const auto [rules, size] = kinds.at(search::scatter(~seed) % kinds.size());
    return withGame({rules, size}, seed, [](auto& table) {
        table.open();
        table.finish();
    });
}

Playout SelfPlay::opening(int rules, int size, std::uint64_t seed) const {
    return withGame({rules, size}, seed, [](auto& table) { table.open(); });
}

} // namespace inarow::trainer

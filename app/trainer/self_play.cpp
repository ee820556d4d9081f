#include "app/trainer/self_play.hpp"

#include "engine/ai/variant.hpp"

namespace inarow::trainer {
namespace {

using search::Action;

/// Plays one game, and writes it down.
template <typename State>
class Table {
public:
    Table(State& state, SelfPlayGame game, int nodesPerMove, std::uint64_t seed)
        : state_(state), game_(std::move(game)), nodesPerMove_(nodesPerMove), random_(seed),
          table_(4 * std::int64_t{nodesPerMove}, 16 << 20) {}

    const SelfPlayGame& game() const { return game_; }

    /// Scatters a few stones anywhere on the board, again and again until neither side leads.
    void open() {
        constexpr search::Score even = 150;
        while (true) {
            scatterStones();
            if (state_.tension() == search::Tension::Calm && !isSettled() &&
                std::abs(state_.evaluate()) < 2 * even && std::abs(think().score) < even)
                return;
            for (; !game_.plies.empty(); game_.plies.pop_back())
                state_.undo();
        }
    }

    void finish() {
        // A game this long is a draw, and has little left to teach.
        constexpr int longest = 110;
        const int straying = 2 + random_.below(12);
        while (std::ssize(game_.plies) < longest) {
            const search::Result result = isSettled() ? search::Result{} : think();
            if (result.pv.empty()) {
                // The mover has a short win, or no way to stop one.
                const bool wins = state_.bounds().low > 0;
                game_.result = wins == (state_.side() == 0) ? 1 : -1;
                return;
            }
            // The search asks about poor moves too, so the network must see what follows them.
            const Action best = result.pv.front();
            const bool strays = search::isDecisive(result.score) ? random_.percent(straying / 2)
                                                                 : random_.percent(straying);
            play(strays ? plausibleMove() : best, cellOf(best), result.score);
        }
    }

private:
    bool isSettled() const { return state_.bounds().low == state_.bounds().high; }
    Cell cellOf(Action action) const { return state_.moveOf(action).cell(); }

    void play(Action action, std::optional<Cell> best = {}, search::Score score = 0) {
        game_.plies.push_back({cellOf(action), best, score});
        state_.play(action);
    }

    void scatterStones() {
        const int size = game_.size;
        const int reach = 2 + random_.below(4);
        // Two dice, so that the middle comes more often than an edge.
        const auto roll = [&] { return (random_.below(size) + random_.below(size + 1)) / 2; };
        const Cell middle{roll(), roll()};
        for (int tries = 2 + random_.below(7); tries > 0 && !isSettled(); --tries) {
            const Cell cell{std::clamp(middle.column + random_.within(reach), 0, size - 1),
                            std::clamp(middle.row + random_.within(reach), 0, size - 1)};
            const Action action = state_.actionOf(cell);
            if (state_.board().isEmpty(action) && state_.board().isLegal(action))
                play(action);
        }
    }

    Action plausibleMove() {
        const std::vector<search::RootMove> all = search::likeliestFirst(state_);
        return all[random_.below(std::min(static_cast<int>(all.size()), 10))].action;
    }

    /// With no line, if there is no move worth making.
    search::Result think() {
        std::vector<search::RootMove> all = search::likeliestFirst(state_);
        if (all.empty())
            return {};
        const int nodes = all.size() == 1 ? nodesPerMove_ / 4 : nodesPerMove_;
        search::Budget budget(std::chrono::hours(1), nodes, [] { return search::Duration{}; });
        return ai::searchFor(state_, table_, std::move(all), search::Breadth::Selective)
            .deepen(budget);
    }

    State& state_;
    SelfPlayGame game_;
    int nodesPerMove_;
    search::Random random_;
    search::SearchTable table_;
};

} // namespace

SelfPlay::SelfPlay(const std::optional<ai::Weights>& weights, int nodesPerMove)
    : nodesPerMove_(nodesPerMove) {
    for (int rules = 0; weights && rules < std::ssize(learnedRules); ++rules)
        networks_.emplace_back(*weights, learnedSpec(rules, 15));
}

template <typename Use>
SelfPlayGame SelfPlay::withState(SelfPlayGame start, std::uint64_t seed, Use use) const {
    const Position position(learnedSpec(start.rules, start.size));
    const ai::CroppedPosition crop(position, ai::Area::of(position.board()));
    const auto playOn = [&](auto state) {
        Table table(state, start, nodesPerMove_, seed);
        use(table);
        return table.game();
    };
    return networks_.empty() ? playOn(ai::PatternState(crop, true))
                             : playOn(ai::NnueState(crop, networks_.at(start.rules)));
}

SelfPlayGame SelfPlay::play(std::uint64_t seed, Family family) const {
    using Kinds = std::array<std::pair<int, int>, 10>;
    // Of ten games, six are freestyle, one of them on the larger board that tournaments use.
    constexpr Kinds five{
        {{0, 15}, {0, 15}, {0, 15}, {0, 15}, {0, 15}, {0, 20}, {1, 15}, {1, 15}, {2, 15}, {2, 15}}};
    constexpr Kinds caro{
        {{3, 15}, {3, 15}, {3, 15}, {3, 15}, {3, 15}, {3, 20}, {4, 15}, {4, 15}, {4, 15}, {4, 20}}};
    const Kinds& kinds = family == Family::Five ? five : caro;
    const auto [rules, size] = kinds.at(search::splitMix64(~seed) % kinds.size());
    return withState({rules, size}, seed, [](auto& table) {
        table.open();
        table.finish();
    });
}

SelfPlayGame SelfPlay::opening(int rules, int size, std::uint64_t seed) const {
    return withState({rules, size}, seed, [](auto& table) { table.open(); });
}

} // namespace inarow::trainer

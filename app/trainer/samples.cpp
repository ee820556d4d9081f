#include "app/trainer/samples.hpp"

#include "engine/nnue/network.hpp"
#include "engine/variants/pattern_state.hpp"

#include <cmath>

namespace inarow::trainer {
namespace {

float chanceFrom(search::Score score) {
    if (search::isDecisive(score))
        return score > 0 ? 1 : 0;
    return 1 / (1 + std::exp(static_cast<float>(-score) / ai::Network::scoreScale));
}

/// Each mover's chance is a blend of the search's opinion and of what came later, which is less
/// biased and more noisy (temporal differences). A random move says nothing of what came before it.
std::vector<float> chancesIn(const SelfPlayGame& game) {
    constexpr float hindsight = 0.75F;
    std::vector<float> chances(game.plies.size());
    float later = static_cast<float>(1 + (chances.size() % 2 == 0 ? 1 : -1) * game.result) / 2;
    for (auto index = std::ssize(chances) - 1; index >= 0; --index) {
        const SelfPlayGame::Ply& ply = game.plies[index];
        const float weight =
            ply.played == ply.best && !search::isDecisive(ply.score) ? hindsight : 0;
        later = chances[index] = std::lerp(chanceFrom(ply.score), 1 - later, weight);
    }
    return chances;
}

std::vector<std::uint16_t> movesOf(const ai::PatternState& state, const SelfPlayGame::Ply& ply) {
    search::ScoredMoves moves;
    if (!search::isLoss(ply.score))
        state.addCandidates(moves);
    const auto best =
        std::ranges::find(moves, state.actionOf(ply.best.value()), &search::ScoredMove::action);
    if (best == moves.end())
        return {};
    std::iter_swap(moves.begin(), best);
    std::vector<std::uint16_t> points(moves.size());
    std::ranges::transform(moves, points.begin(), [](const search::ScoredMove& move) {
        return static_cast<std::uint16_t>(move.action);
    });
    return points;
}

} // namespace

void addSamples(const SelfPlayGame& game, Samples& samples) {
    const Position start(learnedSpec(game.rules, game.size));
    ai::PatternState state(ai::CroppedPosition(start, ai::Area::of(start.board())), true);
    const std::vector<float> chances = chancesIn(game);
    std::vector<std::uint16_t> stones;
    for (const SelfPlayGame::Ply& ply : game.plies) {
        const search::Bounds bounds = state.bounds();
        if (ply.best && state.tension() != search::Tension::Forced && bounds.low != bounds.high)
            samples.push_back(
                {game.rules, game.size, chances[stones.size()], stones, movesOf(state, ply)});
        stones.push_back(static_cast<std::uint16_t>(state.actionOf(ply.played)));
        state.play(stones.back());
    }
}

} // namespace inarow::trainer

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
    constexpr float hindsight = 0.5F;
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

Sample sampleOf(ai::PatternState& state, const ai::LineCodeBoard& board,
                const SelfPlayGame::Ply& ply) {
    search::ScoredMoves moves;
    if (!search::isLoss(ply.score))
        state.generateMoves(moves);
    const auto best =
        std::ranges::find(moves, state.actionOf(ply.best.value()), &search::ScoredMove::action);
    if (best == moves.end())
        moves.clear();
    else
        std::iter_swap(moves.begin(), best);

    Sample sample{0, state.side(), {}, 0, {}, static_cast<int>(moves.size())};
    std::vector<bool> taken(board.grid().size());
    for (const search::ScoredMove& move : moves) {
        sample.points.push_back(board.lineCodes(move.action));
        taken[move.action] = true;
    }
    for (int point = 0; point < board.grid().size(); ++point) {
        if (board.isEmpty(point) && !taken[point] &&
            !std::ranges::all_of(board.lineCodes(point), ai::isBare))
            sample.points.push_back(board.lineCodes(point));
    }
    sample.points.shrink_to_fit();
    return sample;
}

} // namespace

void addSamples(const SelfPlayGame& game, Samples& samples) {
    const Position start(learnedSpec(game.rules, game.size));
    ai::PatternState state(ai::CroppedPosition(start, ai::Area::of(start.board())), true);
    ai::LineCodeBoard board(game.size, game.size);
    const std::vector<float> chances = chancesIn(game);
    for (std::size_t index = 0; index < chances.size(); ++index) {
        const SelfPlayGame::Ply& ply = game.plies[index];
        const search::Bounds bounds = state.bounds();
        if (ply.best && state.tension() != search::Tension::Forced && bounds.low != bounds.high) {
            Sample& sample = samples.emplace_back(sampleOf(state, board, ply));
            sample.rules = game.rules;
            sample.role = ai::roleOf(start.spec(), colourAt(sample.mover));
            sample.chance = chances[index];
        }
        board.place(state.actionOf(ply.played), colourAt(state.side()));
        state.play(state.actionOf(ply.played));
    }
}

} // namespace inarow::trainer

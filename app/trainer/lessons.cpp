#include "app/trainer/lessons.hpp"

#include "engine/nnue/network.hpp"
#include "engine/variants/five_game.hpp"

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
std::vector<float> chancesIn(const Playout& playout) {
    constexpr float hindsight = 0.5F;
    std::vector<float> chances(playout.plies.size());
    float later = static_cast<float>(1 + (chances.size() % 2 == 0 ? 1 : -1) * playout.result) / 2;
    for (auto index = std::ssize(chances) - 1; index >= 0; --index) {
        const Playout::Ply& ply = playout.plies[index];
        const float weight =
            ply.played == ply.best && !search::isDecisive(ply.score) ? hindsight : 0;
        later = chances[index] = std::lerp(chanceFrom(ply.score), 1 - later, weight);
    }
    return chances;
}

Lesson lessonOf(ai::FiveGame& game, const ai::StretchBoard& board, const Playout::Ply& ply) {
    search::Options options;
    if (!search::isLoss(ply.score))
        game.addOptions(options);
    const auto best =
        std::ranges::find(options, game.actionOf(ply.best.value()), &search::Option::action);
    if (best == options.end())
        options.clear();
    else
        std::iter_swap(options.begin(), best);

    Lesson lesson{0, game.side(), {}, 0, {}, static_cast<int>(options.size())};
    std::vector<bool> taken(board.grid().size());
    for (const search::Option& option : options) {
        lesson.points.push_back(board.stretches(option.action));
        taken[option.action] = true;
    }
    for (int point = 0; point < board.grid().size(); ++point) {
        if (board.isEmpty(point) && !taken[point] &&
            !std::ranges::all_of(board.stretches(point), ai::isBare))
            lesson.points.push_back(board.stretches(point));
    }
    lesson.points.shrink_to_fit();
    return lesson;
}

} // namespace

void addLessons(const Playout& playout, Lessons& lessons) {
    const Position start(learnedSpec(playout.rules, playout.size));
    ai::FiveGame game(ai::Scene(start, ai::Area::of(start.board())), true);
    ai::StretchBoard board(playout.size, playout.size);
    const std::vector<float> chances = chancesIn(playout);
    for (std::size_t index = 0; index < chances.size(); ++index) {
        const Playout::Ply& ply = playout.plies[index];
        const search::Bounds bounds = game.bounds();
        if (ply.best && game.tension() != search::Tension::Forced && bounds.low != bounds.high) {
            Lesson& lesson = lessons.emplace_back(lessonOf(game, board, ply));
            lesson.rules = playout.rules;
            lesson.role = ai::roleOf(start.spec(), colourAt(lesson.mover)).value();
            lesson.chance = chances[index];
        }
        board.place(game.actionOf(ply.played), colourAt(game.side()));
        game.play(game.actionOf(ply.played));
    }
}

} // namespace inarow::trainer

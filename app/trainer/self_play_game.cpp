#include "app/trainer/self_play_game.hpp"

#include <inarow/rule_sets.hpp>

#include <sstream>

namespace inarow::trainer {

GameSpec learnedSpec(int rules, int size) {
    GameSpec spec = ruleSetNamed(learnedRules.at(rules)).value();
    spec.width = spec.height = size;
    spec.opening = Opening::Free;
    return spec;
}

std::string toLine(const SelfPlayGame& game) {
    const auto number = [&](Cell cell) { return cell.row * game.size + cell.column; };
    std::ostringstream line;
    line << learnedRules.at(game.rules) << ' ' << game.size << ' ' << game.result;
    for (const SelfPlayGame::Ply& ply : game.plies)
        line << ' ' << number(ply.played) << ' ' << (ply.best ? number(*ply.best) : -1) << ' '
             << ply.score;
    return line.str();
}

std::optional<SelfPlayGame> gameFrom(const std::string& line) {
    constexpr int widest = 32;
    std::istringstream words(line);
    SelfPlayGame game;
    std::string rules;
    words >> rules >> game.size >> game.result;
    game.rules = static_cast<int>(std::ranges::find(learnedRules, rules) - learnedRules.begin());
    if (!words || game.rules == std::ssize(learnedRules) || game.size < 5 || game.size > widest ||
        game.result < -1 || game.result > 1)
        return std::nullopt;

    const auto cell = [&](int number) { return Cell{number % game.size, number / game.size}; };
    Position position(learnedSpec(game.rules, game.size));
    while (!words.eof() && !(words >> std::ws).eof()) {
        int played = 0;
        int best = 0;
        int score = 0;
        if (!(words >> played >> best >> score) ||
            (best != -1 && position.check(Move::stone(cell(best))) != Refusal::None) ||
            position.play(Move::stone(cell(played))) != Refusal::None)
            return std::nullopt;
        game.plies.push_back(
            {cell(played), best == -1 ? std::nullopt : std::optional(cell(best)), score});
    }
    return game;
}

} // namespace inarow::trainer

#include "app/trainer/playout.hpp"

#include <inarow/rule_sets.hpp>

#include <sstream>

namespace inarow::trainer {

GameSpec learnedSpec(int rules, int size) {
    GameSpec spec = ruleSetNamed(learnedRules.at(rules)).value();
    spec.width = spec.height = size;
    spec.opening = Opening::Free;
    return spec;
}

std::string toLine(const Playout& playout) {
    const auto number = [&](Cell cell) { return cell.row * playout.size + cell.column; };
    std::ostringstream line;
    line << learnedRules.at(playout.rules) << ' ' << playout.size << ' ' << playout.result;
    for (const Playout::Ply& ply : playout.plies)
        line << ' ' << number(ply.played) << ' ' << (ply.best ? number(*ply.best) : -1) << ' '
             << ply.score;
    return line.str();
}

std::optional<Playout> playoutFrom(const std::string& line) {
    constexpr int widest = 32;
    std::istringstream words(line);
    Playout playout;
    std::string rules;
    words >> rules >> playout.size >> playout.result;
    playout.rules = static_cast<int>(std::ranges::find(learnedRules, rules) - learnedRules.begin());
    if (!words || playout.rules == std::ssize(learnedRules) || playout.size < 5 ||
        playout.size > widest || playout.result < -1 || playout.result > 1)
        return std::nullopt;

    const auto cell = [&](int number) {
        return Cell{number % playout.size, number / playout.size};
    };
    Position position(learnedSpec(playout.rules, playout.size));
    while (!words.eof() && !(words >> std::ws).eof()) {
        int played = 0;
        int best = 0;
        int score = 0;
        if (!(words >> played >> best >> score) ||
            (best != -1 && position.check(Move::stone(cell(best))) != Refusal::None) ||
            position.play(Move::stone(cell(played))) != Refusal::None)
            return std::nullopt;
        playout.plies.push_back(
            {cell(played), best == -1 ? std::nullopt : std::optional(cell(best)), score});
    }
    return playout;
}

} // namespace inarow::trainer

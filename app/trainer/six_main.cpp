// Fits Connect6's weights to the computer's own games, and prints engine/patterns/six_weights.cpp.

#include "app/trainer/six_fitting.hpp"

#include <charconv>
#include <fstream>
#include <iostream>

namespace {

using namespace inarow;
using trainer::SixGame;

/// Each round is played with the weights that the games before it give.
ai::SixWeights trainSix(const char* path, int count) {
    std::ifstream in(path);
    std::vector<SixGame> games = trainer::readSixGames(in);
    std::ofstream out(path, std::ios::app);
    while (out.flush()) {
        const auto played = static_cast<int>(games.size());
        // The oldest games are the worst.
        const ai::SixWeights weights = trainer::fitSixWeights(std::span(games).subspan(played / 5));
        std::cerr << played << " games\n";
        if (played >= count)
            return weights;
        const ai::SixScores scores(weights);
        while (std::ssize(games) < std::min(2 * played + 300, count)) {
            games.push_back(trainer::playSixGame(scores, scores, games.size(), true));
            trainer::write(out, games.back());
        }
    }
    throw std::runtime_error(std::string("cannot write ") + path);
}

/// Each opening is played with both colours.
void reportMatch(const ai::SixWeights& weights) {
    constexpr int games = 200;
    const ai::SixScores fitted(weights);
    const ai::SixScores guessed(trainer::guessedSixWeights());
    std::array<int, 2> wins{};
    for (int index = 0; index < games; ++index) {
        const bool black = index % 2 == 0;
        const SixGame game = trainer::playSixGame(
            black ? fitted : guessed, black ? guessed : fitted, 1'000'000'000 + index / 2, false);
        const bool movedLast = black == (game.size() % 2 == 1);
        if (search::isDecisive(game.back().score))
            ++wins.at(movedLast == search::isWin(game.back().score) ? 0 : 1);
    }
    std::cerr << "against the first guess: " << wins[0] << " wins and " << wins[1] << " losses in "
              << games << " games\n";
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view number = argc == 3 ? argv[2] : "";
    int count = 0;
    const char* const end = number.data() + number.size();
    if (std::from_chars(number.data(), end, count).ptr != end || count < 1) {
        std::cerr << "Usage: inarow-train-six FILE COUNT\n"
                     "Adds games to the file until it has so many, and prints their weights.\n";
        return 2;
    }
    try {
        const ai::SixWeights weights = trainSix(argv[1], count);
        std::cout << trainer::sourceOf(weights) << std::flush;
        reportMatch(weights);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "inarow-train-six: " << error.what() << '\n';
        return 1;
    }
}

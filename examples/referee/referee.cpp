// Judges a game: referee renju h8 i9 g9
#include <inarow/game.hpp>
#include <inarow/rule_sets.hpp>

#include <iostream>

int main(int argc, char** argv) {
    using namespace inarow;

    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto spec = words.empty() ? std::nullopt : ruleSetNamed(words.front());
    if (!spec) {
        std::cerr << "Usage: referee RULES [MOVE...]\n";
        return 2;
    }

    Game game(Record{.spec = *spec});
    for (const std::string& word : std::span(words).subspan(1)) {
        const auto move = parseMove(word, game.position().seatToMove());
        if (!move) {
            std::cout << word << " is not a move\n";
        } else if (const Refusal refusal = game.play(*move); refusal != Refusal::None) {
            std::cout << describe(refusal, *move).text() << '\n';
        }
    }

    const Position& position = game.position();
    if (position.outcome().won()) {
        std::cout << "Player " << indexOf(position.seatOf(position.outcome().winner)) + 1
                  << " wins\n";
    } else if (position.outcome().drawn()) {
        std::cout << "A draw\n";
    } else {
        std::cout << "Player " << indexOf(position.seatToMove()) + 1 << " is to move\n";
    }
}

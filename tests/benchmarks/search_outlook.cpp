// Which way of searching suits three players? Each takes one seat against two of the other.

#include "harness.hpp"
#include "stone_choice.hpp"

#include <iostream>

using namespace inarow;
using Outlook = ai::GeneralGame::Purpose;

namespace {

constexpr int games = 120;

/// The share of the decided games that the lone player wins. A third would be even.
double shareOfWins(Outlook lone, Outlook others) {
    int wins = 0;
    int decided = 0;
    for (int game = 0; game < games; ++game) {
        const Colour colour = colourAt(game % 3);
        Position position({9, 9, 4, 3});
        while (!position.outcome().over()) {
            search::Budget budget(std::chrono::hours(1), 3000);
            search::Findings findings(1000, 1 << 20);
            ai::Mind mind{ai::level(5), search::Random(game * 1000 + position.plies()), findings,
                          position.toMove() == colour ? lone : others};
            std::ignore = position.play(ai::chooseStone(position, mind, budget).move);
        }
        wins += int{position.outcome().winner == colour};
        decided += int{position.outcome().won()};
    }
    return static_cast<double>(wins) / decided;
}

/// The same for the top level, at 100 ms a move, against two of level 4.
double topLevelsShare() {
    int wins = 0;
    int decided = 0;
    for (int game = 0; game < games; ++game) {
        const Colour colour = colourAt(game % 3);
        Position position({9, 9, 4, 3});
        while (!position.outcome().over()) {
            const ai::Thinking thinking{
                .level = position.toMove() == colour ? ai::maxLevel : 4,
                .time = ai::Time(100),
                .seed = static_cast<std::uint64_t>(game * 1000 + position.plies())};
            if (position.play(ai::chooseMove(position, thinking).move) != Refusal::None)
                throw std::logic_error("an illegal move");
        }
        wins += int{position.outcome().winner == colour};
        decided += int{position.outcome().won()};
    }
    std::cerr << "level 8 wins " << wins << " of " << decided << " decided games\n";
    return static_cast<double>(wins) / decided;
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a broken benchmark should stop loudly.
    const double paranoid = shareOfWins(Outlook::Paranoid, Outlook::BestReply);
    const double bestReply = shareOfWins(Outlook::BestReply, Outlook::Paranoid);
    std::cerr << "paranoid wins " << paranoid << ", best-reply " << bestReply << '\n';
    bench::report("Wins among three players, a paranoid search beside a best-reply one",
                  paranoid / bestReply, bench::atLeast(1));
    const double top = topLevelsShare();
    bench::report("Wins among three players, level 8 beside each of two at level 4",
                  2 * top / (1 - top), bench::atLeast(1.5));
    return bench::exitStatus();
}

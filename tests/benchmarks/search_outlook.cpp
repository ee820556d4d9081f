// Which way of searching suits three players? Each takes one seat against two of the other.

#include "engine/ai/stone_choice.hpp"
#include "tests/benchmarks/harness.hpp"

#include <iostream>

using namespace inarow;
using Outlook = ai::GeneralState::Mode;

namespace {

constexpr int games = 120;

/// The move of the lone player or of one of the other two, from a seed.
using Chooser = std::function<Move(const Position&, bool lone, std::uint64_t seed)>;

/// The share of the decided games that the lone player wins. A third would be even.
double shareOfWins(const Chooser& choose) {
    int wins = 0;
    int decided = 0;
    for (int game = 0; game < games; ++game) {
        const Colour colour = colourAt(game % 3);
        Position position({9, 9, 4, 3});
        while (!position.outcome().over()) {
            const Move move =
                choose(position, position.toMove() == colour, game * 1000 + position.plies());
            if (position.play(move) != Refusal::None)
                throw std::logic_error("an illegal move");
        }
        wins += int{position.outcome().winner == colour};
        decided += int{position.outcome().won()};
    }
    std::cerr << "the lone player wins " << wins << " of " << decided << " decided games\n";
    return static_cast<double>(wins) / decided;
}

Chooser outlooks(Outlook alone, Outlook others) {
    return [=](const Position& position, bool lone, std::uint64_t seed) {
        search::Budget budget(std::chrono::hours(1), 3000);
        search::SearchTable table(1000, 1 << 20);
        ai::SearchContext context{ai::level(5), search::Random(seed), table, lone ? alone : others};
        return ai::chooseStone(position, context, budget).move;
    };
}

Move topLevelAgainstFourth(const Position& position, bool lone, std::uint64_t seed) {
    const int level = lone ? ai::maxLevel : 4;
    return ai::chooseMove(position, {.level = level, .time = ai::Time(100), .seed = seed}).move;
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a broken benchmark should stop loudly.
    const double paranoid = shareOfWins(outlooks(Outlook::Paranoid, Outlook::BestReply));
    const double bestReply = shareOfWins(outlooks(Outlook::BestReply, Outlook::Paranoid));
    std::cerr << "paranoid wins " << paranoid << ", best-reply " << bestReply << '\n';
    bench::report("Wins among three players, a paranoid search beside a best-reply one",
                  paranoid / bestReply, bench::atLeast(1));
    const double top = shareOfWins(topLevelAgainstFourth);
    bench::report("Wins among three players, level 8 beside each of two at level 4",
                  2 * top / (1 - top), bench::atLeast(1.5));
    return bench::exitStatus();
}

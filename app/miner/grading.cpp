#include "app/miner/grading.hpp"

#include "engine/ai/computer.hpp"
#include "engine/puzzles/judge.hpp"

namespace inarow::miner {
namespace {

using puzzles::Judgement;
using puzzles::Puzzle;

/// As chooseMove(), with nodes in place of the top level's time.
Move moveOfLevel(const Position& position, int number, std::uint64_t seed) {
    constexpr std::int64_t topLevelNodes = 20'000;
    if (number < ai::maxLevel)
        return ai::chooseMove(position,
                              {.level = number, .time = std::chrono::days(1), .seed = seed})
            .move;
    const bool cheapNodes = position.spec().restriction == Restriction::Gravity;
    search::Budget budget(search::anyTime, cheapNodes ? 100 * topLevelNodes : topLevelNodes);
    search::SearchTable table(topLevelNodes, 4 << 20);
    ai::Searcher searcher{
        .table = table, .level = ai::level(number), .random = search::Random(seed)};
    return searcher.search(position, {.scoresForcedMove = false}, budget).lines.front().move();
}

bool defends(const Puzzle& puzzle, int level, std::uint64_t seed) {
    Position position = puzzle.position();
    return std::ranges::all_of(puzzle.line, [&](Move /*stone*/) {
        const Move move = moveOfLevel(position, level, seed);
        return std::ranges::count(puzzle.answers, move) > 0 && position.play(move) == Refusal::None;
    });
}

/// A level that wanders about in a won position has not seen the win.
bool wins(puzzles::Judge& judge, int level, std::uint64_t seed) {
    constexpr int spareTurns = 2;
    const Puzzle& puzzle = judge.puzzle();
    Position position = puzzle.position();
    for (int left = (puzzle.turns + spareTurns) * puzzle.spec.stonesPerTurn; left > 0; --left) {
        const Move move = moveOfLevel(position, level, seed);
        const Judgement judgement = judge.judge(position, move);
        if (judgement.solved || judgement.verdict != Judgement::Verdict::Right)
            return judgement.solved;
        std::ignore = position.play(move);
        for (const Move reply : judgement.reply)
            std::ignore = position.play(reply);
    }
    return false;
}

} // namespace

std::optional<int> lowestLevelToSolve(const Puzzle& puzzle) {
    constexpr std::array<std::uint64_t, 3> seeds{1, 2, 3};
    puzzles::Judge judge(puzzle, 800);
    for (int level = ai::minLevel; level <= ai::maxLevel; ++level) {
        const auto solves = [&](std::uint64_t seed) {
            return puzzle.kind == puzzles::Kind::Defend ? defends(puzzle, level, seed)
                                                        : wins(judge, level, seed);
        };
        if (std::ranges::all_of(seeds, solves))
            return level;
    }
    return std::nullopt;
}

} // namespace inarow::miner

// Tests each layer of the engine without Qt, and prints what it computed on the way. Every system
// must print the same, which scripts/check-ports compares.

#include "engine/ai/bench.hpp"
#include "engine/ai/computer.hpp"
#include "engine/ai/solver.hpp"
#include "engine/nnue/evaluator.hpp"
#include "engine/puzzles/collection.hpp"
#include "engine/review/review.hpp"
#include "tests/support/random_games.hpp"

#include <inarow/rule_sets.hpp>

#include <algorithm>
#include <iostream>
#include <memory>
#include <sstream>
#include <stdexcept>

using namespace inarow;

namespace {

void require(bool holds, const char* claim) {
    if (!holds)
        throw std::runtime_error(std::string("it is not true that ") + claim);
}

void print(const auto&... words) {
    ((std::cout << words << ' '), ...);
    std::cout << '\n';
}

Position after(const GameSpec& spec, const char* moves) {
    Position position(spec);
    std::istringstream words(moves);
    for (std::string word; words >> word;)
        require(position.play(parseMove(word).value()) == Refusal::None, "each move is legal");
    return position;
}

std::string namesOf(const std::vector<Move>& moves) {
    std::string names;
    for (const Move move : moves)
        names += moveName(move) + ' ';
    return names;
}

GameSpec freestyle() {
    return ruleSetNamed("freestyle").value();
}

void randomGamesAreUndoneAndReplayed() {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        test::Dice dice(seed);
        const GameSpec spec = test::randomSpec(dice);
        Game game = test::randomGame(dice, spec);
        const Position end = game.position();
        while (game.undo()) {
        }
        require(game.position().board().emptyCells() == spec.width * spec.height,
                "undoing empties the board");
        while (game.redo()) {
        }
        require(game.position().outcome() == end.outcome(), "a replay ends the same way");
        print("game", seed, end.plies(), static_cast<int>(end.outcome().ending));
    }
}

/// Each value with its uncertainty, and then the policy of each empty cell.
std::vector<std::int32_t> opinionOf(const Position& position, const ai::Kernels& kernels) {
    const GameSpec& spec = position.spec();
    const ai::Network network(ai::Weights::standard(), spec, kernels);
    const ai::Grid grid(spec.width, spec.height);
    ai::NnueEvaluator evaluator(network, grid, Board(spec.width, spec.height), Colour::Black);
    std::vector<std::int32_t> opinion;
    for (int ply = 0; ply < position.plies(); ++ply) {
        evaluator.play(grid.pointOf(position.moveAt(ply).cell()));
        opinion.push_back(evaluator.value().score);
        opinion.push_back(evaluator.value().uncertainty);
    }
    std::vector<int> points;
    grid.forEachCell([&](Cell cell) {
        if (position.board().at(cell) == Colour::None)
            points.push_back(grid.pointOf(cell));
    });
    opinion.resize(opinion.size() + points.size());
    evaluator.policy(points, std::span(opinion).last(points.size()));
    return opinion;
}

void vectorCodeAgreesWithPlainCode() {
    const Position position = after(freestyle(), "h8 i9 g9 i7 i8 g8 j7 a1 h10 o15 f8 k6");
    const std::vector<std::int32_t> plain = opinionOf(position, ai::Kernels::scalar());
    for (const ai::Kernels& kernels : ai::Kernels::everyVectorised())
        require(opinionOf(position, kernels) == plain, "vector code agrees with plain code");
    print("network", plain.front(), plain.back());
}

void benchCountsItsNodes() {
    for (const ai::EvalKind kind : {ai::EvalKind::Network, ai::EvalKind::Patterns})
        print("bench", ai::benchNodes(kind, 7));
}

void theComputerPlaysEveryGame() {
    for (const RuleSet& rules : ruleSets()) {
        Position position(rules.spec);
        for (const int level : {1, 3, 5, ai::maxLevel}) {
            // Time passes only when it is asked for, so it is the same on a slow machine.
            const auto ticks = [now = std::make_shared<search::Duration>()] {
                return *now += std::chrono::milliseconds(1);
            };
            const ai::SearchResult result = ai::chooseMove(
                position, {.level = level, .time = ai::Time(15), .seed = 1, .clock = ticks});
            require(position.play(result.move) == Refusal::None, "the computer's move is legal");
            print(rules.name, level, moveName(result.move), result.score, result.nodes);
        }
    }
}

void knownPositionsAreSolvedOnTwoThreads() {
    const auto solves = [](const Position& position, ai::Value value) {
        search::Budget budget(search::anyTime, 500'000);
        const ai::Solution solution = ai::solve(position, budget, 2);
        require(solution.value == value, "the solver finds the known value");
        print("solved", namesOf(solution.line));
    };
    const auto underGravity = [](int width, int height, int k) {
        return GameSpec{
            .width = width, .height = height, .k = k, .restriction = Restriction::Gravity};
    };
    solves(Position(), ai::Value::Draw);
    solves(Position(underGravity(4, 4, 4)), ai::Value::Draw);
    solves(after(underGravity(12, 10, 4), "i1 i2 j1 j2"), ai::Value::Win); // Past 64 bits.
    solves(after(freestyle(), "h8 a1 i8 a15 j9 o1 j10 o15"), ai::Value::Win);
}

void aReviewBlamesTheLosingMove() {
    const Position end = after(freestyle(), "h8 h9 a15 i9 i8 j9 o1");
    const review::Review steps = review::reviewMoves(end, 3, {.nodes = 2000});
    require(std::ranges::any_of(steps, &review::Step::blamed), "a lost game has a mistake");
    for (const review::Step& step : steps) {
        if (step.verdict)
            print("review", review::gradeName(step.verdict->grade), step.verdict->loss);
    }
}

void thePuzzlesSurviveTheirRows() {
    for (const puzzles::Puzzle& puzzle : puzzles::collection())
        require(puzzles::parseRow(puzzles::rowOf(puzzle)) == puzzle, "a puzzle is read back");
    using namespace std::chrono;
    print("puzzle", puzzles::dailyPuzzle(2040y / February / 29).id);
}

} // namespace

int main() {
    try {
        randomGamesAreUndoneAndReplayed();
        vectorCodeAgreesWithPlainCode();
        benchCountsItsNodes();
        theComputerPlaysEveryGame();
        knownPositionsAreSolvedOnTwoThreads();
        aReviewBlamesTheLosingMove();
        thePuzzlesSurviveTheirRows();
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}

#include "engine/ai/computer.hpp"
#include "engine/rules/standing_threats.hpp"
#include "engine/search/random.hpp"
#include "engine/variants/area.hpp"
#include "tests/benchmarks/harness.hpp"

#include <stdexcept>

using namespace inarow;
using namespace inarow::bench;
using namespace std::chrono_literals;

namespace {

constexpr double frame = 1.0 / 60;

/// The same even opening, in the middle of any board.
Position opening(const GameSpec& spec) {
    Position position(spec);
    for (const Direction offset : {Direction{0, 0}, {1, 1}, {2, -2}, {-1, 1}, {0, 1}, {0, 2}}) {
        if (position.play(Move::stone(step(position.board().centre(), offset))) != Refusal::None)
            throw std::logic_error("a move was refused");
    }
    return position;
}

/// Two stones of each colour in each of three places, so far apart, with the first in the middle.
Position threeFights(const GameSpec& spec, Direction apart) {
    Position position(spec);
    for (const int place : {0, 1, -1}) {
        const Cell middle = step(position.board().centre(), apart, place);
        for (const Direction offset : {Direction{0, 0}, {1, 1}, {2, 2}, {1, -1}}) {
            if (position.play(Move::stone(step(middle, offset))) != Refusal::None)
                throw std::logic_error("a move was refused");
        }
    }
    return position;
}

/// 300,000 stones, and no row that lacks only one.
Position crowded(const GameSpec& spec) {
    search::Random random(1);
    Setup setup;
    ai::Area{{0, 0}, {maxSide - 1, maxSide - 1}}.forEachCell([&](Cell cell) {
        if (random.percent(30))
            setup.stones.push_back({cell, colourAt((cell.column / 2 + cell.row) % 2)});
    });
    return Position(spec, setup);
}

Measurement nodesASecond(const Position& position) {
    return [position] {
        std::int64_t nodes = 0;
        const double seconds = secondsFor([&] {
            nodes = ai::chooseMove(position, {8, 40ms}).nodes;
        });
        return static_cast<double>(nodes) / seconds;
    };
}

/// The median time from a stop request, made after a delay, to the search's return.
double secondsToStop(const Position& position, std::chrono::milliseconds delay) {
    std::array<double, 7> times{};
    for (double& time : times) {
        // The request comes from the search's own clock, so that no thread's waking is timed.
        std::stop_source stop;
        const search::Duration due = search::steadyTime() + delay;
        const auto clock = [&] {
            const search::Duration now = search::steadyTime();
            if (now >= due)
                stop.request_stop();
            return now;
        };
        keep(ai::chooseMove(position, {8, 1h, 1, clock}, stop.get_token()));
        if (!stop.stop_requested())
            throw std::logic_error("the search ended by itself");
        time = std::chrono::duration<double>(search::steadyTime() - due).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a broken benchmark should stop loudly.
    constexpr GameSpec gomoku{15, 15, 5};
    constexpr GameSpec huge{maxSide, maxSide, 5};
    report("Nodes a second in Gomoku, N=15 beside N=1000",
           sampleRatio(nodesASecond(opening(gomoku)), nodesASecond(opening(huge)), 21),
           atMost(1.5));
    report(
        "The same, with three fights far apart on N=1000",
        sampleRatio(nodesASecond(opening(gomoku)), nodesASecond(threeFights(huge, {400, 300})), 21),
        atMost(1.5));
    report("Nodes a second with K=6 and three players, N=15 beside N=1000",
           sampleRatio(nodesASecond(opening({15, 15, 6, 3})),
                       nodesASecond(opening({maxSide, maxSide, 6, 3})), 21),
           atMost(1.5));

    report("From a stop request to the search's end, in frames",
           secondsToStop(opening(gomoku), 300ms) / frame, atMost(1));
    const Position full = crowded({maxSide, maxSide, 6});
    report("The same on N=1000 with 300,000 stones, asked at once",
           secondsToStop(full, 0ms) / frame, atMost(1));
    report("The same, asked during the search", secondsToStop(full, 30ms) / frame, atMost(1));
    report("The threats in 300×300 cells of that board, in frames",
           secondsFor([&] {
               keep(threatsIn(full, {0, 0}, {299, 299}));
           }) / frame,
           atMost(1));
    return exitStatus();
}

#include "engine/review/oversight.hpp"

namespace inarow::review {
namespace {

/// Every move against the computer waits for a glance. Only a bad one gets a closer look.
constexpr std::int64_t glanceNodes = 20'000;
constexpr std::int64_t closerNodes = 100'000;

/// The turns in which the seat on move is proved to win, or 0 unless that is a short win.
int turnsToShortWin(const Position& position, std::int64_t nodes, const std::stop_token& stop) {
    search::Budget budget(search::anyTime, nodes, search::steadyTime, stop);
    const ai::Solution solution = ai::solve(position, budget);
    if (solution.value != ai::Value::Win)
        return 0;
    const int turns = ai::turnsIn(position, solution.line, position.seatToMove());
    return turns <= shortWin ? turns : 0;
}

/// Plays the best that can be found until the turn passes. Empty if nothing is found.
Line playBestTurn(Position& position, const std::stop_token& stop) {
    const Seat seat = position.seatToMove();
    ai::Solver solver(closerNodes);
    Line turn;
    while (!position.outcome().over() && position.seatToMove() == seat) {
        search::Budget budget(search::anyTime, closerNodes, search::steadyTime, stop);
        const Line line = evaluationOf(position, solver.assess(position, {}, budget)).line;
        if (line.empty() || position.play(line.front()) != Refusal::None)
            return {};
        turn.push_back(line.front());
    }
    return turn;
}

} // namespace

std::optional<Oversight> findOversight(Position position, const std::stop_token& stop) {
    if (position.outcome().over() || position.inOpening() || position.plies() == 0)
        return std::nullopt;
    Oversight found{.turns = turnsToShortWin(position, glanceNodes, stop), .plies = 1};
    if (found.turns == 0)
        return std::nullopt;

    position.undo();
    while (position.plies() > 0 && position.stonesLeft() < position.spec().stonesPerTurn) {
        position.undo();
        ++found.plies;
    }
    const Colour colour = position.toMove();
    found.better = playBestTurn(position, stop);
    const Outcome& outcome = position.outcome();
    const bool safe = outcome.over() ? outcome.drawn() || outcome.winner == colour
                                     : position.isPlaying(colour) &&
                                           turnsToShortWin(position, closerNodes, stop) == 0;
    return safe && !found.better.empty() ? std::optional(found) : std::nullopt;
}

} // namespace inarow::review

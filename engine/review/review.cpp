#include "engine/review/review.hpp"

#include "engine/review/move_grader.hpp"

namespace inarow::review {
std::string_view gradeName(Grade grade) {
    static constexpr std::array names{"best",    "good",    "inaccuracy",
                                      "mistake", "blunder", "missed-win"};
    return names.at(static_cast<std::size_t>(grade));
}

Review reviewMoves(Position end, int moves, const Effort& effort, const Progress& progress) {
    Review steps(moves + 1);
    MoveGrader grader(std::move(end), steps, moves, effort, progress);
    grader.evaluateEnd();
    for (int index = moves; index > 0 && !effort.stop.stop_requested(); --index)
        grader.grade(index);
    if (!effort.stop.stop_requested())
        grader.settleTurningPoint();
    return steps;
}

Review reviewAgain(Position end, Review steps, int index, const Effort& effort,
                   const Progress& progress) {
    MoveGrader grader(std::move(end), steps, 1, effort, progress);
    grader.lookAgain(index);
    grader.regrade(index);
    if (!effort.stop.stop_requested())
        grader.settleTurningPoint();
    return steps;
}

Review sketchMoves(Position end, int moves, Effort effort, const Progress& progress) {
    constexpr search::Duration atOnce = std::chrono::milliseconds(300);
    effort.perMove = std::min(effort.perMove.value_or(atOnce) / 30, atOnce / std::max(moves, 1));
    effort.threads = 1;
    Review steps(moves + 1);
    MoveGrader grader(std::move(end), steps, moves, effort, progress);
    for (int index = moves; index >= 0 && !effort.stop.stop_requested(); --index)
        grader.evaluate(index, 2);
    return steps;
}

Evaluation evaluate(Position position, const Effort& effort) {
    Review steps(1);
    const Progress none;
    MoveGrader grader(std::move(position), steps, 0, effort, none);
    grader.lookAgain(0);
    return steps.front().evaluation;
}

} // namespace inarow::review

#include "engine/review/review.hpp"

#include "engine/review/move_grader.hpp"

namespace inarow::review {

std::string_view gradeName(Grade grade) {
    static constexpr std::array names{"best",    "good",    "inaccuracy",
                                      "mistake", "blunder", "missed-win"};
    return names.at(static_cast<std::size_t>(grade));
}

// Going backwards, each move is judged with the knowledge of what it led to.
Review reviewMoves(Position end, int moves, const Effort& effort, const Progress& progress) {
    Review steps(moves + 1);
    const auto report = [&](int index) {
        if (progress && !effort.stop.stop_requested())
            progress(index, steps[index]);
    };
    MoveGrader judge(end, moves, effort);
    steps.back().evaluation = judge.appraise();
    report(moves);

    std::optional<Move> next;
    for (int index = moves; index > 0 && !effort.stop.stop_requested(); --index) {
        Step& step = steps[index];
        const Move move = end.moveAt(end.plies() - 1);
        const bool wasProved = step.evaluation.proved;
        end.undo();
        if (!end.outcome().over() && (move.isNumbered() || move.isChoice()))
            std::tie(steps[index - 1].evaluation, step.verdict) =
                judge.judge(move, step.evaluation);
        else
            steps[index - 1].evaluation = judge.appraise();

        // A proof found only now also settles the move after.
        if (next && !wasProved && step.evaluation.proved && steps[index + 1].verdict) {
            Step& later = steps[index + 1];
            later.verdict =
                verdictByProof(later.verdict->seat, *next, step.evaluation, later.evaluation);
            report(index + 1);
        }
        next = move;
        report(index);
        report(index - 1);
    }
    return steps;
}

Review sketchMoves(Position end, int moves, Effort effort, const Progress& progress) {
    constexpr search::Duration atOnce = std::chrono::milliseconds(300);
    effort.perMove = std::min(effort.perMove / 30, atOnce / std::max(moves, 1));
    Review steps = reviewMoves(std::move(end), moves, effort, [&](int index, const Step& step) {
        if (progress)
            progress(index, {step.evaluation});
    });
    for (Step& step : steps)
        step.verdict.reset();
    return steps;
}

} // namespace inarow::review

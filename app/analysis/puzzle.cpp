#include "app/analysis/puzzle.hpp"

#include "engine/ai/computer.hpp"

namespace inarow {

Puzzle::Puzzle(Position position, Move mistake, const review::Evaluation& evaluation,
               const review::Step& step, review::Effort effort, QObject* parent)
    : QObject(parent), position_(std::move(position)), seat_(position_.seatToMove()),
      startPlies_(position_.plies()), mistake_(mistake), evaluation_(evaluation),
      mistakeStep_(step), effort_(std::move(effort)), expected_(evaluation.line) {
    if (const std::optional<Move> better = step.verdict ? step.verdict->better : std::nullopt;
        better && (expected_.empty() || expected_.front() != *better))
        expected_ = {*better};
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        takeBack();
        emit failed(reason);
    });
}

std::optional<Move> Puzzle::solution() const {
    return expected_.empty() ? std::nullopt : std::optional(expected_.front());
}

Position Puzzle::positionTried() const {
    Position earlier = position_;
    while (earlier.plies() > triedAt_)
        earlier.undo();
    return earlier;
}

Refusal Puzzle::attempt(Move move) {
    if (state_ != State::Asking)
        return Refusal::None;
    const bool sameMistake = !underWay() && move == mistake_;
    const int plies = position_.plies();
    if (const Refusal refusal = position_.play(move); refusal != Refusal::None)
        return refusal;
    tried_ = move;
    triedAt_ = plies;
    if (sameMistake) {
        rule(mistakeStep_);
        return Refusal::None;
    }
    state_ = State::Thinking;
    job_.start([this, position = position_, seat = seat_,
                effort = effort_](const auto& stop, const auto& post) mutable {
        effort.stop = stop;
        review::Step step = review::reviewMoves(position, 1, effort).back();

        // The answer must reach the player's next turn, however short the line was.
        const auto time = ai::Time(250);
        review::Trial reply(position, step.evaluation.line);
        while (!position.outcome().over() && position.isPlaying(position.colourOf(seat)) &&
               position.seatToMove() != seat && !stop.stop_requested())
            reply.extend(
                {ai::chooseMove(position, {.time = time, .clock = effort.clock}, stop).move});
        step.evaluation.line = reply.line();
        post([this, step] { rule(step); });
    });
    emit changed();
    return Refusal::None;
}

bool Puzzle::accepts(const review::Step& step) const {
    if (tried_ == solution())
        return true;
    const review::ExpectedScore shortfall = evaluation_.of(seat_) - step.evaluation.of(seat_);
    if (evaluation_.proved && step.evaluation.proved)
        return shortfall <= 0;
    return !step.blamed() && !step.evaluation.lostBy(seat_) &&
           shortfall < (asksForWin() ? review::inaccuracyLoss : review::mistakeLoss);
}

void Puzzle::rule(review::Step step) {
    if (accepts(step)) {
        expected_ = answer(step.evaluation.line);
        state_ = asksForWin() && !position_.outcome().over() ? State::Asking : State::Solved;
        emit changed();
        return;
    }
    // The try is measured against what the review found.
    review::Evaluation before = evaluation_;
    before.line = expected_;
    step.verdict = review::Verdict{
        .seat = seat_, .loss = std::max(before.of(seat_) - step.evaluation.of(seat_), 0.0)};
    Position earlier = positionTried();
    reason_ = review::explain(earlier, tried_, before, step);
    if (reason_.lineReplacesMove()) // It would give the answer away.
        reason_.line.clear();
    if (reason_.line.empty())
        answer(step.evaluation.line);
    state_ = State::Refuted;
    emit changed();
}

/// Plays the line up to the seat's next turn, and returns the rest.
review::Line Puzzle::answer(const review::Line& line) {
    auto next = line.begin();
    while (next != line.end() && position_.seatToMove() != seat_ &&
           position_.play(*next) == Refusal::None)
        ++next;
    return {next, line.end()};
}

void Puzzle::retry() {
    if (state_ == State::Refuted)
        takeBack();
}

void Puzzle::takeBack() {
    position_ = positionTried();
    state_ = State::Asking;
    emit changed();
}

} // namespace inarow

#include "engine/review/move_grader.hpp"

#include "engine/review/summary.hpp"
#include "engine/rules/threats.hpp"

#include <cmath>

namespace inarow::review {
namespace {

/// In first looks, for a win whose length is stated.
constexpr double shortening = 6;

/// Whether an earlier move's grade could hang on the difference.
bool differs(const Evaluation& one, const Evaluation& other) {
    const auto near = [](ExpectedScore a, ExpectedScore b) {
        return std::abs(a - b) < inaccuracyLoss / 2;
    };
    return one.proved != other.proved || !std::ranges::equal(one.chances, other.chances, near);
}

/// Whether the line after a winning move is the better one to show from before it.
bool winsSooner(Position& position, Move move, const Evaluation& before, const Evaluation& after) {
    const std::optional<int> delay = delayBy(position, move, before, after);
    return delay ? *delay <= 0 : !runsToTheEnd(position, before.line);
}

/// The others share the difference in proportion.
void giveChance(Evaluation& evaluation, Seat seat, ExpectedScore chance) {
    const ExpectedScore others = 1 - evaluation.of(seat);
    for (ExpectedScore& each : evaluation.chances)
        each *= (1 - chance) / others;
    evaluation.chances.at(indexOf(seat)) = chance;
}

} // namespace

MoveGrader::MoveGrader(Position end, Review& steps, int moves, const Effort& effort,
                       const Progress& progress)
    : position_(std::move(end)), steps_(steps),
      firstPly_(position_.plies() + 1 - static_cast<int>(steps.size())), effort_(effort),
      progress_(progress), examiner_(position_, moves, effort), looked_(steps.size(), 1),
      examined_(steps.size()) {
    moves_.resize(steps.size());
    graded_.resize(steps.size() + 1);
    for (std::size_t index = steps.size() - 1; index > 0; --index) {
        const Move move = moves_[index] = position_.moveAt(position_.plies() - 1);
        position_.undo();
        graded_[index] = (move.isNumbered() || move.isChoice()) && !position_.outcome().over();
    }
}

void MoveGrader::seekBefore(int index) {
    while (position_.plies() > firstPly_ + index - 1)
        position_.undo();
    while (position_.plies() < firstPly_ + index - 1)
        std::ignore = position_.play(moveOf(position_.plies() - firstPly_ + 1), Judging::Record);
}

/// The stones of a turn go in either order, and one that was played next is nothing to offer.
void MoveGrader::offerPartner(int index) {
    if (!isConnect6(position_.spec()) || !steps_[index].blamed() || !isGraded(index + 1))
        return;
    std::optional<Move>& better = steps_[index].verdict->better;
    const std::optional<Verdict>& next = steps_[index + 1].verdict;
    Line& line = steps_[index - 1].evaluation.line;
    if (next && next->seat == steps_[index].verdict->seat && better == moveOf(index + 1) &&
        line.size() > 1 && line[0] == better && line[1] != moveOf(index)) {
        std::swap(line[0], line[1]);
        better = line[0];
    }
}

void MoveGrader::report(int index) {
    offerPartner(index);
    if (progress_ && !effort_.stop.stop_requested())
        progress_(index, steps_[index]);
}

/// So that one position is not given two lengths, for as long as the game follows the line.
void MoveGrader::carryLineForward(int index) {
    for (; isGraded(index + 1); ++index) {
        const Evaluation& known = steps_[index].evaluation;
        Evaluation& next = steps_[index + 1].evaluation;
        if (!known.proved || !next.proved || known.line.size() > next.line.size() ||
            known.line.empty() || known.line.front() != moveOf(index + 1))
            return;
        next.line.assign(known.line.begin() + 1, known.line.end());
        report(index + 1);
    }
}

void MoveGrader::evaluate(int index, double looks) {
    seekBefore(index + 1);
    Evaluation& evaluation = steps_[index].evaluation;
    evaluation = evaluationOf(position_, examiner_.assess({}, looks, 1));
    looked_[index] = examiner_.shares().last();
    examiner_.shorten(evaluation, std::min(looks / 4, closerLook));
    examiner_.shares().finishPosition();
    report(index);
}

// No later step can show a win that the game did not play out.
void MoveGrader::evaluateEnd() {
    evaluate(static_cast<int>(steps_.size()) - 1, deepLook / 2);
}

void MoveGrader::lookAgain(int index) {
    seekBefore(index + 1);
    Evaluation& evaluation = steps_[index].evaluation;
    const bool wasProved = evaluation.proved;
    if (!wasProved)
        adopt(index, evaluationOf(position_, examiner_.assess({}, deepLook, 1)));
    examiner_.shorten(evaluation, shortening);
    examiner_.shares().finishPosition();
    if (evaluation.proved && !wasProved)
        settleLaterSteps(index + 1);
}

void MoveGrader::grade(int index) {
    if (!isGraded(index))
        return evaluate(index - 1, 1);
    seekBefore(index);
    const Seat seat = position_.seatToMove();
    const Move move = moveOf(index);
    const Evaluation& after = steps_[index].evaluation;
    Evaluation& before = steps_[index - 1].evaluation;

    if (after.wonBy(seat) && ai::isProvedByThreats(position_)) {
        before = after.reachedBy(move);
    } else {
        const ai::Assessment first =
            examiner_.assess({.excluded = {move}}, 1, 1, after.of(seat) < desperate);
        looked_[index - 1] = examiner_.shares().last();
        before = first.solution.proved() ? evaluationOf(position_, first) : Evaluation{};
        if (after.wonBy(seat) && (!before.proved || winsSooner(position_, move, before, after)))
            before = after.reachedBy(move);
        if (!before.proved)
            gradeByEstimate(index, first.ranking);
    }
    if (before.proved) {
        examiner_.shorten(before, 0.25);
        settleLaterSteps(index);
    }
    examiner_.shares().finishPosition();
    report(index);
    report(index - 1);
}

void MoveGrader::regrade(int index) {
    for (bool changed = true; index > 0 && changed && !effort_.stop.stop_requested(); --index) {
        const Evaluation known = steps_[index - 1].evaluation;
        grade(index);
        changed = differs(known, steps_[index - 1].evaluation);
    }
}

/// A proof found only now also settles the moves after it, for as long as they keep the result.
void MoveGrader::settleLaterSteps(int index) {
    for (int later = index; isGraded(later); ++later) {
        const bool wasProved = steps_[later].evaluation.proved;
        gradeByProof(later);
        if (later > index)
            report(later);
        if (wasProved || !steps_[later].evaluation.proved)
            break;
    }
}

void MoveGrader::gradeByProof(int index) {
    seekBefore(index);
    const Seat seat = position_.seatToMove();
    const Move move = moveOf(index);
    Evaluation& before = steps_[index - 1].evaluation;
    Evaluation& after = steps_[index].evaluation;
    if (isConnect6(position_.spec()) && position_.stonesLeft() == 2 && before.line.size() > 2 &&
        before.line[1] == move) // The stones of a turn go in either order.
        std::swap(before.line[0], before.line[1]);
    if (!after.proved && !before.line.empty() && before.line.front() == move)
        after = {before.chances, true, {before.line.begin() + 1, before.line.end()}};
    // The move may keep the win in a way that is harder to show.
    const bool mayKeep = !before.wonBy(seat) || after.of(seat) > 1 - desperate;
    lookCloserAfter(index, mayKeep ? deepLook / 2 : closerLook);
    if (!after.proved && before.lostBy(seat) && playersLeft(position_) == 2)
        after = {before.chances, true};
    if (after.wonBy(seat) && winsSooner(position_, move, before, after))
        before = after.reachedBy(move);

    if (verdictByProof(position_, move, before, after).blames()) {
        examiner_.shorten(before, shortening);
        decisive_ = decisive_ && after.of(seat) >= desperate;
    }
    steps_[index].verdict = verdictByProof(position_, move, before, after);
}

/// The position is the one before the move. Returns what this look alone makes of the move.
ExpectedScore MoveGrader::lookCloserAfter(int index, double looks) {
    const Seat seat = position_.seatToMove();
    if (steps_[index].evaluation.proved || looked_[index] > looks / 2)
        return steps_[index].evaluation.of(seat);
    const Evaluation closer =
        examiner_.evaluateAfter(moveOf(index), looks, std::min(looks, closerLook));
    adopt(index, closer);
    return closer.of(seat);
}

/// Takes the result of the look just made at a step's position.
void MoveGrader::adopt(int index, const Evaluation& closer) {
    looked_[index] = std::max(looked_[index], examiner_.shares().last());
    // Among more than two players, it does not say how the others share the rest.
    if (!closer.proved && playersLeft(position_) > 2 && index > 0)
        return;
    if (closer.proved || !isGraded(index + 1) || !steps_[index + 1].verdict) {
        steps_[index].evaluation = closer;
        return;
    }
    // The next move, or the one offered in its place, has had a closer look of its own.
    const Step& next = steps_[index + 1];
    const Seat replier = next.verdict->seat;
    const ExpectedScore givenAway = closer.of(replier) - next.evaluation.of(replier);
    if (next.blamed() || givenAway < 0)
        return;
    steps_[index].evaluation = closer;
    // The look has found better than the next move, whose grade no longer holds.
    if (givenAway >= inaccuracyLoss) {
        const int place = position_.plies() - firstPly_ + 1;
        const double looked = looked_[index];
        grade(index + 1);
        looked_[index] = looked;
        seekBefore(place);
    }
}

void MoveGrader::gradeByEstimate(int index, const ai::Ranking& others) {
    const Seat seat = position_.seatToMove();
    const Move move = moveOf(index);
    const Evaluation& after = steps_[index].evaluation;
    std::optional<Alternative> other;
    if (!others.lines.empty()) {
        const Evaluation first = evaluationOf(position_, others);
        other = {first, first.of(seat)};
    }
    ExpectedScore played = examiner_.chanceOfMove(move, after);
    // Among more than two players, no later move says how the others share the last position.
    if (!after.proved && !isGraded(index + 1) && playersLeft(position_) > 2)
        giveChance(steps_[index].evaluation, seat, played);
    const auto isSuspect = [&] {
        return other && (after.lostBy(seat) ||
                         other->chance - std::max(played, after.of(seat)) >= inaccuracyLoss);
    };
    const bool mayHaveLost = other && played < desperate && other->improvesOn(played);
    if (!after.proved && (isSuspect() || (decisive_ && mayHaveLost)))
        played = reexamine(index, played);
    if (after.wonBy(seat)) {
        steps_[index - 1].evaluation = after.reachedBy(move);
        return;
    }
    if (isSuspect())
        other = soundAlternative(index, others, played, decisive_ && played < desperate);
    if (!steps_[index - 1].evaluation.proved)
        setEstimate(index, played, other);
}

/// A closer look at a move that may be blamed. Returns what it is then worth.
ExpectedScore MoveGrader::reexamine(int index, ExpectedScore played) {
    const Move move = moveOf(index);
    const Evaluation& after = steps_[index].evaluation;
    const double deep = decisive_ ? deepLook / 2 : 2 * closerLook;
    const ExpectedScore seen = lookCloserAfter(index, played < desperate ? deep : 2 * closerLook);
    played = examiner_.chanceOfMove(move, after);
    // Later steps have seen further along the played line than any look along another can. So
    // short of a loss, a move is condemned only by what a look at the move itself finds.
    if (played > hopeless && playersLeft(position_) == 2)
        played = std::max(played, seen);
    if (after.proved) {
        settleLaterSteps(index + 1);
        seekBefore(index);
    }
    return played;
}

/// If every move loses, the blame moves back, and it has a line if the loss can be proved here.
std::optional<Alternative> MoveGrader::soundAlternative(int index, const ai::Ranking& others,
                                                        ExpectedScore played, bool atTurningPoint) {
    Evaluation& before = steps_[index - 1].evaluation;
    examined_[index] = examined_[index] || atTurningPoint;
    std::optional<Alternative> best = examiner_.soundAlternative(
        {moveOf(index), played, looked_[index], atTurningPoint}, others, before);
    if (!best && !before.proved && steps_[index].evaluation.lostBy(position_.seatToMove())) {
        const ai::Assessment whole =
            examiner_.assess({}, decisive_ ? 2 * closerLook : closerLook, 1);
        looked_[index - 1] = examiner_.shares().last();
        if (whole.solution.proved())
            before = evaluationOf(position_, whole);
    }
    return best;
}

void MoveGrader::setEstimate(int index, ExpectedScore played,
                             const std::optional<Alternative>& other) {
    constexpr std::size_t longestGuess = 12;
    const Seat seat = position_.seatToMove();
    Step& step = steps_[index];
    Evaluation& after = step.evaluation;
    const bool improves = other && other->improvesOn(played);
    Evaluation& before = steps_[index - 1].evaluation;
    const ExpectedScore chance = improves ? other->chance : played;
    before = estimate(position_, std::clamp(chance, doubt, 1 - doubt), after);
    before.line = improves ? other->evaluation.line : after.reachedBy(moveOf(index)).line;
    before.line.resize(std::min(before.line.size(), longestGuess));
    step.verdict = verdictByEstimate(seat, played, after, other);
    // No better move stood up, but the game went on to show that this one fell short.
    if (step.verdict->grade == Grade::Best && playersLeft(position_) == 2 &&
        played - after.of(seat) >= inaccuracyLoss)
        step.verdict->grade = Grade::Good;
    if (!step.blamed())
        return;
    decisive_ = decisive_ && played >= desperate;
    const Trial trial(position_, {moveOf(index)}, Judging::Record);
    examiner_.shorten(after, shortening);
    if (runsToTheEnd(position_, after.line))
        carryLineForward(index);
}

void MoveGrader::settleTurningPoint() {
    constexpr int mostTries = 3;
    examiner_.shares().setReserve(0);
    const auto isOpen = [&](int index) {
        return !examined_[index] && !steps_[index - 1].evaluation.proved;
    };
    for (int tries = 0; tries < mostTries && !effort_.stop.stop_requested(); ++tries) {
        const Summary summary = summarise(steps_);
        if (!summary.turningPoint)
            return;
        const int point = *summary.turningPoint;
        const auto costly = std::ranges::find_if(summary.costliest, isOpen);
        if (steps_[point].blamed() ? !isOpen(point) : costly == summary.costliest.end())
            return proveLoss(point);
        gradeAsTurningPoint(steps_[point].blamed() ? point : *costly);
    }
}

/// All that is left goes on a line to show why the move lost.
void MoveGrader::proveLoss(int index) {
    const Step& step = steps_[index];
    const Evaluation before = steps_[index - 1].evaluation;
    const double looks = examiner_.shares().spare() - shortening;
    if (!step.blamed() || step.evaluation.proved || before.proved ||
        step.evaluation.of(step.verdict->seat) >= desperate || looks < looked_[index])
        return;
    seekBefore(index);
    const Evaluation after = examiner_.evaluateAfter(moveOf(index), looks, 1);
    const Seat seat = position_.seatToMove();
    if (!after.lostBy(seat))
        return;
    steps_[index].evaluation = after;
    settleLaterSteps(index + 1);
    seekBefore(index);
    setEstimate(index, 0, Alternative{before, before.of(seat)});
    if (isGraded(index + 1))
        report(index + 1);
    report(index);
}

/// A game that was lost slowly still has a move to learn from, however little it cost.
void MoveGrader::gradeAsTurningPoint(int index) {
    Step& step = steps_[index];
    const Evaluation& before = steps_[index - 1].evaluation;
    const Evaluation known = before;
    seekBefore(index);
    lookCloserAfter(index, deepLook / 2);
    if (step.evaluation.proved) {
        settleLaterSteps(index + 1);
        seekBefore(index);
    }
    const ExpectedScore played = examiner_.chanceOfMove(moveOf(index), step.evaluation);
    const ai::Ranking others = examiner_.assess({.excluded = {moveOf(index)}}, 1, 1, false).ranking;
    const std::optional<Alternative> other = soundAlternative(index, others, played, true);
    if (before.proved) {
        settleLaterSteps(index);
    } else {
        setEstimate(index, played, other);
        if (other && other->improvesOn(played) && !step.blamed()) {
            step.verdict->grade = Grade::Inaccuracy;
            step.verdict->better = other->move();
        }
    }
    report(index);
    report(index - 1);
    if (differs(known, before))
        regrade(index - 1);
}

} // namespace inarow::review

#include "engine/review/move_grader.hpp"

#include "engine/review/summary.hpp"
#include "engine/rules/threats.hpp"

#include <cmath>

namespace inarow::review {
namespace {

/// So small a difference is the search's own noise.
constexpr ExpectedScore negligible = 0.01;
/// With less than this, a forced loss is likely enough to be worth a deep look for its proof.
constexpr ExpectedScore desperate = 0.22;

/// In first looks.
constexpr double deepLook = 20;
constexpr double closerLook = 2;
/// For a win whose length is stated.
constexpr double shortening = 6;

Grade gradeOf(ExpectedScore loss) {
    if (loss >= blunderLoss)
        return Grade::Blunder;
    if (loss >= mistakeLoss)
        return Grade::Mistake;
    if (loss >= inaccuracyLoss)
        return Grade::Inaccuracy;
    return loss > negligible ? Grade::Good : Grade::Best;
}

/// Whether an earlier move's grade could hang on the difference.
bool differs(const Evaluation& one, const Evaluation& other) {
    const auto near = [](ExpectedScore a, ExpectedScore b) {
        return std::abs(a - b) < inaccuracyLoss / 2;
    };
    return one.proved != other.proved || !std::ranges::equal(one.chances, other.chances, near);
}

/// The others share the difference in proportion.
void giveChance(Evaluation& evaluation, Seat seat, ExpectedScore chance) {
    const ExpectedScore others = 1 - evaluation.of(seat);
    for (ExpectedScore& each : evaluation.chances)
        each *= (1 - chance) / others;
    evaluation.chances.at(indexOf(seat)) = chance;
}

/// The verdict on a move from a position whose result is proved.
Verdict verdictByProof(Seat seat, Move move, const Evaluation& before, const Evaluation& after) {
    if (before.line.empty() || before.line.front() == move)
        return {seat};
    const ExpectedScore loss = before.of(seat) - after.of(seat);
    const bool worse = after.proved ? loss > 0 : before.wonBy(seat) && loss > hopeless;
    if (worse)
        return {seat, after.lostBy(seat) ? Grade::Blunder : Grade::MissedWin, loss,
                before.line.front()};
    // Among moves with one result, the best wins soonest or loses last.
    const auto longer = std::ssize(after.line) + 1 - std::ssize(before.line);
    const bool lesser = (before.wonBy(seat) && longer > 0) || (before.lostBy(seat) && longer < 0);
    return {seat, after.proved && !lesser ? Grade::Best : Grade::Good};
}

} // namespace

MoveGrader::MoveGrader(Position end, Review& steps, int moves, const Effort& effort,
                       const Progress& progress)
    : position_(std::move(end)), steps_(steps),
      firstPly_(position_.plies() + 1 - static_cast<int>(steps.size())), effort_(effort),
      progress_(progress), shares_(effort, position_.spec(), moves),
      solver_(shares_.mostNodes(), effort.threads), looked_(steps.size(), 1),
      examined_(steps.size()) {
    moves_.resize(steps.size());
    graded_.resize(steps.size() + 1);
    for (std::size_t index = steps.size() - 1; index > 0; --index) {
        const Move move = moves_[index] = position_.moveAt(position_.plies() - 1);
        position_.undo();
        graded_[index] = (move.isNumbered() || move.isChoice()) && !position_.outcome().over();
    }
    shares_.setReserve(std::min(deepLook, shares_.spare() / 3));
}

void MoveGrader::seekBefore(int index) {
    while (position_.plies() > firstPly_ + index - 1)
        position_.undo();
    while (position_.plies() < firstPly_ + index - 1)
        std::ignore = position_.play(moveOf(position_.plies() - firstPly_ + 1), Judging::Record);
}

void MoveGrader::report(int index) const {
    if (progress_ && !effort_.stop.stop_requested())
        progress_(index, steps_[index]);
}

ai::Assessment MoveGrader::assess(const ai::SearchRequest& request, double looks, double least,
                                  bool mayBeLost) {
    return shares_.spend(looks, least, [&](search::Budget& budget) {
        return solver_.assess(position_, request, budget, mayBeLost);
    });
}

Evaluation MoveGrader::evaluateAfter(Move move, double looks, double least) {
    const Trial trial(position_, {move}, Judging::Record);
    return evaluationOf(position_, assess({}, looks, least));
}

/// Among more than two players, an estimate after the move is that of someone else's search.
ExpectedScore MoveGrader::chanceOfMove(Move move, const Evaluation& after) {
    const Seat seat = position_.seatToMove();
    if (after.proved || playersLeft(position_) == 2)
        return after.of(seat);
    return shares_.spend(1, 0.5, [&](search::Budget& budget) {
        const ai::Ranking ranking =
            ai::Searcher{solver_.searchTable()}.search(position_, {.only = move}, budget);
        return ranking.lines.empty() ? after.of(seat) : evaluationOf(position_, ranking).of(seat);
    });
}

void MoveGrader::shorten(Evaluation& proof, double looks) {
    const Seat seat = position_.seatToMove();
    if (!proof.wonBy(seat) && !proof.lostBy(seat))
        return;
    const ai::Value value = proof.wonBy(seat) ? ai::Value::Win : ai::Value::Loss;
    proof.line = shares_.spend(looks, looks / 3, [&](search::Budget& budget) {
        return solver_.shorten(position_, {value, proof.line}, budget).line;
    });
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
    evaluation = evaluationOf(position_, assess({}, looks, 1));
    looked_[index] = shares_.last();
    shorten(evaluation, std::min(looks / 4, closerLook));
    shares_.finishPosition();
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
        adopt(index, evaluationOf(position_, assess({}, deepLook, 1)));
    shorten(evaluation, shortening);
    shares_.finishPosition();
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
        const ai::Assessment first = assess({.excluded = {move}}, 1, 1, after.of(seat) < desperate);
        looked_[index - 1] = shares_.last();
        before = first.solution.proved() ? evaluationOf(position_, first) : Evaluation{};
        if (after.wonBy(seat) && (!before.proved || before.line.size() > after.line.size()))
            before = after.reachedBy(move);
        if (!before.proved)
            gradeByEstimate(index, first.ranking);
    }
    if (before.proved) {
        shorten(before, 0.25);
        settleLaterSteps(index);
    }
    shares_.finishPosition();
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
    if (!after.proved && !before.line.empty() && before.line.front() == move)
        after = {before.chances, true, {before.line.begin() + 1, before.line.end()}};
    // The move may keep the win in a way that is harder to show.
    const bool mayKeep = !before.wonBy(seat) || after.of(seat) > 1 - desperate;
    lookCloserAfter(index, mayKeep ? deepLook / 2 : closerLook);
    if (!after.proved && before.lostBy(seat) && playersLeft(position_) == 2)
        after = {before.chances, true};
    if (after.wonBy(seat) && after.line.size() < before.line.size() && !after.line.empty())
        before = after.reachedBy(move);

    if (verdictByProof(seat, move, before, after).blames()) {
        shorten(before, shortening);
        decisive_ = decisive_ && after.of(seat) >= desperate;
    }
    steps_[index].verdict = verdictByProof(seat, move, before, after);
}

/// The position is the one before the move. Returns what this look alone makes of the move.
ExpectedScore MoveGrader::lookCloserAfter(int index, double looks) {
    const Seat seat = position_.seatToMove();
    if (steps_[index].evaluation.proved || looked_[index] > looks / 2)
        return steps_[index].evaluation.of(seat);
    const Evaluation closer = evaluateAfter(moveOf(index), looks, std::min(looks, closerLook));
    adopt(index, closer);
    return closer.of(seat);
}

/// Takes the result of the look just made at a step's position.
void MoveGrader::adopt(int index, const Evaluation& closer) {
    looked_[index] = std::max(looked_[index], shares_.last());
    // Among more than two players, it does not say how the others share the rest.
    if (!closer.proved && playersLeft(position_) > 2 && index > 0)
        return;
    // The next move, or the one offered in its place, has had a closer look of its own.
    if (isGraded(index + 1) && steps_[index + 1].verdict && !closer.proved) {
        const Step& next = steps_[index + 1];
        const Seat replier = next.verdict->seat;
        if (next.blamed() || closer.of(replier) < next.evaluation.of(replier))
            return;
    }
    steps_[index].evaluation = closer;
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
    ExpectedScore played = chanceOfMove(move, after);
    // Among more than two players, no later move says how the others share the last position.
    if (!after.proved && !isGraded(index + 1) && playersLeft(position_) > 2)
        giveChance(steps_[index].evaluation, seat, played);
    const auto isSuspect = [&] {
        return other && (after.lostBy(seat) ||
                         other->chance - std::max(played, after.of(seat)) >= inaccuracyLoss);
    };
    const bool mayHaveLost = other && played < desperate && other->chance > played + negligible;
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
    const Seat seat = position_.seatToMove();
    const Move move = moveOf(index);
    const Evaluation& after = steps_[index].evaluation;
    const double deep = decisive_ ? deepLook : deepLook / 5;
    const ExpectedScore seen = lookCloserAfter(index, played < desperate ? deep : 2 * closerLook);
    // A loss that the search has seen is worth more trouble, for the sake of its line.
    if (decisive_ && !after.proved && after.of(seat) <= 2 * doubt && shares_.spare() > 3 * deepLook)
        adopt(index, evaluateAfter(move, 1.5 * deepLook, closerLook));
    played = chanceOfMove(move, after);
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

/// What a move that may be offered leads to. The worse it looks, the likelier it is to lose by
/// force, and the deeper the look.
Evaluation MoveGrader::examine(int index, Move move, ExpectedScore hoped, bool atTurningPoint) {
    constexpr ExpectedScore risky = 0.33;
    const double least = std::max(1.25 * std::min(looked_[index], deepLook), closerLook);
    if (!atTurningPoint)
        return evaluateAfter(move, std::max(hoped < 0.42 ? deepLook / 3 : 4, least), least);
    shares_.setReserve(0);
    examined_[index] = true;
    Evaluation reply = evaluateAfter(move, std::max(deepLook, least), least);
    const ExpectedScore chance = reply.of(position_.seatToMove());
    const bool doubtful = (chance > hopeless && chance < risky) || looked_[index] > deepLook;
    if (!reply.proved && doubtful && shares_.spare() > deepLook)
        reply = evaluateAfter(move, 2.25 * deepLook, deepLook);
    return reply;
}

/// The best other move that stands up to a deeper look than the one that condemned the move. It
/// may instead prove the position, and then gives nothing.
std::optional<MoveGrader::Alternative> MoveGrader::soundAlternative(int index, ai::Ranking others,
                                                                    ExpectedScore played,
                                                                    bool atTurningPoint) {
    constexpr int mostTries = 6;
    const Seat seat = position_.seatToMove();
    const bool lost = played < desperate;
    // The estimates of other games are too rough to call a position lost.
    const ExpectedScore least = ai::hasThreatProver(position_.spec()) ? hopeless : 2 * doubt;
    Evaluation& before = steps_[index - 1].evaluation;
    ai::SearchRequest request{.excluded = {moveOf(index)}};
    std::optional<Alternative> best;
    for (int tries = 0; tries < mostTries && !others.lines.empty(); ++tries) {
        const ExpectedScore hoped = evaluationOf(position_, others).of(seat);
        if (hoped <= (best ? best->chance + inaccuracyLoss : least))
            break;
        const Move move = others.lines.front().move();
        const Evaluation reply = examine(index, move, hoped, atTurningPoint);
        if (reply.wonBy(seat)) {
            before = reply.reachedBy(move);
            return std::nullopt;
        }
        // Each search may have seen what the other missed, so the move is worth the lower score.
        const ExpectedScore chance =
            reply.proved ? reply.of(seat)
                         : std::min(chanceOfMove(move, reply), hoped + inaccuracyLoss);
        if (chance > (best ? best->chance : least))
            best = {reply.reachedBy(move), chance};
        if (chance > hoped - inaccuracyLoss && best)
            break;
        request.excluded.push_back(move);
        const ai::Assessment next = assess(request, closerLook, 1, lost && !best);
        if (next.solution.proved()) {
            before = evaluationOf(position_, next);
            return std::nullopt;
        }
        others = next.ranking;
    }
    if (!best && steps_[index].evaluation.lostBy(seat))
        proveLost(index - 1);
    return best;
}

/// If every move loses, the blame moves back, and it has a line if the loss can be proved here.
void MoveGrader::proveLost(int index) {
    const ai::Assessment whole = assess({}, decisive_ ? deepLook / 2 : closerLook, 1);
    looked_[index] = shares_.last();
    if (whole.solution.proved())
        steps_[index].evaluation = evaluationOf(position_, whole);
}

void MoveGrader::setEstimate(int index, ExpectedScore played,
                             const std::optional<Alternative>& other) {
    constexpr std::size_t longestGuess = 12;
    const Seat seat = position_.seatToMove();
    Step& step = steps_[index];
    Evaluation& after = step.evaluation;
    const bool improves = other && other->chance > played + negligible;
    Evaluation& before = steps_[index - 1].evaluation;
    const ExpectedScore chance = improves ? other->chance : played;
    before = estimate(position_, std::clamp(chance, doubt, 1 - doubt), after);
    before.line = improves ? other->evaluation.line : after.reachedBy(moveOf(index)).line;
    before.line.resize(std::min(before.line.size(), longestGuess));
    step.verdict = {seat, after.lostBy(seat) ? Grade::Good : Grade::Best};
    if (!improves)
        return;

    // What follows may show that the move cost less than the search feared.
    const ExpectedScore loss = std::max(other->chance - std::max(played, after.of(seat)), 0.0);
    step.verdict = {
        seat, after.lostBy(seat) ? Grade::Blunder : std::max(gradeOf(loss), Grade::Good), loss};
    if (!step.blamed())
        return;
    step.verdict->better = other->move();
    decisive_ = decisive_ && played >= desperate;
    const Trial trial(position_, {moveOf(index)}, Judging::Record);
    shorten(after, shortening);
    carryLineForward(index);
}

void MoveGrader::settleTurningPoint() {
    constexpr int mostTries = 3;
    shares_.setReserve(0);
    for (int tries = 0; tries < mostTries && !effort_.stop.stop_requested(); ++tries) {
        const Summary summary = summarise(steps_);
        if (!summary.turningPoint)
            return;
        const int point = *summary.turningPoint;
        const auto isOpen = [&](int index) {
            return !examined_[index] && !steps_[index - 1].evaluation.proved;
        };
        const auto costly = std::ranges::find_if(summary.costliest, isOpen);
        if (steps_[point].blamed() ? !isOpen(point) : costly == summary.costliest.end())
            return;
        gradeAsTurningPoint(steps_[point].blamed() ? point : *costly);
    }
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
    const ExpectedScore played = chanceOfMove(moveOf(index), step.evaluation);
    const ai::Ranking others = assess({.excluded = {moveOf(index)}}, 1, 1, false).ranking;
    const std::optional<Alternative> other = soundAlternative(index, others, played, true);
    examined_[index] = true;
    if (before.proved) {
        settleLaterSteps(index);
    } else {
        setEstimate(index, played, other);
        if (other && step.verdict->grade == Grade::Good) {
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

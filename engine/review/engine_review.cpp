#include "engine/review/engine_review.hpp"

#include "engine/review/verdict.hpp"
#include "engine/rules/threats.hpp"

#include <cmath>

namespace inarow::review {
namespace {

/// By a proof or by a claim.
bool seemsWon(const Evaluation& evaluation, Seat seat) {
    return evaluation.wonBy(seat) || evaluation.claimsWin(seat);
}

bool seemsLost(const Evaluation& evaluation, Seat seat) {
    return evaluation.lostBy(seat) || evaluation.claimsLoss(seat);
}

bool startsWith(const Evaluation& evaluation, Move move) {
    return !evaluation.line.empty() && evaluation.line.front() == move;
}

/// Of a move other than the engine's own, which is worth so much.
Verdict verdictByClaim(Seat seat, const Alternative& other, const Evaluation& after) {
    const ExpectedScore loss = std::max(other.chance - after.of(seat), 0.0);
    if (other.chance <= hopeless)
        return {seat, loss > negligible ? Grade::Good : Grade::Best, loss};
    if (seemsLost(after, seat))
        return {seat, Grade::Blunder, loss, other.move()};
    if (!seemsWon(other.evaluation, seat) || seemsWon(after, seat))
        return verdictByEstimate(seat, after.of(seat), after, other);
    return loss > hopeless ? Verdict{seat, Grade::MissedWin, loss, other.move()}
                           : Verdict{seat, Grade::Good, loss};
}

/// Works back from the last move, so that the engine's table knows what each move led to.
class EngineGrader {
public:
    /// The steps end at the position.
    EngineGrader(const AskEngine& ask, Position end, Review& steps, const Effort& effort)
        : ask_(ask), position_(std::move(end)), steps_(steps), effort_(effort),
          firstPly_(position_.plies() + 1 - static_cast<int>(steps.size())),
          solver_(effort.nodes, effort.threads) {}

    /// The position goes back to a step's, and never forward.
    const Position& rewindTo(int index) {
        while (position_.plies() > firstPly_ + index)
            position_.undo();
        return position_;
    }

    void evaluate(int index) {
        rewindTo(index);
        steps_[index].evaluation = look();
    }

    /// Grades a step, whose position has been evaluated, and evaluates the position before it.
    /// Returns false, and does neither, if its move belongs to the opening.
    bool grade(int index) {
        const Move move = rewindTo(index).moveAt(firstPly_ + index - 1);
        if (rewindTo(index - 1).inOpening()) {
            std::ignore = position_.play(move, Judging::Record);
            return false;
        }
        Evaluation before = look();
        if (move.isNumbered() && !position_.outcome().over())
            steps_[index].verdict = judge(move, before, steps_[index].evaluation);
        steps_[index - 1].evaluation = std::move(before);
        return true;
    }

private:
    Evaluation ownLook(std::int64_t nodes) {
        search::Budget budget(search::anyTime, nodes, effort_.clock, effort_.stop);
        ai::Assessment found = solver_.assess(position_, {}, budget);
        if (found.solution.proved() && !position_.outcome().over())
            found.solution = solver_.shorten(position_, found.solution, budget);
        return evaluationOf(position_, found);
    }

    /// The engine's best line, or its best that starts with another move than the one given.
    Evaluation look(std::optional<Move> other = {}) {
        if (!suitsAnEngine(position_))
            return ownLook(effort_.nodes);
        const Analysis analysis = ask_(position_, other ? 2 : 1);
        if (analysis.choices.empty())
            return estimate(position_, 0.5);
        const AnalysisLine& best = analysis.choices.front().move() == other
                                       ? analysis.choices.back()
                                       : analysis.choices.front();
        const bool rated = best.source == AnalysisLine::Source::Engine;
        Evaluation evaluation = estimate(position_, best.chance);
        if (!rated || best.claimsResult()) {
            const Evaluation own = ownLook(rated ? effort_.nodes / 2 : effort_.nodes);
            if (own.proved || !rated)
                evaluation = own;
        }
        if (!evaluation.proved)
            evaluation.line = best.line;
        evaluation.claim = Claim{analysis.engine, rated, best.turns};
        return evaluation;
    }

    /// What a move leads to, as seen from before it. One move that loses does not show that all do.
    Evaluation through(Move move, const Evaluation& after) const {
        const Seat seat = position_.seatToMove();
        Evaluation before = after.reachedBy(move);
        if (!seemsWon(after, seat)) {
            before.proved = false;
            before.chances = estimate(position_, std::max(after.of(seat), doubt)).chances;
        }
        if (before.claim)
            before.claim->rated = after.isClaimed() || seemsWon(after, seat);
        if (before.claim && before.claim->turns > 0)
            before.claim->turns = seemsWon(after, seat) ? before.claim->turns + 1 : 0;
        return before;
    }

    Verdict judge(Move move, Evaluation& before, const Evaluation& after) {
        const Seat seat = position_.seatToMove();
        // Its own choice may have turned out badly. Then the question is whether another holds.
        if (before.isClaimed() && startsWith(before, move) &&
            before.of(seat) - after.of(seat) >= inaccuracyLoss)
            before = look(move);
        const bool wins = seemsWon(after, seat) && !before.proved && !seemsWon(before, seat);
        const bool forced = startsWith(before, move) && seemsLost(after, seat) && !before.proved &&
                            !seemsLost(before, seat);
        if (wins || forced)
            before = through(move, after);
        if (before.line.empty() || startsWith(before, move))
            return {seat};

        Alternative other{before, before.of(seat)};
        if (!seemsWon(before, seat) && !before.proved &&
            verdictByClaim(seat, other, after).blames())
            other.chance = confirm(before);
        return verdictByClaim(seat, other, after);
    }

    /// A move is offered only after the same look as the one that condemned the played move.
    /// Returns what it is then worth.
    ExpectedScore confirm(Evaluation& before) {
        const Seat seat = position_.seatToMove();
        const Move move = before.line.front();
        Evaluation reply;
        {
            const Trial trial(position_, {move});
            reply = look();
        }
        const ExpectedScore chance = std::min(before.of(seat), reply.of(seat));
        if (before.isClaimed() && chance < before.of(seat))
            before = through(move, reply);
        return chance;
    }

    const AskEngine& ask_;
    Position position_;
    Review& steps_;
    const Effort& effort_;
    int firstPly_;
    ai::Solver solver_;
};

/// The computer spends on a move of the opening what the engine does on any other.
Effort effortForOpening(Effort effort) {
    effort.perMove = engineTime(effort);
    return effort;
}

} // namespace

bool suitsAnEngine(const Position& position) {
    if (position.inOpening() || position.outcome().over())
        return false;
    return std::ranges::none_of(position.forbiddenCells(), [&](Cell cell) {
        return rowCompletedAt(position.spec(), position.board(), cell, Colour::White).has_value();
    });
}

std::chrono::milliseconds engineTime(const Effort& effort) {
    using std::chrono::milliseconds;
    constexpr std::int64_t nodesPerMillisecond = 200;
    return effort.perMove ? std::chrono::ceil<milliseconds>(*effort.perMove)
                          : milliseconds(effort.nodes / nodesPerMillisecond);
}

Review reviewMoves(const AskEngine& ask, Position end, int moves, const Effort& effort,
                   const Progress& progress) {
    Review steps(moves + 1);
    const auto report = [&](int index) {
        if (progress && !effort.stop.stop_requested())
            progress(index, steps[index]);
    };
    EngineGrader grader(ask, std::move(end), steps, effort);
    grader.evaluate(moves);
    report(moves);
    int index = moves;
    for (; index > 0 && !effort.stop.stop_requested() && grader.grade(index); --index) {
        report(index);
        report(index - 1);
    }
    if (index == 0 || effort.stop.stop_requested())
        return steps;

    Review opening = reviewMoves(grader.rewindTo(index), index, effortForOpening(effort));
    if (!opening.back().blamed())
        opening.back().evaluation = steps[index].evaluation;
    for (; index >= 0; --index) {
        steps[index] = opening[index];
        report(index);
    }
    return steps;
}

Review reviewAgain(const AskEngine& ask, Position end, Review steps, int index,
                   const Effort& effort) {
    EngineGrader grader(ask, end, steps, effort);
    const int last = static_cast<int>(steps.size()) - 1;
    if (index == last)
        grader.evaluate(index);
    else if (!grader.grade(index + 1))
        return reviewAgain(std::move(end), steps, index, effort);
    for (bool changed = true; index > 0 && changed && !effort.stop.stop_requested(); --index) {
        const ExpectedScore known = steps[index - 1].evaluation.of(Seat::First);
        changed = grader.grade(index) &&
                  std::abs(steps[index - 1].evaluation.of(Seat::First) - known) >= negligible;
    }
    return steps;
}

std::optional<Claim> claimIn(const Review& review) {
    std::optional<Claim> first;
    for (const Step& step : review) {
        const std::optional<Claim>& claim = step.evaluation.claim;
        if (claim && claim->rated)
            return claim;
        if (!first)
            first = claim;
    }
    return first;
}

} // namespace inarow::review

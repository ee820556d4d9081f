#include "engine/review/verdict.hpp"

namespace inarow::review {
namespace {

Grade gradeOf(ExpectedScore loss) {
    if (loss >= blunderLoss)
        return Grade::Blunder;
    if (loss >= mistakeLoss)
        return Grade::Mistake;
    if (loss >= inaccuracyLoss)
        return Grade::Inaccuracy;
    return loss > negligible ? Grade::Good : Grade::Best;
}

} // namespace

std::optional<int> delayBy(Position& position, Move move, const Evaluation& before,
                           const Evaluation& after) {
    const Line played = after.reachedBy(move).line;
    if (!runsToTheEnd(position, before.line) || !runsToTheEnd(position, played))
        return std::nullopt;
    return static_cast<int>(std::ssize(played) - std::ssize(before.line));
}

Verdict verdictByProof(Position& position, Move move, const Evaluation& before,
                       const Evaluation& after) {
    const Seat seat = position.seatToMove();
    if (before.line.empty() || before.line.front() == move)
        return {seat};
    const ExpectedScore loss = before.of(seat) - after.of(seat);
    const bool worse = after.proved ? loss > 0 : before.wonBy(seat) && loss > hopeless;
    if (worse)
        return {seat, after.lostBy(seat) ? Grade::Blunder : Grade::MissedWin, loss,
                before.line.front()};
    // Among moves with one result, the best wins soonest or loses last.
    const std::optional<int> delay = delayBy(position, move, before, after);
    const bool lesser = (before.wonBy(seat) && delay.value_or(1) > 0) ||
                        (before.lostBy(seat) && delay.value_or(-1) < 0);
    return {seat, after.proved && !lesser ? Grade::Best : Grade::Good};
}

Verdict verdictByEstimate(Seat seat, ExpectedScore played, const Evaluation& after,
                          const std::optional<Alternative>& other) {
    if (!other || !other->improvesOn(played))
        return {seat, after.lostBy(seat) ? Grade::Good : Grade::Best};
    // What follows may show that the move cost less than the search feared.
    const ExpectedScore loss = std::max(other->chance - std::max(played, after.of(seat)), 0.0);
    Verdict verdict{
        seat, after.lostBy(seat) ? Grade::Blunder : std::max(gradeOf(loss), Grade::Good), loss};
    if (verdict.blames())
        verdict.better = other->move();
    return verdict;
}

} // namespace inarow::review

#include "engine/review/examiner.hpp"

#include "engine/gravity/solver.hpp"

namespace inarow::review {

Examiner::Examiner(Position& position, int moves, const Effort& effort)
    : position_(position), shares_(effort, position.spec(), moves),
      solver_(shares_.mostNodes(), effort.threads) {
    shares_.setReserve(std::min(deepLook, shares_.spare() / 3));
}

ai::Assessment Examiner::assess(const ai::SearchRequest& request, double looks, double least,
                                bool mayBeLost) {
    // Enough to prove any position of Connect Four. A look ends with its proof.
    constexpr double solvingLook = 128;
    if (shares_.countsNodes() && gravity::isSolved(position_))
        least = solvingLook;
    return shares_.spend(looks, least, [&](search::Budget& budget) {
        return solver_.assess(position_, request, budget, mayBeLost);
    });
}

Evaluation Examiner::evaluateAfter(Move move, double looks, double least) {
    const Trial trial(position_, {move}, Judging::Record);
    return evaluationOf(position_, assess({}, looks, least));
}

/// Among more than two players, an estimate after the move is that of someone else's search.
ExpectedScore Examiner::chanceOfMove(Move move, const Evaluation& after) {
    const Seat seat = position_.seatToMove();
    if (after.proved || playersLeft(position_) == 2)
        return after.of(seat);
    return shares_.spend(1, 0.5, [&](search::Budget& budget) {
        const ai::Ranking ranking =
            ai::Searcher{solver_.searchTable()}.search(position_, {.only = move}, budget);
        return ranking.lines.empty() ? after.of(seat) : evaluationOf(position_, ranking).of(seat);
    });
}

void Examiner::shorten(Evaluation& proof, double looks) {
    const Seat seat = position_.seatToMove();
    if (!proof.wonBy(seat) && !proof.lostBy(seat))
        return;
    const ai::Value value = proof.wonBy(seat) ? ai::Value::Win : ai::Value::Loss;
    proof.line = shares_.spend(looks, looks / 3, [&](search::Budget& budget) {
        return solver_.shorten(position_, {value, proof.line}, budget).line;
    });
}

/// What a move that may be offered leads to. The worse it looks, the likelier it is to lose by
/// force, and the deeper the look. There is nothing for a desperate move that cannot have its look.
std::optional<Evaluation> Examiner::examine(const Suspect& suspect, Move move,
                                            ExpectedScore hoped) {
    constexpr ExpectedScore risky = 0.35;
    const double least = std::max(1.25 * std::min(suspect.looked, deepLook), closerLook);
    if (!suspect.atTurningPoint) {
        const double looks = hoped < risky ? deepLook / 2 : 2 * closerLook;
        return evaluateAfter(move, std::max(looks, least), least);
    }
    shares_.setReserve(0);
    Evaluation reply = evaluateAfter(move, std::max(deepLook, least), least);
    const ExpectedScore chance = reply.of(position_.seatToMove());
    if (reply.proved || chance <= hopeless || (chance >= risky && suspect.looked <= deepLook))
        return reply;
    if (shares_.spare() > deepLook)
        return evaluateAfter(move, 2.25 * deepLook, deepLook);
    const bool unchecked = ai::hasThreatProver(position_.spec()) && shares_.last() < deepLook / 2;
    return unchecked && chance < desperate ? std::nullopt : std::optional(reply);
}

std::optional<Alternative> Examiner::soundAlternative(const Suspect& suspect, ai::Ranking others,
                                                      Evaluation& proof) {
    constexpr int mostTries = 6;
    const Seat seat = position_.seatToMove();
    // The estimates of other games are too rough to call a position lost.
    const ExpectedScore least = ai::hasThreatProver(position_.spec()) ? hopeless : 2 * doubt;
    ai::SearchRequest request{.excluded = {suspect.move}};
    std::optional<Alternative> best;
    for (int tries = 0; tries < mostTries && !others.lines.empty(); ++tries) {
        const ExpectedScore hoped = evaluationOf(position_, others).of(seat);
        if (hoped <= (best ? best->chance + inaccuracyLoss : least))
            break;
        const Move move = others.lines.front().move();
        const std::optional<Evaluation> reply = examine(suspect, move, hoped);
        if (!reply)
            break;
        if (reply->wonBy(seat)) {
            proof = reply->reachedBy(move);
            return std::nullopt;
        }
        // Each search may have seen what the other missed, so the move is worth the lower score.
        const ExpectedScore chance =
            reply->proved ? reply->of(seat)
                          : std::min(chanceOfMove(move, *reply), hoped + inaccuracyLoss);
        if (chance > (best ? best->chance : least))
            best = {reply->reachedBy(move), chance};
        if (chance > hoped - inaccuracyLoss && best)
            break;
        request.excluded.push_back(move);
        const ai::Assessment next =
            assess(request, closerLook, 1, suspect.chance < desperate && !best);
        if (next.solution.proved()) {
            proof = evaluationOf(position_, next);
            return std::nullopt;
        }
        others = next.ranking;
    }
    return best;
}

} // namespace inarow::review

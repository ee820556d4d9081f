#include "engine/review/move_grader.hpp"

namespace inarow::review {
namespace {

/// With less than this the game is as good as lost, and with 1 less this, as good as won.
constexpr ExpectedScore hopeless = 0.05;
/// So small a difference is the search's own noise.
constexpr ExpectedScore negligible = 0.01;

Grade gradeOf(ExpectedScore loss) {
    if (loss >= blunderLoss)
        return Grade::Blunder;
    if (loss >= mistakeLoss)
        return Grade::Mistake;
    if (loss >= inaccuracyLoss)
        return Grade::Inaccuracy;
    return loss > negligible ? Grade::Good : Grade::Best;
}

std::size_t memoryFor(search::Duration time) {
    constexpr std::int64_t bytesPerMicrosecond = 16;
    return std::clamp<std::int64_t>(time.count() * bytesPerMicrosecond, 1 << 16, 16 << 20);
}

/// A proof must hold on the whole board, and merely reading a huge one outlasts a move's time.
bool isHuge(const Board& board) {
    return board.width() * board.height() > 64 * 64;
}

bool isSwapping(const Position& position) {
    return position.phase() >= Phase::PlaceThree;
}

} // namespace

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

MoveGrader::MoveGrader(Position& position, int moves, const Effort& effort)
    : position_(position), effort_(effort),
      memory_(search::anyNodes, memoryFor(effort.perMove * 4)),
      deadline_(effort.clock() + effort.perMove * std::max(moves, 1)), positionsLeft_(moves + 1) {}

Evaluation MoveGrader::appraise() {
    beginPosition();
    if (std::optional<Evaluation> proof = proveNow())
        return *proof;
    if (isSwapping(position_))
        return estimate(position_, 0.5);
    const Ranking ranking = rankNow({}, 70);
    const Candidate best = ranking.best.empty() ? Candidate{} : ranking.best.front();
    Evaluation evaluation = estimate(position_, chanceFor(best));
    evaluation.line = best.line;
    return evaluation;
}

MoveGrader::Ruling MoveGrader::judge(Move move, Evaluation& after) {
    beginPosition();
    std::optional<Evaluation> proof = proveNow();
    if (after.wonBy(position_.seatToMove()) && (!proof || proof->line.size() > after.line.size()))
        proof = after.reachedBy(move);
    if (proof)
        return judgeByProof(move, *proof, after);
    return isSwapping(position_) ? judgeSwap(move, after) : judgeByEstimate(move, after);
}

MoveGrader::Ruling MoveGrader::judgeByProof(Move move, Evaluation before, Evaluation& after) {
    const Seat seat = position_.seatToMove();
    if (!after.proved && !before.line.empty() && before.line.front() == move)
        after = {before.chances, true, {before.line.begin() + 1, before.line.end()}};
    if (!after.proved)
        after = proveAfter(move, 100).value_or(after);
    Verdict verdict = verdictByProof(seat, move, before, after);
    if (!verdict.blames() || !before.wonBy(seat))
        return {before, verdict};

    // The move may win in a way that the solver cannot show, and the solver's win may be a long
    // one.
    const Ranking ranking = rankNow({.given = move}, 60);
    if (!after.proved && ranking.given && search::isWin(ranking.given->score)) {
        after.chances = estimate(position_, 1 - doubt, after).chances;
        return {before, {seat, Grade::Good}};
    }
    if (!ranking.best.empty() && search::isWin(ranking.best.front().score)) {
        const Move quickest = ranking.best.front().line.front();
        const std::optional<Evaluation> proof = proveAfter(quickest, 20);
        if (proof && proof->wonBy(seat) && proof->line.size() + 1 < before.line.size()) {
            before = proof->reachedBy(quickest);
            verdict.better = quickest;
        }
    }
    return {before, verdict};
}

MoveGrader::Ruling MoveGrader::judgeByEstimate(Move move, Evaluation& after) {
    const Seat seat = position_.seatToMove();
    const Ranking first = rankNow({.given = move}, 70);

    // No move is blamed until the one offered in its place has stood up to a closer look.
    constexpr int mostTries = 6;
    std::vector<Candidate> others = first.best;
    Line refuted{move};
    for (int tries = 0; tries < mostTries && !others.empty(); ++tries) {
        Alternative other{others.front().line, chanceFor(others.front())};
        if (Ruling ruling = compare(move, chanceAfter(after, first), other, after);
            !ruling.second.blames())
            return ruling;
        if (tries == 0 && !after.proved)
            after = proveAfter(move, 40).value_or(after);
        if (after.wonBy(seat))
            return judgeByProof(move, after.reachedBy(move), after);

        const Move better = other.line.front();
        const std::optional<Evaluation> proof = proveAfter(better, 30);
        if (proof && proof->wonBy(seat))
            return judgeByProof(move, proof->reachedBy(better), after);
        other.chance = proof ? proof->of(seat) : secondOpinion(better, other.chance);
        if (other.chance > 2 * doubt)
            return compare(move, chanceAfter(after, first), other, after);
        refuted.push_back(better);
        others = rankNow({.barred = refuted}, 15).best;
    }
    return compare(move, chanceAfter(after, first), std::nullopt, after);
}

// Stones placed for the opponent to choose from aim at balance, and are not blamed.
MoveGrader::Ruling MoveGrader::judgeSwap(Move move, const Evaluation& after) const {
    const Seat seat = position_.seatToMove();
    if (move != Move::takeBlack() && move != Move::takeWhite())
        return {estimate(position_, 0.5), {seat, Grade::Good}};
    const Move other = move == Move::takeBlack() ? Move::takeWhite() : Move::takeBlack();
    return compare(move, after.of(seat), Alternative{{other}, 1 - after.of(seat)}, after);
}

MoveGrader::Ruling MoveGrader::compare(Move move, ExpectedScore played,
                                       const std::optional<Alternative>& other,
                                       const Evaluation& after) const {
    const Seat seat = position_.seatToMove();
    const bool improves = other && other->chance > played + negligible;
    Evaluation before =
        estimate(position_, std::clamp(improves ? other->chance : played, doubt, 1 - doubt), after);
    if (!improves) {
        constexpr std::size_t longestGuess = 8;
        before.line = after.reachedBy(move).line;
        before.line.resize(std::min(before.line.size(), longestGuess));
        return {before, {seat}};
    }
    before.line = other->line;
    // What follows may show that the move cost less than the search feared.
    const ExpectedScore loss = std::max(other->chance - std::max(played, after.of(seat)), 0.0);
    Verdict verdict{seat, std::max(gradeOf(loss), Grade::Good), loss};
    if (after.lostBy(seat) && other->chance > hopeless)
        verdict.grade = std::max(verdict.grade, Grade::Inaccuracy);
    if (verdict.blames())
        verdict.better = other->line.front();
    return {before, verdict};
}

/// A known end is believed. Otherwise two searches have an opinion, and both are heard.
ExpectedScore MoveGrader::chanceAfter(const Evaluation& after, const Ranking& ranking) const {
    const ExpectedScore later = after.of(position_.seatToMove());
    if (after.proved || !ranking.given)
        return later;
    const ExpectedScore sooner = chanceFor(*ranking.given);
    if (playersLeft(position_) > 2) // The later search was for someone else.
        return sooner;
    return std::min(later, 1 - later) < 2 * doubt ? later : (sooner + later) / 2;
}

/// The played move has the benefit of a search from the position after it. So does its rival, and
/// it is worth no more than the lower of the two opinions.
ExpectedScore MoveGrader::secondOpinion(Move move, ExpectedScore first) {
    const Seat seat = position_.seatToMove();
    const Trial trial(position_, {move});
    if (position_.outcome().over() || playersLeft(position_) > 2)
        return first;
    const Ranking ranking = rankNow({}, 60);
    if (ranking.best.empty())
        return first;
    const ExpectedScore reply = chanceFor(ranking.best.front());
    return std::min(first, position_.seatToMove() == seat ? reply : 1 - reply);
}

ExpectedScore MoveGrader::chanceFor(const Candidate& candidate) const {
    return expectedScore(candidate.score, scaleFor(position_.spec()), playersLeft(position_));
}

void MoveGrader::beginPosition() {
    allowance_ = std::min((deadline_ - effort_.clock()) / positionsLeft_--, 2 * effort_.perMove);
}

std::optional<Evaluation> MoveGrader::proveNow() {
    if (isHuge(position_.board()) && !position_.outcome().over())
        return std::nullopt;
    constexpr int fewCells = 30;
    search::Budget share = budget(position_.board().emptyCells() <= fewCells ? 150 : 25);
    return prove(position_, share);
}

std::optional<Evaluation> MoveGrader::proveAfter(Move move, int percent) {
    const Trial trial(position_, {move}, Judging::Record);
    search::Budget share = budget(percent);
    if (!position_.outcome().over() && !share.check())
        return std::nullopt;
    return prove(position_, share);
}

Ranking MoveGrader::rankNow(const Query& query, int percent) {
    search::Budget share = budget(percent);
    return rank(position_, query, memory_, share);
}

/// A closer look may borrow from the positions to come, but leaves each of them half its time.
search::Budget MoveGrader::budget(int percent) const {
    const search::Duration spare = deadline_ - effort_.clock() - positionsLeft_ * (allowance_ / 2);
    return {std::max(std::min(allowance_ * percent / 100, spare), search::Duration{}),
            search::anyNodes, effort_.clock, effort_.stop};
}

} // namespace inarow::review

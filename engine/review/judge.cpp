#include "engine/review/judge.hpp"

namespace inarow::review {
namespace {

/// With less than this the game is as good as lost, and with 1 less this, as good as won.
constexpr Chance hopeless = 0.05;
/// So small a difference is the search's own noise.
constexpr Chance negligible = 0.01;

Grade gradeOf(Chance loss) {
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

Verdict verdictByProof(Seat seat, Move move, const Outlook& before, const Outlook& after) {
    if (before.line.empty() || before.line.front() == move)
        return {seat};
    const Chance loss = before.of(seat) - after.of(seat);
    const bool worse = after.proved ? loss > 0 : before.wonBy(seat) && loss > hopeless;
    if (worse)
        return {seat, after.lostBy(seat) ? Grade::Blunder : Grade::MissedWin, loss,
                before.line.front()};
    // Among moves with one result, the best wins soonest or loses last.
    const auto longer = std::ssize(after.line) + 1 - std::ssize(before.line);
    const bool lesser = (before.wonBy(seat) && longer > 0) || (before.lostBy(seat) && longer < 0);
    return {seat, after.proved && !lesser ? Grade::Best : Grade::Good};
}

Judge::Judge(Position& position, int moves, const Effort& effort)
    : position_(position), effort_(effort), memory_(memoryFor(effort.perMove * 4)),
      deadline_(effort.clock() + effort.perMove * std::max(moves, 1)), positionsLeft_(moves + 1) {}

Outlook Judge::appraise() {
    beginPosition();
    if (std::optional<Outlook> proof = proveNow())
        return *proof;
    if (isSwapping(position_))
        return estimate(position_, 0.5);
    const Ranking ranking = rankNow({}, 70);
    const Candidate best = ranking.best.empty() ? Candidate{} : ranking.best.front();
    Outlook outlook = estimate(position_, chanceFor(best));
    outlook.line = best.line;
    return outlook;
}

Judge::Ruling Judge::judge(Move move, Outlook& after) {
    beginPosition();
    std::optional<Outlook> proof = proveNow();
    if (after.wonBy(position_.seatToMove()) && (!proof || proof->line.size() > after.line.size()))
        proof = after.reachedBy(move);
    if (proof)
        return judgeByProof(move, *proof, after);
    return isSwapping(position_) ? judgeSwap(move, after) : judgeByEstimate(move, after);
}

Judge::Ruling Judge::judgeByProof(Move move, Outlook before, Outlook& after) {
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
        const std::optional<Outlook> proof = proveAfter(quickest, 20);
        if (proof && proof->wonBy(seat) && proof->line.size() + 1 < before.line.size()) {
            before = proof->reachedBy(quickest);
            verdict.better = quickest;
        }
    }
    return {before, verdict};
}

Judge::Ruling Judge::judgeByEstimate(Move move, Outlook& after) {
    const Seat seat = position_.seatToMove();
    const Ranking first = rankNow({.given = move}, 70);
    if (first.forced && after.proved && playersLeft(position_) == 2)
        return {after.reachedBy(move), {seat}};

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
        const std::optional<Outlook> proof = proveAfter(better, 30);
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
Judge::Ruling Judge::judgeSwap(Move move, const Outlook& after) const {
    const Seat seat = position_.seatToMove();
    if (move != Move::takeBlack() && move != Move::takeWhite())
        return {estimate(position_, 0.5), {seat, Grade::Good}};
    const Move other = move == Move::takeBlack() ? Move::takeWhite() : Move::takeBlack();
    return compare(move, after.of(seat), Alternative{{other}, 1 - after.of(seat)}, after);
}

Judge::Ruling Judge::compare(Move move, Chance played, const std::optional<Alternative>& other,
                             const Outlook& after) const {
    const Seat seat = position_.seatToMove();
    const bool improves = other && other->chance > played + negligible;
    Outlook before =
        estimate(position_, std::clamp(improves ? other->chance : played, doubt, 1 - doubt), after);
    if (!improves) {
        constexpr std::size_t longestGuess = 8;
        before.line = after.reachedBy(move).line;
        before.line.resize(std::min(before.line.size(), longestGuess));
        return {before, {seat}};
    }
    before.line = other->line;
    // What follows may show that the move cost less than the search feared.
    const Chance loss = std::max(other->chance - std::max(played, after.of(seat)), 0.0);
    Verdict verdict{seat, std::max(gradeOf(loss), Grade::Good), loss};
    if (after.lostBy(seat) && other->chance > hopeless)
        verdict.grade = std::max(verdict.grade, Grade::Inaccuracy);
    if (verdict.blames())
        verdict.better = other->line.front();
    return {before, verdict};
}

/// A known end is believed. Otherwise two searches have an opinion, and both are heard.
Chance Judge::chanceAfter(const Outlook& after, const Ranking& ranking) const {
    const Chance later = after.of(position_.seatToMove());
    if (after.proved || !ranking.given)
        return later;
    const Chance sooner = chanceFor(*ranking.given);
    if (playersLeft(position_) > 2) // The later search was for someone else.
        return sooner;
    return std::min(later, 1 - later) < 2 * doubt ? later : (sooner + later) / 2;
}

/// The played move has the benefit of a search from the position after it. So does its rival, and
/// it is worth no more than the lower of the two opinions.
Chance Judge::secondOpinion(Move move, Chance first) {
    const Seat seat = position_.seatToMove();
    const Trial trial(position_, {move});
    if (position_.outcome().over() || playersLeft(position_) > 2)
        return first;
    const Ranking ranking = rankNow({}, 60);
    if (ranking.best.empty())
        return first;
    const Chance reply = chanceFor(ranking.best.front());
    return std::min(first, position_.seatToMove() == seat ? reply : 1 - reply);
}

Chance Judge::chanceFor(const Candidate& candidate) const {
    return chanceOf(candidate.score, scaleFor(position_.spec()), playersLeft(position_));
}

void Judge::beginPosition() {
    allowance_ = std::min((deadline_ - effort_.clock()) / positionsLeft_--, 2 * effort_.perMove);
}

std::optional<Outlook> Judge::proveNow() {
    if (isHuge(position_.board()) && !position_.outcome().over())
        return std::nullopt;
    constexpr int fewCells = 30;
    search::Budget share = budget(position_.board().emptyCells() <= fewCells ? 150 : 25);
    return prove(position_, share);
}

std::optional<Outlook> Judge::proveAfter(Move move, int percent) {
    const Trial trial(position_, {move}, Judging::Record);
    search::Budget share = budget(percent);
    if (!position_.outcome().over() && !share.check())
        return std::nullopt;
    return prove(position_, share);
}

Ranking Judge::rankNow(const Query& query, int percent) {
    search::Budget share = budget(percent);
    return rank(position_, query, memory_, share);
}

/// A closer look may borrow from the positions to come, but leaves each of them half its time.
search::Budget Judge::budget(int percent) const {
    const search::Duration spare = deadline_ - effort_.clock() - positionsLeft_ * (allowance_ / 2);
    return {std::max(std::min(allowance_ * percent / 100, spare), search::Duration{}),
            search::anyNodes, effort_.clock, effort_.stop};
}

} // namespace inarow::review

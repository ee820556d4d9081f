#include "engine/puzzles/judge.hpp"

#include "engine/gravity/solver.hpp"

namespace inarow::puzzles {
namespace {

using review::Evaluation;
using Verdict = Judgement::Verdict;

constexpr int deeperLook = 8;
/// The bitboard solver's nodes are cheap, and with so many more it settles Connect Four.
constexpr int gravityLook = 32;
/// With more than this, a forced win may well lie beyond the budget.
constexpr review::ExpectedScore promising = 0.8;
/// With more than this, an attack is worth a deeper look.
constexpr review::ExpectedScore even = 0.5;

/// The moves at the start of a line that the seat makes, or that the others do.
Line turnAtStart(Position position, const Line& line, Seat seat, bool own) {
    Line turn;
    for (const Move move : line) {
        if ((position.seatToMove() == seat) != own || position.play(move) != Refusal::None)
            break;
        turn.push_back(move);
    }
    return turn;
}

/// The rest of the seat's turn, and the reply. Further on, a search's line is only a guess.
Line upToTheReply(Position& position, const Line& line, Seat seat) {
    Line start = turnAtStart(position, line, seat, true);
    const review::Trial turn(position, start);
    const Line rest(line.begin() + std::ssize(start), line.end());
    std::ranges::copy(turnAtStart(position, rest, seat, false), std::back_inserter(start));
    return start;
}

bool endsTurn(const Position& after, Seat seat) {
    return after.outcome().over() || after.seatToMove() != seat;
}

} // namespace

Judge::Judge(Puzzle puzzle, std::int64_t nodes)
    : puzzle_(std::move(puzzle)), seat_(puzzle_.position().seatToMove()),
      nodes_(gravity::suits(puzzle_.spec) ? gravityLook * nodes : nodes),
      solver_(deeperLook * nodes) {
    if (puzzle_.line.empty())
        return;
    known_.push_back(puzzle_.line);
    if (turnAtStart(puzzle_.position(), puzzle_.line, seat_, true).size() == 2) {
        known_.push_back(puzzle_.line);
        std::swap(known_.back()[0], known_.back()[1]);
    }
}

Judgement Judge::judge(Position position, Move move, const std::stop_token& stop) {
    const Refusal refusal = position.play(move);
    if (refusal == Refusal::None)
        return puzzle_.kind == Kind::Defend ? judgeDefence(position, stop)
                                            : judgeAttack(position, stop);
    return {.verdict = Verdict::Wrong,
            .proved = true,
            .reason = isFoul(refusal) ? review::explain(position, move, {}, {})
                                      : review::Reason{.text = inarow::describe(refusal, move)}};
}

Judgement Judge::judgeAttack(Position& after, const std::stop_token& stop) {
    if (const std::optional<Line> line = knownLineFrom(after))
        return rightAttack(after, *line);
    const Evaluation result = evaluate(after, stop);
    if (!result.wonBy(seat_))
        return isInDoubt(result, promising) ? Judgement{} : refutation(after, result);
    Judgement right = rightAttack(after, result.line);
    // A result may be proved long before its line is, and play cannot go on without a reply.
    if (const review::Trial answered(after, right.reply);
        !after.outcome().over() && after.seatToMove() != seat_)
        return {};
    if (review::runsToTheEnd(after, result.line))
        remember(after, result.line);
    return right;
}

Judgement Judge::rightAttack(const Position& after, const Line& line) const {
    Judgement right{.verdict = Verdict::Right,
                    .proved = true,
                    .reply = turnAtStart(after, line, seat_, false),
                    .turnsLeft = ai::turnsIn(after, line, seat_)};
    // In a misère game, it is the reply that ends it.
    Position answered = after;
    const review::Trial trial(answered, right.reply);
    right.solved = answered.outcome().over();
    return right;
}

Judgement Judge::judgeDefence(Position& after, const std::stop_token& stop) {
    Judgement right{.verdict = Verdict::Right, .solved = endsTurn(after, seat_)};
    if (knownLineFrom(after)) {
        right.proved = gravity::suits(puzzle_.spec);
        return right;
    }
    const Evaluation result = evaluate(after, stop);
    if (result.lostBy(seat_))
        return refutation(after, result);
    // The collection has a proof against every other move, whatever this look has found.
    if (!puzzle_.answers.empty() &&
        std::ranges::count(puzzle_.answers, after.moveAt(after.plies() - 1)) == 0)
        return {.verdict = Verdict::Wrong,
                .proved = true,
                .reply = turnAtStart(after, result.line, seat_, false),
                .reason = {.text = Message{"allowed a forced win"},
                           .line = upToTheReply(after, result.line, seat_)}};
    if (!result.proved && result.of(seat_) <= review::hopeless)
        return {};
    right.proved = result.proved;
    return right;
}

Judgement Judge::refutation(Position& after, const Evaluation& result) const {
    Judgement wrong{.verdict = Verdict::Wrong,
                    .proved = result.proved,
                    .reply = turnAtStart(after, result.line, seat_, false)};
    if (result.lostBy(seat_)) {
        const Move move = after.moveAt(after.plies() - 1);
        after.undo();
        wrong.reason = review::explain(after, move, {}, {result});
    } else if (result.proved) {
        wrong.reason = {.text = Message{"let the win slip to a draw"}, .line = result.line};
    } else {
        const bool missedRow = puzzle_.turns == 1 && playedTo(after).size() == 1;
        wrong.reason = {.text = missedRow
                                    ? Message{"missed a win in %n", {"1"}}
                                    : Message{"left no forced win that the computer can find"},
                        .line = upToTheReply(after, result.line, seat_)};
    }
    return wrong;
}

Line Judge::solution(Position position, const std::stop_token& stop) {
    if (const std::optional<Line> line = knownLineFrom(position))
        return *line;
    const Evaluation result = evaluate(position, stop);
    if (puzzle_.kind == Kind::Defend)
        return result.lostBy(seat_) ? Line() : turnAtStart(position, result.line, seat_, true);
    if (!result.wonBy(seat_))
        return {};
    if (review::runsToTheEnd(position, result.line))
        remember(position, result.line);
    return result.line;
}

Evaluation Judge::evaluate(Position& position, const std::stop_token& stop) {
    Evaluation result;
    for (const std::int64_t nodes : {nodes_, deeperLook * nodes_}) {
        search::Budget budget(search::anyTime, nodes, search::steadyTime, stop);
        ai::Assessment found = solver_.assess(position, {}, budget);
        if (found.solution.proved()) {
            search::Budget shortening(search::anyTime, nodes, search::steadyTime, stop);
            found.solution = solver_.shorten(position, found.solution, shortening);
        }
        result = review::evaluationOf(position, found);
        if (!isInDoubt(result, even))
            break;
    }
    return result;
}

/// Whether there may be a win that is not proved yet. The person's attack needs more than these
/// chances for that.
bool Judge::isInDoubt(const Evaluation& evaluation, review::ExpectedScore chances) const {
    if (evaluation.proved)
        return false;
    if (gravity::suits(puzzle_.spec))
        return true;
    return puzzle_.kind == Kind::Defend
               ? !puzzle_.answers.empty() || evaluation.of(seat_) < 1 - promising
               : evaluation.of(seat_) > chances;
}

Line Judge::playedTo(const Position& position) const {
    Line played;
    for (int ply = static_cast<int>(puzzle_.moves.size()); ply < position.plies(); ++ply)
        played.push_back(position.moveAt(ply));
    return played;
}

std::optional<Line> Judge::knownLineFrom(const Position& position) const {
    const Line played = playedTo(position);
    for (const Line& line : known_) {
        if (const auto [left, rest] = std::ranges::mismatch(played, line); left == played.end())
            return Line(rest, line.end());
    }
    return std::nullopt;
}

void Judge::remember(const Position& position, const Line& line) {
    known_.push_back(playedTo(position));
    known_.back().insert(known_.back().end(), line.begin(), line.end());
}

} // namespace inarow::puzzles

#include "app/analysis/puzzle.hpp"

#include "engine/ai/computer.hpp"
#include "engine/puzzles/judge.hpp"

#include <mutex>

namespace inarow {
namespace {

Seat winnerOf(const review::Evaluation& proof) {
    return seatAt(
        static_cast<int>(std::ranges::max_element(proof.chances) - proof.chances.begin()));
}

/// Best play in a position that the seat is known to win, however long that takes to find. There
/// is none if the win is disproved.
review::Line winningLine(ai::Solver& solver, const Position& position, Seat winner,
                         const review::Effort& effort) {
    const bool attacks = position.seatToMove() == winner;
    // Among more than two players, only the mover's win can be proved.
    if (!attacks && playersLeft(position) > 2)
        return {
            ai::chooseMove(position, {.time = ai::Time(250), .clock = effort.clock}, effort.stop)
                .move};
    for (std::int64_t nodes = effort.nodes; !effort.stop.stop_requested();
         nodes = std::min(4 * nodes, search::anyNodes / 1024)) {
        search::Budget budget(search::anyTime, nodes, effort.clock, effort.stop);
        const ai::Solution found = solver.solve(position, budget);
        // A result may be proved long before its length is.
        const bool whole = ai::turnsIn(position, found.line, winner) > 0;
        if (found.proved() && (whole || nodes >= effort.deeper().deeper().nodes))
            return found.value == (attacks ? ai::Value::Win : ai::Value::Loss) ? found.line
                                                                               : review::Line();
    }
    return {};
}

} // namespace

/// A job that was cancelled may still be using the judge when the next one starts.
class Puzzle::SharedJudge {
public:
    explicit SharedJudge(puzzles::Puzzle task) : task_(std::move(task)) {}

    /// With the judgement of a right try comes best play after it.
    std::pair<puzzles::Judgement, review::Line> judge(Position position, Move move,
                                                      const std::stop_token& stop) {
        const std::scoped_lock lock(mutex_);
        const puzzles::Judgement judgement = made().judge(position, move, stop);
        review::Line onwards = judgement.reply;
        if (judgement.verdict == puzzles::Judgement::Verdict::Right && !judgement.solved) {
            review::Trial played(position, {move});
            played.extend(judgement.reply);
            std::ranges::copy(made().solution(position, stop), std::back_inserter(onwards));
        }
        return {judgement, onwards};
    }

    review::Line solution(const Position& position, const std::stop_token& stop) {
        const std::scoped_lock lock(mutex_);
        return made().solution(position, stop);
    }

private:
    puzzles::Judge& made() { return judge_ ? *judge_ : judge_.emplace(task_); }

    std::mutex mutex_;
    puzzles::Puzzle task_;
    std::optional<puzzles::Judge> judge_;
};

Puzzle::Puzzle(Position position, Goal goal, Seat seat, const review::Evaluation& evaluation,
               review::Effort effort, QObject* parent)
    : QObject(parent), start_(position), position_(std::move(position)), goal_(goal), seat_(seat),
      evaluation_(evaluation), effort_(std::move(effort)),
      expected_(review::Trial(position_, evaluation.line).line()) {
    connect(&job_, &BackgroundJob::failed, this, &Puzzle::fail);
}

Puzzle::Puzzle(const puzzles::Puzzle& task, QObject* parent)
    : Puzzle(task.position(), task.kind == puzzles::Kind::Defend ? Goal::Hold : Goal::Win,
             task.position().seatToMove(), {.line = task.line}, {}, parent) {
    judge_ = std::make_shared<SharedJudge>(task);
}

Puzzle::Puzzle(const Position& position, Move mistake, const review::Evaluation& evaluation,
               const review::Step& step, review::Effort effort, QObject* parent)
    : Puzzle(position,
             review::isAMissedWin(position, evaluation, step.evaluation) ? Goal::Win
                                                                         : Goal::BetterMove,
             position.seatToMove(), evaluation, std::move(effort), parent) {
    mistake_ = mistake;
    mistakeStep_ = step;
    if (const std::optional<Move> better = step.verdict ? step.verdict->better : std::nullopt;
        better && solution() != better)
        expected_ = {*better};
}

Puzzle::Puzzle(Position position, const review::Evaluation& proof, review::Effort effort,
               QObject* parent)
    : Puzzle(std::move(position), Goal::Defence, winnerOf(proof), proof, std::move(effort),
             parent) {
    playOn();
}

review::Line Puzzle::played() const {
    review::Line line;
    for (int ply = start_.plies(); ply < position_.plies(); ++ply)
        line.push_back(position_.moveAt(ply));
    return line;
}

int Puzzle::turnsLeft() const {
    return expected_.empty() ? 0 : ai::turnsIn(position_, expected_, seat_);
}

std::optional<Move> Puzzle::solution() const {
    return expected_.empty() ? std::nullopt : std::optional(expected_.front());
}

std::optional<review::Hint> Puzzle::hint() {
    const std::optional<Move> move = solution();
    if (!move || state_ != State::Asking)
        return std::nullopt;
    emit hintTaken();
    return review::hintAt(position_, *move, position_.board().stones());
}

Position Puzzle::positionTried() const {
    Position earlier = position_;
    while (earlier.plies() > tries_.back().plies)
        earlier.undo();
    return earlier;
}

bool Puzzle::triedSolution() const {
    const review::Line& expected = tries_.back().expected;
    return !expected.empty() && expected.front() == tried();
}

bool Puzzle::triedSlowerWin() const {
    const int before = ai::turnsIn(positionTried(), tries_.back().expected, seat_);
    return before > 0 && turnsLeft() >= before;
}

void Puzzle::setState(State state) {
    state_ = state;
    emit changed();
}

void Puzzle::fail(const QString& reason) {
    if (tries_.empty())
        setState(State::Asking);
    takeBack();
    emit failed(reason);
}

Refusal Puzzle::attempt(Move move) {
    if (state_ != State::Asking)
        return Refusal::None;
    const bool sameMistake = tries_.empty() && move == mistake_;
    const bool onLine = move == solution();
    const int plies = position_.plies();
    if (const Refusal refusal = position_.play(move); refusal != Refusal::None)
        return refusal;
    tries_.push_back({plies, expected_});
    expected_.erase(expected_.begin(), onLine ? expected_.begin() + 1 : expected_.end());
    if (sameMistake)
        refute(mistakeStep_.evaluation);
    else if (goal_ == Goal::Defence || (goal_ == Goal::Win && onLine))
        playOn();
    else if (judge_)
        askJudge();
    else
        judge();
    return Refusal::None;
}

void Puzzle::takeBack() {
    if (tries_.empty())
        return;
    job_.cancel();
    position_ = positionTried();
    expected_ = std::move(tries_.back().expected);
    tries_.pop_back();
    setState(State::Asking);
}

void Puzzle::askJudge() {
    job_.start([this, shared = judge_, position = positionTried(),
                move = tried()](const auto& stop, const auto& post) {
        post([this, found = shared->judge(position, move, stop)] {
            follow(found.first, found.second);
        });
    });
    setState(State::Thinking);
}

void Puzzle::follow(const puzzles::Judgement& judgement, review::Line onwards) {
    switch (judgement.verdict) {
    case puzzles::Judgement::Verdict::Right:
        expected_ = std::move(onwards);
        if (goal_ == Goal::Win)
            playOn();
        else
            setState(judgement.solved ? State::Solved : State::Asking);
        break;
    case puzzles::Judgement::Verdict::Wrong:
        reason_ = judgement.reason;
        setState(State::Refuted);
        break;
    case puzzles::Judgement::Verdict::Unclear:
        fail(tr("The computer cannot tell if that works, so it does not count. Try another move."));
        break;
    }
}

void Puzzle::judge() {
    job_.start([this, position = position_, seat = seat_, standard = evaluation_.of(seat_),
                best = tries_.back().expected,
                effort = effort_](const auto& stop, const auto& post) mutable {
        effort.stop = stop;
        const review::Evaluation after = review::evaluate(position, effort);
        // Among more than two players, only estimates made at the same turn can be compared.
        if (playersLeft(position) > 2 && !after.proved && !best.empty()) {
            position.undo();
            const review::Trial instead(position, {best.front()});
            standard = review::evaluate(position, effort).of(seat);
        }
        post([this, after, standard] { accepts(after, standard) ? accept(after) : refute(after); });
    });
    setState(State::Thinking);
}

bool Puzzle::accepts(const review::Evaluation& after, review::ExpectedScore standard) const {
    if (goal_ == Goal::Win)
        return after.wonBy(seat_);
    if (after.of(seat_) <= review::hopeless * 2 / playersLeft(start_))
        return false;
    const std::optional<review::Verdict>& verdict = mistakeStep_.verdict;
    if (verdict && verdict->better == tried())
        return true;
    const review::ExpectedScore shortfall = standard - after.of(seat_);
    if (evaluation_.proved && after.proved)
        return shortfall <= 0;
    // However little the mistake cost, a move that costs as much is no better.
    return shortfall < std::min(review::inaccuracyLoss, verdict ? verdict->loss : 1);
}

void Puzzle::accept(const review::Evaluation& after) {
    expected_ = after.line;
    if (goal_ == Goal::Win) {
        playOn();
        return;
    }
    answer();
    setState(State::Solved);
}

// The try is measured against what the review found.
void Puzzle::refute(const review::Evaluation& after) {
    review::Evaluation before = evaluation_;
    before.line = tries_.back().expected;
    if (after.lostBy(
            seat_)) // The loss is what needs explaining, and not the win that went with it.
        before.proved = false;
    const review::Verdict verdict{.seat = seat_,
                                  .loss = std::max(before.of(seat_) - after.of(seat_), 0.0)};
    Position earlier = positionTried();
    reason_ = review::explain(earlier, tried(), before, {after, verdict});
    if (reason_.lineReplacesMove()) // It would give the answer away.
        reason_.line.clear();
    result_ = after;
    setState(State::Refuted);
}

/// Plays the expected line up to the person's next turn.
void Puzzle::answer() {
    auto next = expected_.begin();
    while (next != expected_.end() && !isPersonsTurn() && position_.play(*next) == Refusal::None)
        ++next;
    expected_.erase(expected_.begin(), isPersonsTurn() ? next : expected_.end());
}

/// Goes on with a proved win.
void Puzzle::playOn() {
    answer();
    if (position_.outcome().over())
        setState(goal_ == Goal::Win ? State::Solved : State::Lost);
    else if (expected_.empty())
        prove();
    else
        setState(State::Asking);
}

void Puzzle::prove() {
    if (!solver_ && !judge_)
        solver_ = std::make_shared<ai::Solver>(effort_.deeper().deeper().nodes, effort_.threads);
    job_.start([this, solver = solver_, shared = judge_, position = position_, winner = seat_,
                effort = effort_](const auto& stop, const auto& post) mutable {
        effort.stop = stop;
        post([this, line = shared ? shared->solution(position, stop)
                                  : winningLine(*solver, position, winner, effort)] {
            expected_ = line;
            if (!line.empty())
                playOn();
            else if (judge_)
                follow({.verdict = puzzles::Judgement::Verdict::Unclear}, {});
            else
                fail(tr("The stored proof does not hold. Review the game again."));
        });
    });
    setState(State::Thinking);
}

} // namespace inarow

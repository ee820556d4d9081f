#pragma once

#include "app/platform/background_job.hpp"
#include "engine/review/hint.hpp"
#include "engine/review/reason.hpp"

namespace inarow {

namespace puzzles {
struct Judgement;
struct Puzzle;
} // namespace puzzles

/// A position to play against the computer, on a board of its own. It is a task from the collection
/// or a lesson, a mistake to try again, or a proved win to defend against. A win has to be played
/// out to the end; otherwise one good turn solves it.
class Puzzle : public QObject {
    Q_OBJECT

public:
    /// To Hold is to find a turn that does not lose. In a Defence there is none.
    enum class Goal { BetterMove, Win, Hold, Defence };
    /// A defence never ends Refuted or Solved, only Lost.
    enum class State { Asking, Thinking, Refuted, Solved, Lost };

    explicit Puzzle(const puzzles::Puzzle& task, QObject* parent = nullptr);
    /// The position is the one before the mistake, and the evaluation is that position's.
    Puzzle(const Position& position, Move mistake, const review::Evaluation& evaluation,
           const review::Step& step, review::Effort effort, QObject* parent = nullptr);
    /// The computer plays the winner of this proof, and the person everyone else.
    Puzzle(Position position, const review::Evaluation& proof, review::Effort effort,
           QObject* parent = nullptr);

    const Position& position() const { return position_; }
    Goal goal() const { return goal_; }
    State state() const { return state_; }
    /// Who made the mistake, or in a defence, who wins.
    Seat seat() const { return seat_; }
    const Position& start() const { return start_; }
    /// The moves since the start.
    review::Line played() const;
    bool hasTries() const { return !tries_.empty(); }
    /// The winner's turns against the longest defence from here, or 0 if they are not known.
    int turnsLeft() const;

    /// Does nothing unless the puzzle is asking.
    Refusal attempt(Move move);
    /// Takes back the last try, if there is one, with its answer.
    void takeBack();
    /// The review's move, or further on the computer's, if it has one.
    std::optional<Move> solution() const;
    /// For the solution, while the puzzle is asking.
    std::optional<review::Hint> hint();

    /// These ask about the last try: the move, and the position it was made in.
    Move tried() const { return position_.moveAt(tries_.back().plies); }
    Position positionTried() const;
    /// Whether it was the solution() of that position.
    bool triedSolution() const;
    /// Whether a right try left the win no nearer than it was.
    bool triedSlowerWin() const;
    /// What a refuted try leads to, and why.
    const review::Evaluation& result() const { return result_; }
    const review::Reason& reason() const { return reason_; }

signals:
    void changed();
    void hintTaken();
    /// The try could not be judged or answered, and has been taken back.
    void failed(const QString& reason);

private:
    /// How things stood before a move of the person's.
    struct Try {
        int plies;
        review::Line expected;
    };

    class SharedJudge;

    Puzzle(Position position, Goal goal, Seat seat, const review::Evaluation& evaluation,
           review::Effort effort, QObject* parent);

    bool isPersonsTurn() const {
        return (position_.seatToMove() == seat_) != (goal_ == Goal::Defence);
    }
    void setState(State state);
    void fail(const QString& reason);
    void askJudge();
    void follow(const puzzles::Judgement& judgement, review::Line onwards);
    void judge();
    bool accepts(const review::Evaluation& after, review::ExpectedScore standard) const;
    void accept(const review::Evaluation& after);
    void refute(const review::Evaluation& after);
    void answer();
    void playOn();
    void prove();

    Position start_;
    Position position_;
    Goal goal_;
    Seat seat_;
    review::Evaluation evaluation_;
    review::Effort effort_;
    std::optional<Move> mistake_;
    review::Step mistakeStep_;
    /// Best play from the position.
    review::Line expected_;
    std::vector<Try> tries_;
    State state_ = State::Asking;
    review::Evaluation result_;
    review::Reason reason_;
    /// Made when play first leaves the known line, and shared with the job.
    std::shared_ptr<ai::Solver> solver_;
    /// Only a task has one. Other tries are measured against the review.
    std::shared_ptr<SharedJudge> judge_;
    BackgroundJob job_;
};

} // namespace inarow

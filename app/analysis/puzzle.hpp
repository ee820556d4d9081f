#pragma once

#include "app/platform/background_job.hpp"
#include "engine/review/reason.hpp"

namespace inarow {

/// A mistake to try again, on a board of its own. The computer judges each try and answers it.
/// A missed win has to be played out to the end; otherwise one good move solves it.
class Puzzle : public QObject {
    Q_OBJECT

public:
    enum class State { Asking, Thinking, Refuted, Solved };

    /// The position is the one before the mistake, and the outlook is that position's.
    Puzzle(Position position, Move mistake, const review::Evaluation& evaluation,
           const review::Step& step, review::Effort effort, QObject* parent = nullptr);

    const Position& position() const { return position_; }
    State state() const { return state_; }
    Seat seat() const { return seat_; }
    bool asksForWin() const { return evaluation_.wonBy(seat_); }
    /// Whether a good move has been found, though the win is still to be finished.
    bool underWay() const { return position_.plies() > startPlies_; }

    /// Does nothing unless the puzzle is asking.
    Refusal attempt(Move move);
    /// Takes back a refuted try.
    void retry();
    /// The review's move, or further on the computer's, if it has one.
    std::optional<Move> solution() const;

    /// The last try, the position it was made in, and why it fails if it was refuted.
    Move tried() const { return tried_; }
    Position positionTried() const;
    const review::Reason& reason() const { return reason_; }

signals:
    void changed();
    /// The try could not be judged, and has been taken back.
    void failed(const QString& reason);

private:
    bool accepts(const review::Step& step) const;
    void takeBack();
    void rule(review::Step step);
    review::Line answer(const review::Line& line);

    Position position_;
    Seat seat_;
    int startPlies_;
    Move mistake_;
    review::Evaluation evaluation_;
    review::Step mistakeStep_;
    review::Effort effort_;
    BackgroundJob job_;
    State state_ = State::Asking;
    Move tried_;
    int triedAt_ = 0;
    review::Reason reason_;
    /// Best play from where the puzzle now asks.
    review::Line expected_;
};

} // namespace inarow

#pragma once

#include <inarow/position.hpp>
#include <inarow/record.hpp>

#include <QObject>

namespace inarow {

/// Names one question to a player, so that a late answer can be told from the one awaited.
enum class Ticket : quint64 {};

struct Request {
    Ticket ticket{};
    /// Valid only during the call: a player copies what it needs.
    const Position& position;
    Seat seat = Seat::First;
    TimeControl clock{};
    /// What the seat's clock shows, if there is a clock.
    Milliseconds remaining{};
};

/// Whoever decides for a seat. No call blocks, and no answer comes before its call has returned.
class Player : public QObject {
    Q_OBJECT

public:
    /// A question replaces any that is still open.
    virtual void askForMove(const Request& request) = 0;
    /// Only a computer is asked this. People answer offers to the referee.
    virtual void askForDraw(const Request& /*request*/) {}
    /// Withdraws the open question, which then gets no answer.
    virtual void cancel() = 0;
    /// Asks for the move as soon as may be.
    virtual void hurry() {}
    virtual bool canHurry() const { return false; }

signals:
    void moved(inarow::Ticket ticket, inarow::Move move);
    void answeredDraw(inarow::Ticket ticket, bool accepted);
    /// The player cannot answer. The reason is a sentence for the people at the table.
    void failed(inarow::Ticket ticket, const QString& reason);
};

/// A person at this window.
class HumanPlayer : public Player {
    Q_OBJECT

public:
    void askForMove(const Request& request) override { ticket_ = request.ticket; }
    void cancel() override { ticket_.reset(); }

    /// Does nothing unless a move is asked for.
    void play(Move move);

private:
    std::optional<Ticket> ticket_;
};

} // namespace inarow

#include "engine/review/reason.hpp"

#include "engine/rules/threats.hpp"

#include <inarow/renju.hpp>

#include <utility>

namespace inarow::review {
namespace {

using Kind = Reason::Kind;

/// A line that has been played out to a win.
struct Win {
    Seat winner;
    /// The winner's turns.
    int turns;
    /// The winner made every move of it.
    bool unanswered;
    std::optional<Row> row;
};

std::optional<Win> playOut(Position& position, const Line& line) {
    Trial trial(position, {});
    std::array<int, maxPlayers> turns{};
    std::optional<Seat> last;
    int changes = 0;
    for (const Move move : line) {
        const Seat seat = position.seatToMove();
        if (std::exchange(last, seat) != seat) {
            ++turns.at(indexOf(seat));
            ++changes;
        }
        if (!(move.isNumbered() || move.isChoice()) || !trial.extend({move}))
            return std::nullopt;
    }
    if (line.empty() || !position.outcome().won())
        return std::nullopt;
    const Seat winner = position.seatOf(position.outcome().winner);
    return Win{winner, std::max(turns.at(indexOf(winner)), 1), changes == 1 && last == winner,
               position.outcome().row};
}

Reason foul(const Position& position, Move move, Refusal refusal) {
    Message text{"made an overline, which is a foul"};
    if (refusal == Refusal::DoubleThree)
        text = Message{"made a double three, which is a foul"};
    else if (refusal == Refusal::DoubleFour)
        text = Message{"made a double four, which is a foul"};
    return {Kind::Foul, text, renjuFoulRows(position.board(), move.cell())};
}

Reason missedWin(Position& position, const Line& line) {
    const std::optional<Win> win = playOut(position, line);
    if (!win || win->winner != position.seatToMove())
        return {Kind::MissedWin, Message{"missed a forced win"}};
    return {Kind::MissedWin, Message{"missed a win in %n", {std::to_string(win->turns)}}, {}, line};
}

/// Names the first stone of a winning line, if it is a tactic that players have a name for.
std::optional<Reason> tactic(const Position& position, Cell cell) {
    const bool five = isGameOfFive(position.spec());
    const std::string name = cellName(cell);
    const Threats threats = threatsOfStone(position, cell, position.toMove());
    if (threats.openFour && threats.fours.size() == 2)
        return Reason{
            Kind::OpenThree, Message{"left an open three unblocked"}, {*threats.openFour}};
    if (threats.fours.size() > 1)
        return Reason{Kind::Fork,
                      five ? Message{"allowed a double four at %1", {name}}
                           : Message{"allowed a fork at %1", {name}},
                      threats.fours};
    if (!threats.fours.empty() && !threats.openThrees.empty())
        return Reason{Kind::FourThree,
                      Message{"allowed a four-three at %1", {name}},
                      {threats.fours.front(), threats.openThrees.front()}};
    if (threats.openThrees.size() > 1)
        return Reason{Kind::DoubleThree, Message{"allowed a double three at %1", {name}},
                      threats.openThrees};
    return std::nullopt;
}

/// The position is the one after the move.
Reason allowedWin(Position& position, Move move, Seat seat, const Line& line) {
    const GameSpec& spec = position.spec();
    const std::optional<Win> win = playOut(position, line);
    if (!win || win->winner == seat)
        return {Kind::ForcedLoss, Message{"allowed a forced win"}};
    if (spec.win == WinCondition::Misere)
        return {Kind::ForcedLoss, Message{"will be forced to complete a row"}, {}, line};

    const std::string first = moveName(line.front());
    if (win->unanswered && win->row) {
        Message text{"left a row to be completed at %1", {first}};
        if (spec.restriction == Restriction::Gravity && move.isStone() &&
            line.front() == Move::stone(step(move.cell(), {0, 1})))
            text = Message{"played under the winning cell %1", {first}};
        else if (isGameOfFive(spec))
            text = Message{"left a four unblocked"};
        return {Kind::OpenRow, text, {*win->row}, line};
    }
    std::optional<Reason> reason;
    if (line.front().isStone() && position.seatToMove() == win->winner && spec.stonesPerTurn == 1)
        reason = tactic(position, line.front().cell());
    if (!reason)
        reason = {Kind::ForcedLoss,
                  Message{"allowed a forced win in %n", {std::to_string(win->turns)}}};
    reason->line = line;
    return *reason;
}

/// What an added engine holds against a move. The position is the one before it.
Reason claimed(Position& position, Move move, const Evaluation& before, const Evaluation& after) {
    const Seat seat = position.seatToMove();
    const auto turnsOf = [](const Evaluation& evaluation) {
        return std::to_string(evaluation.claim->turns);
    };
    if (after.claimsLoss(seat)) {
        const std::string& engine = after.claim->engine;
        const Trial played(position, {move}, Judging::Record);
        return {Kind::ForcedLoss,
                after.claim->turns > 0 ? Message{"allowed a forced win in %n, according to %2",
                                                 {turnsOf(after), engine}}
                                       : Message{"allowed a forced win, according to %1", {engine}},
                {},
                Trial(position, after.line).line()};
    }
    if (before.claimsWin(seat)) {
        const std::string& engine = before.claim->engine;
        return {Kind::MissedWin,
                before.claim->turns > 0
                    ? Message{"missed a win in %n, according to %2", {turnsOf(before), engine}}
                    : Message{"missed a forced win, according to %1", {engine}},
                {},
                Trial(position, before.line).line()};
    }
    return {Kind::Estimate,
            Message{"lowered the winning chances from about %1% to %2%, according to %3",
                    {std::to_string(percent(before.of(seat))),
                     std::to_string(percent(after.of(seat))), after.claim->engine}}};
}

} // namespace

bool isAMissedWin(Position position, const Evaluation& before, const Evaluation& after) {
    const Seat seat = position.seatToMove();
    if (!before.wonBy(seat) || !after.lostBy(seat) || after.line.empty())
        return before.wonBy(seat);
    return before.line.size() <= after.line.size() && runsToTheEnd(position, before.line);
}

Reason explain(Position& position, Move move, const Evaluation& before, const Step& step) {
    const Seat seat = position.seatToMove();
    const Colour colour = position.toMove();
    if (const Refusal refusal = position.check(move); isFoul(refusal))
        return foul(position, move, refusal);
    if (position.spec().win == WinCondition::Misere && move.isStone()) {
        if (const auto row = rowCompletedAt(position.spec(), position.board(), move.cell(), colour))
            return {Kind::OwnRow, Message{"completed a row, which loses"}, {*row}};
    }
    if (before.wonBy(seat) && isAMissedWin(position, before, step.evaluation))
        return missedWin(position, before.line);
    if (step.evaluation.lostBy(seat)) {
        const Trial played(position, {move}, Judging::Record);
        return allowedWin(position, move, seat, step.evaluation.line);
    }
    if (step.evaluation.isClaimed())
        return claimed(position, move, before, step.evaluation);
    // Among more than two players, the estimate after the move is that of someone else's search.
    const ExpectedScore loss = step.verdict ? step.verdict->loss : 0;
    const ExpectedScore left = playersLeft(position) == 2 ? step.evaluation.of(seat)
                                                          : std::max(before.of(seat) - loss, 0.0);
    return {Kind::Estimate,
            Message{"lowered the winning chances from about %1% to %2%",
                    {std::to_string(percent(before.of(seat))), std::to_string(percent(left))}}};
}

} // namespace inarow::review

#include "engine/review/reason.hpp"
#include "tests/engine/review/minimax.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paced_clock.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

#include <set>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;
using Kind = review::Reason::Kind;

namespace {

/// The stones of a position with any colour on move, for asking the rules what it could do next.
Position withMover(const Position& position, Colour colour) {
    Setup setup{.toMove = colour};
    GameSpec spec = position.spec();
    spec.opening = Opening::Free;
    for (int row = 0; row < spec.height; ++row) {
        for (int column = 0; column < spec.width; ++column) {
            if (const Colour there = position.board().at({column, row}); there != Colour::None)
                setup.stones.push_back({{column, row}, there});
        }
    }
    return Position(spec, setup);
}

/// The moves that would win at once with a row through the cell.
std::vector<Row> winsThrough(const Position& position, Colour colour, Cell cell) {
    std::vector<Row> rows;
    Position trial = withMover(position, colour);
    for (const Move move : legalStones(trial)) {
        std::ignore = trial.play(move);
        if (const auto& row = trial.outcome().row;
            row && std::ranges::count(row->cells(), cell) > 0)
            rows.push_back(*row);
        trial.undo();
    }
    return rows;
}

/// The lines through the cell with no four, in which one more stone would give two ways to win.
int openThreesThrough(const Position& position, Colour colour, Cell cell) {
    return static_cast<int>(std::ranges::count_if(directions, [&](Direction direction) {
        const auto ways = [&](const Position& at) {
            return std::ranges::count(winsThrough(at, colour, cell), direction, &Row::direction);
        };
        bool opens = false;
        for (int steps = -3; steps <= 3 && !opens; ++steps) {
            Position trial = withMover(position, colour);
            opens = trial.play(Move::stone(step(cell, direction, steps))) == Refusal::None &&
                    ways(trial) == 2;
        }
        return opens && ways(position) == 0;
    }));
}

/// Whether the first stone of the line is the tactic that the reason names.
bool namesTheTactic(Position position, const review::Reason& reason) {
    const Colour colour = position.toMove();
    const Cell cell = reason.line.front().cell();
    if (position.play(reason.line.front()) != Refusal::None)
        return false;
    const std::vector<Row> wins = winsThrough(position, colour, cell);
    if (reason.kind == Kind::OpenThree)
        return wins.size() == 2 && wins[0].direction == wins[1].direction;
    if (reason.text.arguments != std::vector{cellName(cell)})
        return false;
    if (reason.kind == Kind::Fork)
        return wins.size() > 1;
    const int threes = openThreesThrough(position, colour, cell);
    return reason.kind == Kind::FourThree ? wins.size() == 1 && threes > 0 : threes > 1;
}

/// What is false in the line of a reason for blaming the seat.
QString flawInLine(Position position, Seat seat, const review::Reason& reason) {
    const bool tactic = reason.kind >= Kind::OpenThree && reason.kind <= Kind::DoubleThree;
    if (tactic && !namesTheTactic(position, reason))
        return "another tactic";

    std::vector<Seat> turns;
    for (const Move each : reason.line) {
        if (turns.empty() || turns.back() != position.seatToMove())
            turns.push_back(position.seatToMove());
        if (position.play(each) != Refusal::None)
            return "an illegal line";
    }
    if (!position.outcome().won())
        return "a line with no win";
    const Seat winner = position.seatOf(position.outcome().winner);
    if ((winner == seat) != reason.lineReplacesMove())
        return "the wrong winner";
    if (reason.kind == Kind::OpenRow)
        return turns == std::vector{winner} && reason.rows.front() == position.outcome().row
                   ? ""
                   : "no row at once";
    if (!tactic && !reason.text.arguments.empty() &&
        reason.text.arguments.front() != std::to_string(std::ranges::count(turns, winner)))
        return "the wrong length";
    return {};
}

/// What is false in a reason, in a few words.
QString flawIn(Position position, Move move, const review::Reason& reason) {
    const Seat seat = position.seatToMove();
    if (reason.kind == Kind::Foul)
        return isFoul(position.check(move)) && !reason.rows.empty() ? "" : "no foul";
    if (!reason.lineReplacesMove() && position.play(move) != Refusal::None)
        return "an illegal move";
    if (reason.kind == Kind::OwnRow)
        return position.isPlaying(position.colourOf(seat)) ? "no row" : "";
    if (reason.line.empty())
        return reason.kind == Kind::Estimate || reason.text.arguments.empty() ? "" : "no line";
    return flawInLine(std::move(position), seat, reason);
}

/// Careless play near the middle, which makes threats far more often than random play does.
Position crowdedGame(Dice& dice, const GameSpec& spec) {
    Position position(spec);
    while (!position.outcome().over() && position.plies() < 36) {
        const Cell centre = position.board().centre();
        const Move near = Move::stone(step(centre, {dice.between(-3, 2), dice.between(-3, 2)}));
        if (position.play(near) != Refusal::None && dice.oneIn(8))
            std::ignore = position.play(randomPlacement(dice, position));
    }
    return position;
}

} // namespace

class ReasonTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsNamedInAPlayersWords_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("text");
        const GameSpec five = rules("freestyle");
        QTest::newRow("three") << five << "h8 h9 i8 i9 j8 a1"
                               << "left an open three unblocked";
        QTest::newRow("four") << five << "h8 g8 i8 h9 j8 i9 k8 a1"
                              << "left a four unblocked";
        QTest::newRow("open four") << five << "h8 a1 i8 a15 j8 o1 o15"
                                   << "missed a win in 2";
        QTest::newRow("four-three") << five << "g9 f9 h9 g8 i9 m3 j10 c3 j11 a1"
                                    << "allowed a four-three at j9";
        QTest::newRow("row") << GameSpec() << "b2 a1 a2 c3"
                             << "left a row to be completed at c2";
        QTest::newRow("fork") << GameSpec() << "a1 b2 c3 a3"
                              << "allowed a fork at c1";
        QTest::newRow("misère") << rules("misere") << "b2 a2 a1 b1 c3"
                                << "completed a row, which loses";
        QTest::newRow("estimate") << five << "h8 h9 a1"
                                  << "lowered the winning chances from about";
    }

    void aMistakeIsNamedInAPlayersWords() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(QString, text);
        Position position = positionAfter(spec, moves);
        const review::Review steps = review::reviewMoves(position, 1, {60ms, pacedClock()});
        const Move move = position.moveAt(position.plies() - 1);
        position.undo();
        const review::Reason reason =
            review::explain(position, move, steps[0].evaluation, steps[1]);
        QCOMPARE(QString::fromStdString(reason.text.text()).left(text.size()), text);
        QCOMPARE(flawIn(position, move, reason), QString());
    }

    void aLossInOneIsToldOfBeforeALongWinThatWasMissed() {
        Position position = positionAfter(rules("gravity"), "d1 d2 e1 c1 f1 b1");
        const review::Review steps = review::reviewMoves(position, 1, {});
        position.undo();
        QVERIFY(steps[0].evaluation.wonBy(Seat::Second));
        const review::Reason reason =
            review::explain(position, Move::stone(cell("b1")), steps[0].evaluation, steps[1]);
        QCOMPARE(reason.text.text(), "left a row to be completed at g1");
    }

    void aDoubleThreeIsNamed() {
        Position position = positionAfter(rules("freestyle"), "h8 a1 i8 a15 j9 o1 j10");
        review::Step step{{{1, 0}, true}};
        for (const char* name : {"j8", "g8", "j11", "j12", "j7"})
            step.evaluation.line.push_back(Move::stone(cell(name)));
        const Move move = Move::stone(cell("o15"));
        const review::Reason reason = review::explain(position, move, {}, step);
        QCOMPARE(reason.text.text(), "allowed a double three at j8");
        QCOMPARE(flawIn(position, move, reason), QString());
    }

    void aFoulIsNamed() {
        Position position = positionAfter(rules("renju"), "h8 a1 i8 a3 j9 a15 j10 o1");
        const Move foul = Move::stone(cell("j8"));
        const review::Reason reason = review::explain(position, foul, {}, {});
        QCOMPARE(reason.text.text(), "made a double three, which is a foul");
        QCOMPARE(reason.rows.size(), 2U);
    }

    void aLineThatDoesNotWinIsNeitherShownNorCounted() {
        Position position = positionAfter({}, "b2 a2");
        const review::Evaluation claim{
            {1, 0}, true, {Move::stone(cell("a1")), Move::stone(cell("a1"))}};
        const review::Reason reason = review::explain(position, Move::stone(cell("c2")), claim, {});
        QCOMPARE(reason.text.text(), "missed a forced win");
        QVERIFY(reason.line.empty());
    }

    void everyClaimIsTrueAndEveryLineEndsAsItSays() {
        const std::array named{rules("freestyle"), rules("renju"), rules("standard"),
                               rules("caro")};
        std::set<Kind> seen;
        for (std::uint32_t seed = 0; seed < 90; ++seed) {
            Dice dice(seed);
            GameSpec spec = dice.pick(named);
            spec.width = spec.height = 9;
            Position position = crowdedGame(dice, seed % 2 == 0 ? spec : randomSpec(dice, 6));
            const review::Review steps =
                review::reviewMoves(position, position.plies(), {2ms, pacedClock()});
            for (int index = position.plies(); index > 0; --index) {
                const Move move = position.moveAt(index - 1);
                position.undo();
                if (!steps[index].blamed())
                    continue;
                const Move better = steps[index].verdict->better.value();
                QVERIFY(better != move && position.check(better) == Refusal::None);
                const review::Reason reason =
                    review::explain(position, move, steps[index - 1].evaluation, steps[index]);
                const QString flaw = flawIn(position, move, reason);
                QVERIFY2(flaw.isEmpty(), qPrintable(QString("seed %1, move %2, “%3”: %4")
                                                        .arg(seed)
                                                        .arg(index)
                                                        .arg(reason.text.text().c_str(), flaw)));
                seen.insert(reason.kind);
            }
        }
        QVERIFY(seen.size() >= 7); // Most kinds came up, so the games were varied enough.
    }
};

INAROW_TEST(ReasonTest)
#include "reason_test.moc"

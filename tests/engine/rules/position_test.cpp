#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class PositionTest : public QObject {
    Q_OBJECT

    static constexpr GameSpec threePlayers{5, 5, 3, 3};
    static constexpr GameSpec threePlayerMisere{5, 5, 2, 3, WinCondition::Misere};

private slots:
    void aRefusedMoveChangesNothing_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("next");
        QTest::addColumn<Refusal>("refusal");
        const char* const won = "a1 a2 b1 b2 c1";
        QTest::newRow("over, before off the board")
            << GameSpec{} << won << "d1" << Refusal::GameOver;
        QTest::newRow("over, before taken") << GameSpec{} << won << "a1" << Refusal::GameOver;
        QTest::newRow("no resigning once over")
            << GameSpec{} << won << "resign" << Refusal::GameOver;
        QTest::newRow("to the right") << GameSpec{} << "a2"
                                      << "d1" << Refusal::OffBoard;
        QTest::newRow("above") << GameSpec{} << ""
                               << "a4" << Refusal::OffBoard;
        QTest::newRow("below") << GameSpec{} << ""
                               << "a0" << Refusal::OffBoard;
        QTest::newRow("taken") << GameSpec{} << "b2"
                               << "b2" << Refusal::Taken;
        QTest::newRow("taken, before the opening") << rules("standard", Opening::Pro) << "h8 h9"
                                                   << "h9" << Refusal::Taken;
        QTest::newRow("in the air") << rules("gravity") << "d1"
                                    << "d3" << Refusal::Unsupported;
        QTest::newRow("pass") << rules("freestyle") << "h8"
                              << "pass" << Refusal::NoPassing;
        QTest::newRow("pass in misere") << rules("misere") << ""
                                        << "pass" << Refusal::NoPassing;
        QTest::newRow("pass in an opening") << rules("renju", Opening::Pro) << "h8"
                                            << "pass" << Refusal::NoPassing;
        for (const char* moves : {"", "h8", "h8 h9"})
            QTest::addRow("pass after [%s]", moves)
                << rules("renju") << moves << "pass" << Refusal::EarlyPass;
        QTest::newRow("choice") << GameSpec{} << ""
                                << "white" << Refusal::NoSuchChoice;
    }
    void aRefusedMoveChangesNothing() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(QString, next);
        Position position = positionAfter(spec, moves);
        const Move move = parseMove(next.toStdString()).value();
        QTEST(position.check(move), "refusal");
        QTEST(position.play(move), "refusal");
        QVERIFY(samePosition(position, positionAfter(spec, moves)));
    }

    void aFarCellDoesNotWrapOntoTheBoard() {
        QCOMPARE(Position().check(Move::stone({65536, 0})), Refusal::OffBoard);
        QCOMPARE(Position().check(Move::stone({0, -65536})), Refusal::OffBoard);
    }

    void theLastMoveDecides_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Ending>("ending");
        QTest::addColumn<int>("winner");
        QTest::addColumn<QString>("row");
        const auto row = [](const char* name, const GameSpec& spec, const QString& moves,
                            Ending ending = Ending::None, int winner = 0, const char* cells = "") {
            QTest::newRow(name) << spec << moves << ending << winner << cells;
        };
        const GameSpec freestyle = rules("freestyle");
        row("full board", {}, "b2 a1 a3 c1 b1 b3 a2 c2 c3", Ending::FullBoard);
        row("win that fills the board", {}, "a1 b1 c1 a2 b2 c2 b3 a3 c3", Ending::Row, 1,
            "a1 b2 c3");
        row("third player", threePlayers, "a1 a3 a5 b1 b3 b5 e1 e3 c5", Ending::Row, 3, "a5 b5 c5");
        row("K fits one way only", {2, 4, 4}, "a1 b1 a2 b2 a3 b3 a4", Ending::Row, 1,
            "a1 a2 a3 a4");
        row("edge into a corner", freestyle, "o11 a1 o12 a3 o13 a5 o14 a7 o15", Ending::Row, 1,
            "o11 o12 o13 o14 o15");
        row("short diagonal", freestyle, "a5 o1 b4 o3 d2 o5 e1 o7 c3", Ending::Row, 1,
            "a5 b4 c3 d2 e1");
        row("no wrap across", freestyle, "m1 h1 n1 h3 o1 h5 a2 h7 b2");
        row("no wrap on a diagonal", freestyle, "m1 h1 n2 h3 o3 h5 a5 h7 b6");

        const QString six = "c8 a1 d8 a3 f8 a5 g8 a7 h8 a9 e8";
        const char* const sixCells = "c8 d8 e8 f8 g8 h8";
        row("six in freestyle", freestyle, six, Ending::Row, 1, sixCells);
        row("six in standard", rules("standard"), six);
        row("six in Caro", rules("caro"), six);
        row("six in Caro with overlines", rules("caro-overline"), six, Ending::Row, 1, sixCells);
        row("White's six in Renju", rules("renju"), "o1 c8 a1 d8 a3 f8 a5 g8 a7 h8 a9 e8",
            Ending::Row, 2, sixCells);
        row("five beside a six", rules("standard"), "e4 o1 e5 o3 e6 o5 e7 o7 " + six, Ending::Row,
            1, "e4 e5 e6 e7 e8");

        const QString closedFive = "c8 b8 d8 h8 e8 a1 f8 a3 g8";
        row("closed five in standard", rules("standard"), closedFive, Ending::Row, 1,
            "c8 d8 e8 f8 g8");
        row("closed five in Caro", rules("caro"), closedFive);
        row("closed five in Caro with overlines", rules("caro-overline"), closedFive);
        row("closed six in Caro with overlines", rules("caro-overline"),
            "c8 b8 d8 i8 f8 a5 g8 a7 h8 a9 e8", Ending::Row, 1, sixCells);
        row("the edge does not block", rules("caro"), "a8 f8 b8 a1 c8 a3 d8 a5 e8", Ending::Row, 1,
            "a8 b8 c8 d8 e8");
        row("two opponents block", {5, 5, 2, 3, WinCondition::Caro}, "b1 a1 d1 c1");

        row("misere", rules("misere"), "a1 a2 b1 b2 c1", Ending::MisereRow, 2, "a1 b1 c1");
        row("misere row that fills the board", rules("misere"), "a1 b1 c1 a2 b2 c2 b3 a3 c3",
            Ending::MisereRow, 2, "a1 b2 c3");
        row("misere, one of three out", threePlayerMisere, "a1 a3 a5 b1");
        row("misere, last one left", threePlayerMisere, "a1 a3 a5 b1 e3 b5", Ending::MisereRow, 2,
            "a5 b5");
        row("Connect6, in mid-turn", rules("connect6"), "a1 s1 s3 b1 c1 s5 s7 d1 e1 s9 s11 f1",
            Ending::Row, 1, "a1 b1 c1 d1 e1 f1");
        row("gravity", rules("gravity"), "a1 b1 b2 c1 c2 d1 c3 d2 d3 g1 d4", Ending::Row, 1,
            "a1 b2 c3 d4");

        row("resignation", {}, "b2 resign", Ending::Resignation, 1);
        row("flag fall", {}, "timeout", Ending::Timeout, 2);
        row("forfeit", {}, "forfeit", Ending::Forfeit, 2);
        row("one of three resigns", threePlayers, "a1 resign");
        row("two of three leave", threePlayers, "a1 resign b1 timeout", Ending::Timeout, 3);
        row("agreement", threePlayers, "a1 draw", Ending::Agreement);
        row("two passes", rules("renju"), "h8 i9 j8 pass pass", Ending::Passes);
        row("two passes apart", rules("renju"), "h8 i9 j8 pass h9 pass");
    }
    void theLastMoveDecides() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        Position position = positionAfter(spec, moves);
        const Outcome outcome = position.outcome();
        QTEST(outcome.ending, "ending");
        QTEST(static_cast<int>(outcome.winner), "winner");
        QTEST(names(outcome.row.value_or(Row{}).cells()), "row");

        QVERIFY(position.undo());
        QVERIFY(samePosition(position, positionAfter(spec, moves.section(' ', 0, -2))));
    }

    void coloursTakeTurns_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("movers");
        QTest::newRow("eight players") << GameSpec{9, 9, 3, 8} << "a1 a2 a3 a4 a5 a6 a7 a8 a9"
                                       << "123456781";
        QTest::newRow("Connect6") << rules("connect6") << "a1 a2 a3 a4 a5 a6 a7 a8"
                                  << "12211221";
        QTest::newRow("two stones, three players")
            << GameSpec{9, 9, 6, 3, {}, {}, 2} << "a1 a2 a3 a4 a5 a6 a7"
            << "1223311";
        QTest::newRow("resigning in mid-turn")
            << GameSpec{9, 9, 6, 3, {}, {}, 2} << "a1 a2 resign a4 a5 a6 a7 a8"
            << "12233113";
        QTest::newRow("out by a row") << threePlayerMisere << "a1 a3 a5 b1 e3 e5 c3 c5"
                                      << "12312323";
        QTest::newRow("a pass") << rules("renju") << "h8 i9 j8 pass h9"
                                << "12121";
    }
    void coloursTakeTurns() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        Position position = positionAfter(spec, moves);
        QString movers;
        while (position.undo())
            movers.prepend(QString::number(static_cast<int>(position.toMove())));
        QTEST(movers, "movers");
    }

    void connect6CountsTheStonesLeft() {
        QCOMPARE(positionAfter(rules("connect6"), "").stonesLeft(), 1);
        QCOMPARE(positionAfter(rules("connect6"), "a1").stonesLeft(), 2);
        QCOMPARE(positionAfter(rules("connect6"), "a1 a2").stonesLeft(), 1);
    }

    void aSeatMayLeaveOutOfTurnButOnlyOnce() {
        Position position(threePlayers);
        QCOMPARE(position.play(Move::resign(Seat::Second)), Refusal::None);
        QCOMPARE(position.toMove(), Colour::Black);
        QVERIFY(!position.isPlaying(Colour::White));
        QCOMPARE(position.play(Move::timeout(Seat::Second)), Refusal::NotPlaying);
        QCOMPARE(position.play(Move::resign(seatAt(3))), Refusal::NotPlaying);
    }

    void anEarlyPassInARecordStandsAndCountsAsAMove() {
        Position position = positionAfter(rules("renju"), "h8");
        QCOMPARE(position.play(Move::pass(), Judging::Record), Refusal::None);
        QCOMPARE(position.play(Move::stone(cell("h9"))), Refusal::None);
        QCOMPARE(position.check(Move::pass()), Refusal::None);
    }

    void setUpStonesCountTowardsTheFirstThreeMoves() {
        QCOMPARE(Position(rules("renju"), setupOf("h8", "h9", Colour::Black)).check(Move::pass()),
                 Refusal::EarlyPass);
        QCOMPARE(
            Position(rules("renju"), setupOf("h8 i8", "h9", Colour::White)).check(Move::pass()),
            Refusal::None);
    }

    void aRecordMayPassInAnyGame() {
        Position position(rules("freestyle"));
        QCOMPARE(position.play(Move::pass(), Judging::Record), Refusal::None);
        QCOMPARE(position.toMove(), Colour::White);
        QCOMPARE(position.play(Move::pass(), Judging::Record), Refusal::None);
        QVERIFY(!position.outcome().over());
    }

    void aStoneFallsToTheLowestEmptyCell() {
        const Board board = positionAfter(rules("gravity"), "a1 a2 a3 a4 a5 a6 b1").board();
        QVERIFY(!board.lowestEmpty(0));
        QVERIFY(board.lowestEmpty(1) == cell("b2"));
        QVERIFY(board.lowestEmpty(6) == cell("g1"));
        QVERIFY(!board.lowestEmpty(7));
    }

    void aCopyPlaysOnByItself() {
        Position original = positionAfter({}, "a1 a2 b1 b2");
        Position copy;
        copy = original;
        QVERIFY(original.undo() && original.undo());
        QCOMPARE(copy.play(Move::stone(cell("c1"))), Refusal::None);
        QCOMPARE(copy.outcome().winner, Colour::Black);
        QVERIFY(samePosition(original, positionAfter({}, "a1 a2")));
    }
};

INAROW_TEST(PositionTest)
#include "position_test.moc"

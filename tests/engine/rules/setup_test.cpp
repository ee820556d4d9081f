#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/standing_row.hpp>

using namespace inarow;
using namespace inarow::test;

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void theValidatorNamesTheCause_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<QString>("message");
        const auto row = [](const GameSpec& spec, const Setup& setup, const char* message) {
            QTest::newRow(message) << spec << setup << message;
        };
        row({}, setupOf("d1", ""), "d1 is off the board");
        row({}, setupOf("a1", "a1"), "a1 is already taken");
        row({}, {.toMove = colourAt(2)}, "the colour to move is not in the game");
        row({}, {.stones = {{cell("b2"), colourAt(2)}}}, "the colour at b2 is not in the game");
        row({}, {.stones = {{cell("c2"), Colour::None}}}, "the colour at c2 is not in the game");
        row(rules("gravity"), setupOf("a2 b2", "a1"),
            "b2 has an empty cell below it, and stones fall");
    }
    void theValidatorNamesTheCause() {
        QFETCH(GameSpec, spec);
        QFETCH(Setup, setup);
        QTEST(QString::fromStdString(validate(spec, setup).value_or(Message{}).text()), "message");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Position(spec, setup));
    }

    void playGoesOnFromTheStonesAndUndoStopsAtThem() {
        const Setup setup = setupOf("a1", "a3 b3", Colour::White);
        Position position({}, setup);
        QCOMPARE(position.play(Move::stone(cell("c3"))), Refusal::None);
        QCOMPARE(position.outcome().winner, Colour::White);
        QVERIFY(position.undo());
        QVERIFY(!position.undo());
        QCOMPARE(position.board().stones(), 3);
    }

    void aSetupReplacesTheOpening() {
        QCOMPARE(Position(rules("standard", Opening::Swap2), setupOf("a1", "")).phase(),
                 Phase::Play);
        QCOMPARE(Position(rules("connect6"), setupOf("a1", "")).stonesLeft(), 2);
    }

    void aRowThatWasSetUpWinsOnlyWhenExtendedAndThenInFull() {
        Position position({9, 9, 3}, setupOf("a1 b1 c1 d1 e1", ""));
        QVERIFY(!position.outcome().over());
        QCOMPARE(position.play(Move::stone(cell("f1"))), Refusal::None);
        QCOMPARE(names(position.outcome().row.value().cells()), "a1 b1 c1 d1 e1 f1");
    }

    void aStandingRowIsJudgedByTheGamesRules() {
        const Setup six = setupOf("a1", "c3 d4 e5 f6 g7 h8");
        QCOMPARE(names(standingRow(Position(rules("freestyle"), six)).value().cells()),
                 "c3 d4 e5 f6 g7 h8");
        QVERIFY(!standingRow(Position(rules("standard"), six)));
    }

    void aFullSetupIsADraw() {
        QCOMPARE(Position({2, 2, 2}, setupOf("a1 b2", "a2 b1")).outcome().ending,
                 Ending::FullBoard);
    }
};

INAROW_TEST(SetupTest)
#include "setup_test.moc"

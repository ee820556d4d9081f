#include "app/model/series.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;

class GameControllerTest : public QObject {
    Q_OBJECT

private slots:
    void aLateAnswerNeverLands_data() {
        QTest::addColumn<QString>("interruption");
        QTest::addColumn<QString>("played");
        QTest::newRow("undo") << "undo"
                              << "";
        QTest::newRow("looking back") << "look"
                                      << "b2";
        QTest::newRow("pause") << "pause"
                               << "b2";
        QTest::newRow("resigning") << "resign"
                                   << "b2 resign";
        QTest::newRow("a rematch") << "rematch"
                                   << "";
    }
    void aLateAnswerNeverLands() {
        QFETCH(QString, interruption);
        Table table(againstComputer());
        table.play("b2");
        const Ticket late = table.computer->ticket;
        if (interruption == "undo")
            table.controller.undo();
        else if (interruption == "look")
            table.model.viewIndex(0);
        else if (interruption == "pause")
            table.controller.setPaused(true);
        else if (interruption == "resign")
            table.controller.resign();
        else
            table.controller.start(rematchOf(table.model.game()));
        emit table.computer->moved(late, Move::stone(cell("a1")));
        QTEST(table.played(), "played");
    }

    void nobodyMovesForTheComputer() {
        Table table(againstComputer());
        table.play("b2 a1");
        QCOMPARE(table.played(), "b2");
        QCOMPARE(table.controller.thinkingSeat(), Seat::Second);
        table.controller.hurry();
        QVERIFY(table.computer->hurried);
    }

    void undoAndRedoGoToThePersonsOwnTurn() {
        Table table(againstComputer());
        table.play("b2");
        table.computer->answer("a1");
        table.play("c3");
        table.computer->answer("a3");
        table.controller.undo();
        QCOMPARE(table.played(), "b2 a1");
        QVERIFY(!table.computer->waiting);
        table.controller.redo();
        QCOMPARE(table.played(), "b2 a1 c3 a3");
    }

    void theComputerDoesNotReplayAnUndoneFirstMove() {
        Table table(againstComputer({}, Seat::First));
        table.computer->answer("b2");
        table.controller.undo();
        QVERIFY(table.controller.paused());
        QVERIFY(!table.computer->waiting);
        table.controller.setPaused(false);
        QVERIFY(table.computer->waiting);
    }

    void anIllegalAnswerPausesTheGameAndIsNamed_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("taken") << "b2";
        QTest::newRow("off the board") << "z9";
        QTest::newRow("a draw nobody agreed to") << "draw";
        QTest::newRow("the opponent's resignation") << "resign";
    }
    void anIllegalAnswerPausesTheGameAndIsNamed() {
        QFETCH(QString, answer);
        Table table(againstComputer());
        const QSignalSpy failures(&table.controller, &GameController::playerFailed);
        table.play("b2");
        table.computer->answer(answer);
        QCOMPARE(table.played(), "b2");
        QVERIFY(table.controller.paused());
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0][1].toString().contains(answer));
    }

    void aRefusedMoveInAnEarlierPositionLeavesTheHeadAlone() {
        Table table;
        table.play("a1 a2 b1");
        table.model.viewIndex(1);
        table.play("a1");
        QCOMPARE(table.played(), "a1 a2 b1");
    }

    void aDrawNeedsEveryoneStillPlaying() {
        Table table({.spec = {.width = 6, .height = 6, .k = 4, .players = 4}});
        table.play("a1");
        table.controller.resign();
        table.controller.offerDraw();
        QCOMPARE(table.controller.offer()->to, seatAt(3));
        table.controller.answerOffer(true);
        QCOMPARE(table.controller.offer()->to, Seat::First);
        table.controller.answerOffer(false);
        QVERIFY(!table.controller.offer());
        QVERIFY(!table.model.live().outcome().over());

        table.controller.offerDraw();
        table.controller.answerOffer(true);
        table.controller.answerOffer(true);
        QCOMPARE(table.model.live().outcome().ending, Ending::Agreement);
    }

    void playingOnDeclinesAnOffer() {
        Table table;
        table.controller.offerDraw();
        table.play("b2");
        QCOMPARE(table.played(), "b2");
        QVERIFY(!table.controller.offer());
    }

    void aChangeOfPlayerWithdrawsAnOffer() {
        Table table;
        table.controller.offerDraw();
        QVERIFY(table.controller.offer());
        table.controller.setParticipant(seatAt(1), {.name = "Ada"});
        QVERIFY(!table.controller.offer());
    }

    void aDeadGameGoesOnUntilTheDrawIsClaimed() {
        Table table;
        table.play("b2 a1 c3 a3 a2 c2");
        table.controller.claimDraw();
        QVERIFY(!table.model.live().outcome().over());
        table.play("b3 b1");
        QVERIFY(table.controller.isDeadPosition() && table.controller.takesInput());
        table.controller.claimDraw();
        QVERIFY(table.model.live().outcome().drawn());
        table.controller.undo();
        QVERIFY(table.controller.isDeadPosition());
        table.controller.undo();
        QVERIFY(!table.controller.isDeadPosition());
    }

    void theScoreFollowsThePersonThroughSwapsAndRematches() {
        Record record{.spec = rules("freestyle", Opening::Swap)};
        record.participants = {{{.name = "Ann"}, {.name = "Bo"}}};
        Table table(record);
        table.play("a1 h8 b1 black h9 c1 h10 d1 h11 e1");
        QCOMPARE(winsOf(table.model.game(), Seat::Second), 1);
        QCOMPARE(winsOf(table.model.game(), Seat::First), 0);

        const Record next = rematchOf(table.model.game());
        QCOMPARE(next.participants[0], Participant({.name = "Bo", .wins = 1}));
        QCOMPARE(next.participants[1], Participant({.name = "Ann"}));
    }

    void aStoredGameWaitsOnlyIfSomethingWouldRun() {
        Table table;
        table.controller.open(gameAfter({}, "b2"));
        QVERIFY(!table.controller.paused());
        table.controller.open(Game(againstComputer({}, Seat::First)));
        QVERIFY(table.controller.paused());
    }
};

INAROW_TEST(GameControllerTest)
#include "game_controller_test.moc"

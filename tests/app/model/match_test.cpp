#include "app/model/series.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;

class MatchTest : public QObject {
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
            table.match.undo();
        else if (interruption == "look")
            table.model.viewIndex(0);
        else if (interruption == "pause")
            table.match.setPaused(true);
        else if (interruption == "resign")
            table.match.resign();
        else
            table.match.start(rematchOf(table.model.game()));
        emit table.computer->moved(late, Move::stone(cell("a1")));
        QTEST(table.played(), "played");
    }

    void nobodyMovesForTheComputer() {
        Table table(againstComputer());
        table.play("b2 a1");
        QCOMPARE(table.played(), "b2");
        QCOMPARE(table.match.thinker(), Seat::Second);
        table.match.hurry();
        QVERIFY(table.computer->hurried);
    }

    void undoAndRedoGoToThePersonsOwnTurn() {
        Table table(againstComputer());
        table.play("b2");
        table.computer->answer("a1");
        table.play("c3");
        table.computer->answer("a3");
        table.match.undo();
        QCOMPARE(table.played(), "b2 a1");
        QVERIFY(!table.computer->waiting);
        table.match.redo();
        QCOMPARE(table.played(), "b2 a1 c3 a3");
    }

    void theComputerDoesNotReplayAnUndoneFirstMove() {
        Table table(againstComputer({}, Seat::First));
        table.computer->answer("b2");
        table.match.undo();
        QVERIFY(table.match.paused());
        QVERIFY(!table.computer->waiting);
        table.match.setPaused(false);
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
        const QSignalSpy failures(&table.match, &Match::playerFailed);
        table.play("b2");
        table.computer->answer(answer);
        QCOMPARE(table.played(), "b2");
        QVERIFY(table.match.paused());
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
        table.match.resign();
        table.match.offerDraw();
        QCOMPARE(table.match.offer()->to, seatAt(3));
        table.match.answerOffer(true);
        QCOMPARE(table.match.offer()->to, Seat::First);
        table.match.answerOffer(false);
        QVERIFY(!table.match.offer());
        QVERIFY(!table.model.live().outcome().over());

        table.match.offerDraw();
        table.match.answerOffer(true);
        table.match.answerOffer(true);
        QCOMPARE(table.model.live().outcome().ending, Ending::Agreement);
    }

    void playingOnDeclinesAnOffer() {
        Table table;
        table.match.offerDraw();
        table.play("b2");
        QCOMPARE(table.played(), "b2");
        QVERIFY(!table.match.offer());
    }

    void aChangeOfPlayerWithdrawsAnOffer() {
        Table table;
        table.match.offerDraw();
        QVERIFY(table.match.offer());
        table.match.setParticipant(seatAt(1), {.name = "Ada"});
        QVERIFY(!table.match.offer());
    }

    void aDeadGameGoesOnUntilTheDrawIsClaimed() {
        Table table;
        table.play("b2 a1 c3 a3 a2 c2");
        table.match.claimDraw();
        QVERIFY(!table.model.live().outcome().over());
        table.play("b3 b1");
        QVERIFY(table.match.isDead() && table.match.takesInput());
        table.match.claimDraw();
        QVERIFY(table.model.live().outcome().drawn());
        table.match.undo();
        QVERIFY(table.match.isDead());
        table.match.undo();
        QVERIFY(!table.match.isDead());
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
        table.match.open(gameAfter({}, "b2"));
        QVERIFY(!table.match.paused());
        table.match.open(Game(againstComputer({}, Seat::First)));
        QVERIFY(table.match.paused());
    }
};

INAROW_TEST(MatchTest)
#include "match_test.moc"

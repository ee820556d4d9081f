#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class GameClockTest : public QObject {
    Q_OBJECT

    static constexpr TimeControl total{TimeControl::Kind::Total, 60s, 2s};
    static constexpr TimeControl perMove{TimeControl::Kind::PerMove, 10s};

    static QString shown(const Table& table) {
        const GameClock& clock = table.controller.clock();
        return QStringLiteral("%1 %2")
            .arg(clock.remaining(Seat::First) / 1s)
            .arg(clock.remaining(Seat::Second) / 1s);
    }

private slots:
    void eachMoveTakesThreeSeconds_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<bool>("hasTotal");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("clocks");
        const GameSpec gomoku = rules("freestyle");
        QTest::newRow("the first move is free") << gomoku << true << "h8"
                                                << "62 60";
        QTest::newRow("total with increment") << gomoku << true << "h8 h9 h10"
                                              << "61 59";
        QTest::newRow("per move") << gomoku << false << "h8 h9 h10"
                                  << "10 10";
        QTest::newRow("one increment for two stones") << rules("connect6") << true << "h8 h9 h10"
                                                      << "62 56";
        QTest::newRow("one allowance for two stones") << rules("connect6") << false << "h8 h9"
                                                      << "10 7";
        QTest::newRow("clocks follow the seat")
            << rules("freestyle", Opening::Swap) << true << "h8 h9 h10 black a1"
            << "55 59";
    }
    void eachMoveTakesThreeSeconds() {
        QFETCH(GameSpec, spec);
        QFETCH(bool, hasTotal);
        QFETCH(QString, moves);
        Table table({.spec = spec, .clock = hasTotal ? total : perMove});
        for (const QString& move : moves.split(' ')) {
            table.wait(3s);
            table.play(move);
        }
        QTEST(shown(table), "clocks");
        table.controller.open(Game(table.controller.snapshot()));
        QTEST(shown(table), "clocks");
    }

    void undoPutsTheClocksBack() {
        Table table({.clock = total});
        table.play("a1");
        table.wait(20s);
        table.play("a2");
        table.wait(5s);
        QCOMPARE(shown(table), "57 42");
        table.controller.undo();
        QCOMPARE(shown(table), "62 60");
    }

    void lookingBackAndPausingStopTheClock() {
        Table table({.clock = total});
        table.play("a1");
        table.wait(5s);
        table.model.viewIndex(0);
        table.wait(1h);
        table.model.viewIndex(1);
        table.controller.setPaused(true);
        table.wait(1h);
        QCOMPARE(shown(table), "62 55");
        table.play("a2");
        table.wait(1s);
        QCOMPARE(shown(table), "61 57");
    }

    void theClockWaitsForTheAnswerToADrawOffer() {
        Table table({.clock = total});
        table.play("a1");
        table.controller.offerDraw();
        table.wait(1h);
        table.controller.answerOffer(false);
        table.wait(1s);
        QCOMPARE(shown(table), "62 59");
    }

    void aStoredGameKeepsTheTurnInProgress() {
        Table table({.clock = total});
        table.play("a1");
        table.wait(7s);
        table.controller.open(Game(table.controller.snapshot()));
        table.wait(1h);
        QVERIFY(table.controller.paused());
        QCOMPARE(shown(table), "62 53");
    }

    void theClockWarnsAndThenTheFlagFalls() {
        Table table({.clock = perMove});
        table.play("a1");
        table.wait(7s);
        QVERIFY(!table.controller.clock().isLow(Seat::Second));
        table.wait(2999ms);
        QVERIFY(table.controller.clock().isLow(Seat::Second));
        table.wait(1ms);
        QCOMPARE(table.model.live().outcome(), Outcome({Ending::Timeout, Colour::Black}));
        QVERIFY(!table.controller.clock().running());
    }

    void aMoveMadeAfterTheTimeIsUpDoesNotCount_data() {
        QTest::addColumn<int>("players");
        QTest::newRow("two") << 2;
        QTest::newRow("three, where it must not become the next player's") << 3;
    }
    void aMoveMadeAfterTheTimeIsUpDoesNotCount() {
        QFETCH(int, players);
        Table table({.spec = {.players = players}, .clock = perMove});
        table.play("a1");
        table.now += 11s;
        table.play("a2");
        QCOMPARE(table.played(), "a1 timeout");
    }
};

INAROW_TEST(GameClockTest)
#include "game_clock_test.moc"

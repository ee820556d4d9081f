#include "app/model/series.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/widgets/table_window.hpp"
#include "ui/widgets/banner.hpp"
#include "ui/widgets/new_game_dialog.hpp"
#include "ui/widgets/players_dialog.hpp"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class StudyingTest : public QObject {
    Q_OBJECT

    static bool saysStudy(QWidget& window) {
        return find<Banner>(window).content().state == "Study";
    }

    /// The person has X and a minute, and wins if three moves are asked for.
    struct Duel : TableWindow {
        explicit Duel(int moves) : TableWindow(timed()) {
            const QStringList own{"a1", "b1", "c1"};
            const QStringList replies{"a2", "b2"};
            for (int index = 0; index < moves; ++index) {
                clickCells(window, own[index]);
                if (index < replies.size())
                    computer->answer(replies[index]);
            }
        }

        static Record timed() {
            Record record = againstComputer();
            record.participants[0] = {.name = "Ann", .wins = 2};
            record.clock = {TimeControl::Kind::Total, 60s};
            return record;
        }
    };

private slots:
    void movesInAnEarlierPositionAreAVariation_data() {
        QTest::addColumn<int>("moves");
        QTest::addColumn<QString>("played");
        QTest::addColumn<int>("wins");
        QTest::newRow("finished") << 3 << "a1 a2 b1 b2 c1" << 3;
        QTest::newRow("in play") << 2 << "a1 a2 b1 b2" << 2;
    }
    void movesInAnEarlierPositionAreAVariation() {
        QFETCH(int, moves);
        Duel table(moves);
        QVERIFY(!saysStudy(table.window));
        pressKeys("Home, PgDown, PgDown");
        clickCells(table.window, "c3");
        table.wait(1h);
        QVERIFY(!table.controller.thinkingSeat());
        clickCells(table.window, "b2 a3 c2");
        QCOMPARE(table.viewed(), "a1 a2 c3 b2 a3 c2");
        QVERIFY(saysStudy(table.window));
        QCOMPARE(bannerHeadline(table.window), "Variation, move 6");
        QCOMPARE(bannerDetail(table.window), "Pip wins");

        clickButton(table.window, "backToGame");
        QTEST(table.viewed(), "played");
        QTEST(movesTo(table.model.tree(), table.model.tree().endOfLine()), "played");
        QTEST(winsOf(table.model.game(), Seat::First), "wins");
        QCOMPARE(winsOf(table.model.game(), Seat::Second), 0);
        QCOMPARE(table.controller.clock().remaining(Seat::First), 60s);
        QCOMPARE(table.controller.clock().running(), moves == 2);
    }

    void studyMovesThatRetraceTheGameStayInStudy() {
        Duel table(2);
        pressKeys("PgUp");
        clickCells(table.window, "b2 c1");
        QCOMPARE(table.viewed(), "a1 a2 b1 b2 c1");
        pressKeys("Ctrl+Z, Ctrl+Z, Ctrl+Y");
        QCOMPARE(table.played(), "a1 a2 b1 b2");
        QVERIFY(saysStudy(table.window));
        QVERIFY(!table.controller.canAct());
        pressKeys("Ctrl+B");
        QVERIFY(!saysStudy(table.window));
    }

    void undoTakesBackTheLastMoveOnlyStraightAfterIt_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("played");
        QTest::newRow("straight after") << "Ctrl+Z"
                                        << "a1 a2 b1 b2";
        QTest::newRow("after a redo") << "Ctrl+Z, Ctrl+Y, Ctrl+Z"
                                      << "a1 a2 b1 b2";
        QTest::newRow("looking back") << "PgUp, Ctrl+Z"
                                      << "a1 a2 b1 b2 c1";
        QTest::newRow("after looking back") << "Home, End, Ctrl+Z"
                                            << "a1 a2 b1 b2 c1";
        QTest::newRow("after a study move") << "PgUp, C, 3, Return, Ctrl+Z, Ctrl+Z, Ctrl+B, Ctrl+Z"
                                            << "a1 a2 b1 b2 c1";
    }
    void undoTakesBackTheLastMoveOnlyStraightAfterIt() {
        QFETCH(QString, keys);
        const Duel table(3);
        pressKeys(keys);
        QTEST(table.played(), "played");
    }

    void aSwapIsChosenInStudyForEitherSide() {
        TableWindow table({.spec = rules("freestyle", Opening::Swap2)});
        clickCells(table.window, "h8 h9 j10");
        clickButton(table.window, "takeWhite");
        pressKeys("PgUp");
        clickButton(table.window, "addTwo");
        QCOMPARE(table.viewed(), "h8 h9 j10 add-two");
        QCOMPARE(table.played(), "h8 h9 j10 white");
    }

    void playingOnFromHereIsANewGame() {
        Duel table(3);
        pressKeys("PgUp, PgUp");
        clickButton(table.window, "playFromHere");
        QCOMPARE(table.played(), "a1 a2 b1");
        QCOMPARE(table.model.tree().size(), 4U);
        QCOMPARE(table.model.record().participants[0], Participant{.name = "Ann"});
        QCOMPARE(table.controller.thinkingSeat(), Seat::Second);
        QVERIFY(!saysStudy(table.window));
    }

    void anImportedGameIsStudiedUntilItIsContinued() {
        Record record = againstComputer({}, Seat::First);
        record.imported = true;
        TableWindow table(record);
        QVERIFY(saysStudy(table.window) && !table.controller.thinkingSeat());
        clickCells(table.window, "b2");
        QCOMPARE(table.played(), "");
        pressKeys("Ctrl+Shift+B");
        QVERIFY(table.controller.isHuman(Seat::Second) && !table.controller.isHuman(Seat::First));
        pressKeys("Ctrl+Z, Ctrl+B");
        clickButton(table.window, "continueGame");
        QCOMPARE(table.controller.thinkingSeat(), Seat::First);
    }

    void aChangeOfGameIsUndoneOnTheSpot_data() {
        QTest::addColumn<QString>("way");
        QTest::addColumn<int>("moves");
        for (const char* const way : {"playComputer", "rematch", "newGame", "preset", "setUp"}) {
            QTest::addRow("%s in play", way) << way << 2;
            QTest::addRow("%s when finished", way) << way << 3;
        }
    }
    void aChangeOfGameIsUndoneOnTheSpot() {
        QFETCH(QString, way);
        QFETCH(int, moves);
        Duel table(moves);
        table.wait(5s);
        const QString played = table.played();
        const Milliseconds remaining = table.controller.clock().remaining(Seat::First);
        if (way == "preset")
            find<QToolButton>(table.window, "quickStart").menu()->actions().at(1)->trigger();
        else
            chooseAction(table.window, way);
        if (way == "newGame")
            find<NewGameDialog>(table.window).accept();
        if (way == "setUp") {
            clickButton(table.window, "clear");
            clickButton(table.window, "finishSetup");
        }
        QCOMPARE(table.played(), "");
        if (table.controller.thinkingSeat())
            table.computer->answer("b2");

        clickButton(table.window, "previousGame");
        QCOMPARE(table.played(), played);
        QCOMPARE(table.model.record().participants, Duel::timed().participants);
        QCOMPARE(table.controller.clock().remaining(Seat::First), remaining);
    }

    void twoChangesTakeTwoUndosAndAMoveEndsThem() {
        Duel table(3);
        clickButton(table.window, "playComputer");
        clickButton(table.window, "playComputer");
        pressKeys("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(table.played(), "a1 a2 b1 b2 c1");
        clickButton(table.window, "playComputer");
        clickCells(table.window, "b2");
        pressKeys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(table.played(), "");
    }

    void aChangeOfPlayersIsUndoneWithWhatTheComputerThenPlayed() {
        TableWindow table;
        clickCells(table.window, "b2");
        chooseAction(table.window, "players");
        auto& dialog = find<PlayersDialog>(table.window);
        QTest::keyClick(&find<QComboBox>(dialog, "kind2"), Qt::Key_Down);
        clickButton(dialog, "change");
        QTRY_VERIFY(table.controller.thinkingSeat());
        table.computer->answer("a1");
        clickButton(table.window, "undo");
        QVERIFY(table.controller.isHuman(Seat::Second));
        QCOMPARE(table.played(), "b2");
    }
};

INAROW_TEST(StudyingTest)
#include "studying_test.moc"

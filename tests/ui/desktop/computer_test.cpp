#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "ui/desktop/desktop.hpp"

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class ComputerTest : public QObject {
    Q_OBJECT

    static Record againstTheTopLevel() {
        Record record{.spec = rules("freestyle")};
        record.participants[1].level = topLevel;
        return record;
    }

private slots:
    void oneClickGetsAnOpponentWhoReplies() {
        Desktop desktop({.seed = 1}, {.pause = 0ms});
        showAndActivate(desktop.window());
        clickButton(desktop.window(), "playComputer");
        clickCells(desktop.window(), "b2");
        QTRY_COMPARE(desktop.controller().model().live().plies(), 2);
        pressKeys("Ctrl+Z");
        QCOMPARE(desktop.controller().model().live().plies(), 0);
    }

    // The computer has an hour, so a window that waited for it would never get through this.
    void nothingWaitsForTheComputer() {
        Desktop desktop({.seed = 1}, {.thinking = 1h});
        MainWindow& window = desktop.window();
        const GameModel& model = desktop.controller().model();
        showAndActivate(window);
        desktop.controller().start(againstTheTopLevel());
        clickCells(window, "h8");
        clickButton(window, "moveNow");
        QTRY_COMPARE_WITH_TIMEOUT(model.live().plies(), 2, 60'000);

        clickCells(window, "a1");
        clickButton(window, "undo");
        QCOMPARE(model.live().plies(), 2);
        clickCells(window, "a1");
        desktop.controller().start(againstTheTopLevel());
        clickCells(window, "o15");
        QCOMPARE(movesTo(model.tree(), model.game().head()), "o15");
        QVERIFY(desktop.controller().thinkingSeat());
    }

    void hintsAndThreatsAreDrawnOnTheBoard() {
        Desktop desktop({}, {.thinking = 150ms});
        MainWindow& window = desktop.window();
        showAndActivate(window);
        clickCells(window, "a1 b2 a2");
        chooseAction(window, "showThreats");
        QCOMPARE(boardIn(window).overlay(BoardWidget::Layer::Threats).threats.size(), 1U);

        clickButton(window, "hint");
        QTRY_VERIFY(!boardIn(window).overlay(BoardWidget::Layer::Remark).area.isEmpty());
        pressKeys("Ctrl+H");
        QVERIFY(bannerDetail(window).startsWith("The move blocks"));
        pressKeys("Ctrl+H");
        QVERIFY(bannerDetail(window).startsWith("a3 blocks"));

        clickCells(window, "a3");
        QCOMPARE(boardIn(window).overlay(BoardWidget::Layer::Remark), Overlay());
        QCOMPARE(boardIn(window).overlay(BoardWidget::Layer::Threats).threats.at(0).cell,
                 cell("c1"));
    }
};

INAROW_TEST(ComputerTest)
#include "computer_test.moc"

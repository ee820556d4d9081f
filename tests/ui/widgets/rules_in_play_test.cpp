#include "tests/support/suites.hpp"
#include "tests/ui/widgets/table_window.hpp"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

using namespace inarow;
using namespace inarow::test;

class RulesInPlayTest : public QObject {
    Q_OBJECT

private slots:
    void swap2IsPlayedByClicks_data() {
        QTest::addColumn<QStringList>("steps");
        QTest::addColumn<QString>("whiteToMove");
        QTest::newRow("takes Black") << QStringList{"takeBlack"} << "Ann";
        QTest::newRow("takes White") << QStringList{"takeWhite"} << "Bo";
        QTest::newRow("adds two, then Black")
            << QStringList{"addTwo", "a1", "a3", "takeBlack"} << "Bo";
        QTest::newRow("adds two, then White")
            << QStringList{"addTwo", "a1", "a3", "takeWhite"} << "Ann";
    }
    void swap2IsPlayedByClicks() {
        QFETCH(QStringList, steps);
        QFETCH(QString, whiteToMove);
        Record record{.spec = rules("standard", Opening::Swap2)};
        record.participants = {{{.name = "Ann"}, {.name = "Bo"}}};
        TableWindow table(record);
        clickCells(table.window, "h8");
        QCOMPARE(bannerHeadline(table.window), "Ann, place a stone for White");
        clickCells(table.window, "i9 g9 o1");
        QCOMPARE(bannerHeadline(table.window), "Bo to choose");
        for (const QString& step : steps)
            (step.size() == 2 ? clickCells : clickButton)(table.window, step);
        QCOMPARE(bannerHeadline(table.window), whiteToMove + " to move");
        clickCells(table.window, "o1");
        QCOMPARE(table.model.live().board().at(cell("o1")), Colour::White);

        for (qsizetype i = 0; i <= steps.size(); ++i)
            clickButton(table.window, "undo");
        QCOMPARE(bannerHeadline(table.window), "Bo to choose");
    }

    void soosyrvIsPlayedByClicks() {
        TableWindow table({.spec = rules("renju", Opening::Soosyrv8)});
        clickCells(table.window, "h8 h9 k8");
        QCOMPARE(bannerDetail(table.window),
                 "k8 is outside the central 5×5, where this stone must go.");
        clickCells(table.window, "h7");
        QCOMPARE(find<QLabel>(table.window, "title").text(), "Renju · Soosyrv-8 · D8 Shogetsu");
        QCOMPARE(bannerHeadline(table.window), "Player 2, swap colours?");
        clickButton(table.window, "keep");
        clickCells(table.window, "h6");
        clickButton(table.window, "declare2");
        clickButton(table.window, "swap");
        QCOMPARE(bannerHeadline(table.window), "Player 2, offer a fifth move");
        clickCells(table.window, "g9 i9");
        QCOMPARE(bannerDetail(table.window), "i9 is symmetrical to g9, which is already offered.");
        clickCells(table.window, "g8");
        QCOMPARE(bannerHeadline(table.window), "Player 1, keep one fifth move");
        QCOMPARE(boardIn(table.window).overlay(BoardWidget::Layer::Notes).line.size(), 2U);
        clickCells(table.window, "g8 j10");
        QCOMPARE(table.played(), "h8 h9 h7 keep h6 declare:2 swap offer:g9 offer:g8 g8 j10");
    }

    void inTaraguchiBlackPlaysOneFifthMoveOrOffersTen() {
        TableWindow table({.spec = rules("renju", Opening::Taraguchi10)});
        const QString start = "h8 keep h9 keep h7 keep h6 keep";
        table.play("h8 keep h9 keep h7 keep h6");
        QVERIFY(bannerDetail(table.window).endsWith("or offers 10 fifth moves."));
        clickButton(table.window, "keep");
        QCOMPARE(bannerDetail(table.window),
                 "Play inside the central 9×9. Player 2 may then swap.");
        clickButton(table.window, "offerMany");
        clickCells(table.window, "a1");
        QCOMPARE(table.played(), start + " offer:a1");
        clickButton(table.window, "undo");
        clickCells(table.window, "a1 g8");
        QCOMPARE(table.played(), start + " g8");
    }

    void aFoulIsNamedAndShownOnHoverAndRefusedOnClick() {
        TableWindow table({.spec = rules("renju")});
        clickCells(table.window, "h8 a1 i8 a3 g7 a5 g6 a7");
        BoardWidget& board = boardIn(table.window);
        const auto hover = [&](const char* name) {
            QTest::mouseMove(table.window.windowHandle(),
                             board.mapTo(&table.window, pointOf(board, name)));
        };
        hover("g8");
        QCOMPARE(bannerDetail(table.window), "g8 is forbidden: it makes a double three.");
        QCOMPARE(board.overlay(BoardWidget::Layer::Remark).rows.size(), 2U);
        hover("o15");
        QCOMPARE(bannerDetail(table.window), "");

        clickCells(table.window, "g8");
        QCOMPARE(bannerDetail(table.window), "g8 is forbidden: it makes a double three.");
        clickButton(table.window, "pass");
        pressKeys("P, A, S, S, Return");
        QCOMPARE(bannerHeadline(table.window), "Draw");
    }

    void aClickAnywhereInAColumnDropsAStone() {
        TableWindow table({.spec = rules("gravity")});
        clickCells(table.window, "d6 d1 d4 d4 d4 d4 d2");
        QCOMPARE(table.played(), "d1 d2 d3 d4 d5 d6");
        QCOMPARE(bannerDetail(table.window), "Column d is full.");
    }

    void connect6CountsAndUndoesSingleStones() {
        TableWindow table({.spec = rules("connect6")});
        clickCells(table.window, "j10 j11 j12");
        QCOMPARE(bannerDetail(table.window), "Two stones to place.");
        clickButton(table.window, "undo");
        QCOMPARE(bannerHeadline(table.window), "Player 2 to move");
        QCOMPARE(bannerDetail(table.window), "One stone left to place.");
    }

    void aGameEndsByResigningOrAgreement() {
        TableWindow table;
        clickCells(table.window, "b2");
        chooseAction(table.window, "resign");
        QCOMPARE(bannerDetail(table.window), "Player 2 resigned.");
        clickButton(table.window, "undo");
        chooseAction(table.window, "offerDraw");
        clickButton(table.window, "declineDraw");
        QCOMPARE(bannerHeadline(table.window), "Player 2 to move");
        chooseAction(table.window, "offerDraw");
        clickButton(table.window, "acceptDraw");
        QCOMPARE(bannerHeadline(table.window), "Draw");
    }

    void aDeadGameOffersTheDraw() {
        TableWindow table;
        clickCells(table.window, "b2 a1 c3 a3 a2 c2 b3 b1");
        QCOMPARE(bannerDetail(table.window), "Nobody can make a row any more.");
        clickButton(table.window, "claimDraw");
        QCOMPARE(bannerHeadline(table.window), "Draw");
    }

    void theClocksShowAndAFlagFallIsAResult() {
        using namespace std::chrono_literals;
        TableWindow table({.clock = {TimeControl::Kind::Total, 5min}});
        clickCells(table.window, "b2");
        table.wait(28s);
        QCOMPARE(find<QLabel>(table.window, "clock2").text(), "4:32");
        table.wait(5min);
        QCOMPARE(bannerDetail(table.window), "Player 2 ran out of time.");
    }

    void noClockRunsBehindADialogOrAReplay_data() {
        QTest::addColumn<QString>("action");
        QTest::newRow("dialog") << "newGame";
        QTest::newRow("set-up") << "setUp";
        QTest::newRow("replay past the head") << "play";
    }
    void noClockRunsBehindADialogOrAReplay() {
        QFETCH(QString, action);
        TableWindow table({.clock = {TimeControl::Kind::Total, std::chrono::minutes(5)}});
        clickCells(table.window, "b2 a1 c3");
        clickButton(table.window, "undo");
        QVERIFY(table.controller.clock().running());
        chooseAction(table.window, action);
        QVERIFY(!table.controller.clock().running());
        if (action == "newGame")
            find<QDialog>(table.window).reject();
        else if (action == "setUp")
            pressKeys("Esc");
        else
            chooseAction(table.window, action);
        QVERIFY(table.controller.clock().running());
    }

    void theRowThatPutsAMiserePlayerOutIsShown() {
        TableWindow table(
            {.spec = {.width = 5, .height = 5, .k = 2, .players = 3, .win = WinCondition::Misere}});
        clickCells(table.window, "a1 c3 e5 a2");
        QCOMPARE(bannerDetail(table.window), "Player 1 made a row, and is out.");
        QCOMPARE(
            names(boardIn(table.window).overlay(BoardWidget::Layer::Remark).rows.at(0).cells()),
            "a1 a2");
    }

    void aPositionIsSetUpAndPlayedFrom() {
        TableWindow table;
        clickCells(table.window, "a1");
        chooseAction(table.window, "setUp");
        clickCells(table.window, "a1");
        clickButton(table.window, "brush2");
        clickCells(table.window, "a3 b3 c3");
        clickButton(table.window, "finishSetup");
        QCOMPARE(bannerDetail(table.window), "There is already a row from a3 to c3.");
        clickCells(table.window, "c3");
        QCOMPARE(find<QComboBox>(table.window, "toMove").currentText(), "O to move");
        clickButton(table.window, "finishSetup");
        clickCells(table.window, "c3");
        QCOMPARE(bannerHeadline(table.window), "Player 2 wins");
        QCOMPARE(table.model.live().board().stones(), 3);
    }

    void aCancelledSetupLeavesTheGameAsItWas() {
        TableWindow table;
        clickCells(table.window, "a1");
        chooseAction(table.window, "setUp");
        clickButton(table.window, "clear");
        pressKeys("Ctrl+Z");
        clickButton(table.window, "cancelSetup");
        QCOMPARE(table.played(), "a1");
        QCOMPARE(bannerHeadline(table.window), "Player 2 to move");
    }
};

INAROW_TEST(RulesInPlayTest)
#include "rules_in_play_test.moc"

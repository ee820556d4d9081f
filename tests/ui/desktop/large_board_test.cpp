#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/widgets/board_navigator.hpp"

#include <QAbstractButton>
#include <QAccessible>

using namespace inarow;
using namespace inarow::test;

class LargeBoardTest : public QObject {
    Q_OBJECT

    /// Black can win at e5 in one corner, White at gn195 in another, and Black has just played
    /// cv100.
    static constexpr const char* twoFours = "a5 gr195 b5 gq195 c5 gp195 d5 go195 cv100";

    struct Opened {
        Desktop desktop{{}, {}};
        MainWindow& window = desktop.window();

        explicit Opened(const QString& moves, int side = 200) {
            window.resize(640, 480);
            showAndActivate(window);
            desktop.controller().open(gameAfter({.width = side, .height = side, .k = 5}, moves));
            QCoreApplication::processEvents();
        }

        const BoardCamera& camera() { return boardIn(window).camera(); }
        bool sees(const QString& name) {
            return camera().viewport().contains(camera().centreOf(cell(name)));
        }

        QList<QAbstractButton*> arrows() {
            QList<QAbstractButton*> all = window.findChildren<QAbstractButton*>("edgeArrow");
            all.removeIf([](const QWidget* arrow) { return !arrow->isVisible(); });
            return all;
        }

        /// As a screen reader would name them.
        QString arrowNames() {
            QStringList said;
            for (QAbstractButton* const arrow : arrows())
                said << QAccessible::queryAccessibleInterface(arrow)->text(QAccessible::Name);
            return said.join(' ');
        }
    };

private slots:
    void arrowsPointToTheFoursOutOfViewAndOneKeyVisitsEachInTurn() {
        Opened game(twoFours);
        QTRY_COMPARE(game.arrowNames(),
                     "Black can complete a row at e5. White can complete a row at gn195.");
        const QPoint way = game.arrows().first()->geometry().center() -
                           game.camera().viewport().center().toPoint();
        QVERIFY(way.x() < 0 && way.y() > 0);

        for (const char* const name : {"e5", "gn195", "cv100", "e5"}) {
            pressKeys("F3");
            QVERIFY2(game.sees(name), name);
            QCOMPARE(boardIn(game.window).keyCursor(), cell(name));
            QVERIFY(bannerDetail(game.window).contains(name));
        }
        QCOMPARE(game.arrowNames(), "The last move is cv100. White can complete a row at gn195.");
        QVERIFY(!game.arrows().first()->geometry().intersects(game.arrows().last()->geometry()));
    }

    void aClickOnAnArrowGoesThereAndPlaysNothing() {
        Opened game(twoFours);
        QTRY_COMPARE(game.arrows().size(), 2);
        const QWidget* const arrow = game.arrows().first();
        QTest::mouseDClick(game.window.windowHandle(), Qt::LeftButton, {},
                           arrow->mapTo(&game.window, arrow->rect().center()));
        QVERIFY(game.sees("e5"));
        QCOMPARE(game.desktop.controller().model().viewed().plies(), 9);
    }

    void theArrowsFollowMovesStepsAndJumps() {
        QString moves = twoFours;
        for (int row = 110; row < 170; row += 3)
            moves += QString(" cv%1").arg(row);
        Opened game(moves);
        QTRY_COMPARE(game.arrows().size(), 2);
        game.desktop.controller().submit(Move::stone(cell("e5")));
        QCOMPARE(game.arrowNames(), "White can complete a row at gn195.");
        pressKeys("Left");
        QCOMPARE(game.arrows().size(), 2);
        pressKeys("Home");
        QCOMPARE(game.arrowNames(), "");
        game.desktop.controller().model().viewIndex(28);
        QTRY_COMPARE(game.arrows().size(), 2);
    }

    void whereHintsAreOffOnlyTheLastMoveHasAnArrow() {
        Opened game(twoFours);
        QTRY_COMPARE(game.arrows().size(), 2);
        game.desktop.controller().setHintsAllowed(false);
        QCOMPARE(game.arrowNames(), "");
        boardIn(game.window).goTo(cell("a200"));
        QCOMPARE(game.arrowNames(), "The last move is cv100.");
        QVERIFY(!game.arrows().first()->geometry().intersects(
            find<BoardNavigator>(game.window).geometry()));
    }

    void fitFramesTheStones_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("leastCell");
        QTest::addColumn<bool>("whole");
        QTest::newRow("one stone") << 1000 << "c900" << 30 << false;
        QTest::newRow("a fight") << 1000 << "ca80 cb80 cc83 ce81" << 25 << false;
        QTest::newRow("far apart") << 1000 << "ca80 hz20 cb200" << 1 << false;
        QTest::newRow("opposite corners") << 200 << "a1 gr200" << 1 << true;
        QTest::newRow("no stones") << 1000 << "" << 0 << true;
        QTest::newRow("a usual board") << 19 << "a1" << 10 << true;
    }
    void fitFramesTheStones() {
        QFETCH(int, side);
        QFETCH(QString, moves);
        QFETCH(int, leastCell);
        Opened game(moves, side);
        pressKeys("+, +, Ctrl+0");
        QTEST(game.camera().fitted(), "whole");
        QVERIFY(game.camera().cellSize() >= leastCell && game.camera().cellSize() <= 40);
        for (const QString& name : moves.split(' ', Qt::SkipEmptyParts)) {
            QVERIFY(game.sees(name));
            QCOMPARE(boardIn(game.window).childAt(pointOf(boardIn(game.window), name)), nullptr);
        }
        pressKeys("Ctrl+9");
        QVERIFY(game.camera().fitted());
    }
};

INAROW_TEST(LargeBoardTest)
#include "large_board_test.moc"

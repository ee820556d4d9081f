#include "tests/support/suites.hpp"
#include "tests/ui/widgets/table_window.hpp"
#include "ui/widgets/move_list.hpp"
#include "ui/widgets/replay_bar.hpp"

#include <QMenu>
#include <QSlider>

using namespace inarow;
using namespace inarow::test;

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void browsingLeavesTheGameAlone_data() {
        QTest::addColumn<QString>("buttons");
        QTest::addColumn<QString>("viewed");
        QTest::newRow("first") << "first"
                               << "";
        QTest::newRow("back and forth") << "previous previous next"
                                        << "a1 a2 b1";
        QTest::newRow("last") << "first last"
                              << "a1 a2 b1 b2";
        QTest::newRow("back to game") << "first backToGame"
                                      << "a1 a2 b1 b2";
    }
    void browsingLeavesTheGameAlone() {
        QFETCH(QString, buttons);
        TableWindow table;
        clickCells(table.window, "a1 a2 b1 b2");
        for (const QString& button : buttons.split(' '))
            clickButton(table.window, button);
        QTEST(table.viewed(), "viewed");
        QCOMPARE(table.played(), "a1 a2 b1 b2");
        QCOMPARE(bannerHeadline(table.window).startsWith("Viewing"),
                 table.viewed() != table.played());
    }

    void theListTheSliderAndTheKeysJump() {
        TableWindow table;
        clickCells(table.window, "a1 a2 b1 b2");
        pressKeys("Home, PgDown");
        QCOMPARE(table.viewed(), "a1");
        auto& list = find<MoveList>(table.window);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(3, 0)).center());
        QCOMPARE(table.viewed(), "a1 a2 b1");
        QTest::keyClick(&find<QSlider>(table.window), Qt::Key_Left);
        QCOMPARE(table.viewed(), "a1 a2");
        QTest::keyClick(&list, Qt::Key_Up);
        QCOMPARE(bannerHeadline(table.window), "Viewing move 1");
    }

    void playbackRunsFromTheStartAtTheChosenSpeedAndStops() {
        TableWindow table;
        clickCells(table.window, "a1 a2 b1");
        table.settings.set(&Preferences::replayStep, Milliseconds(1));
        QStringList shown;
        connect(&table.model, &GameModel::positionChanged, this, [&] { shown << table.viewed(); });
        clickButton(table.window, "play");
        QTRY_COMPARE(shown, QStringList({"", "a1", "a1 a2", "a1 a2 b1"}));
        QCOMPARE(table.window.findChild<QAction*>("play")->iconText(), "Replay");
    }

    void anotherMoveStartsAVariation() {
        TableWindow table;
        clickCells(table.window, "a1 a2 b1 b2");
        pressKeys("PgUp, PgUp");
        clickCells(table.window, "c3");
        QCOMPARE(table.viewed(), "a1 a2 c3");

        pressKeys("PgUp");
        QCOMPARE(boardIn(table.window).overlay(BoardWidget::Layer::Notes).marks.size(), 2U);
        pressKeys("PgDown, Alt+Down, End");
        QCOMPARE(table.viewed(), "a1 a2 b1 b2");
        QCOMPARE(table.played(), "a1 a2 b1 b2");

        auto& list = find<MoveList>(table.window);
        const QRect row = list.visualRect(list.model()->index(3, 0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          {row.right() - 20, row.center().y()});
        auto& menu = find<QMenu>(list);
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.actions().last()).center());
        QCOMPARE(table.viewed(), "a1 a2 c3");
    }
};

INAROW_TEST(ReplayTest)
#include "replay_test.moc"

#include "tests/support/suites.hpp"
#include "tests/ui/widgets/table_window.hpp"
#include "ui/widgets/win_moment.hpp"

#include <QTest>

using namespace inarow;
using namespace inarow::test;

class WinningTest : public QObject {
    Q_OBJECT

    static WinMoment* momentIn(TableWindow& table) { return table.window.findChild<WinMoment*>(); }

    /// The moment alone, so far into it.
    static QImage frameOf(WinMoment& moment, int milliseconds) {
        auto* const clock = moment.findChild<QVariantAnimation*>();
        clock->setCurrentTime(milliseconds);
        QImage image(moment.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        moment.render(&image, {}, {}, {});
        return image;
    }

private slots:
    void aWinNamesTheWinnerClearOfTheRow_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::newRow("along the top") << GameSpec() << "a3 a1 b3 b1 c3";
        QTest::newRow("along the bottom") << GameSpec() << "a1 a3 b1 b3 c1";
        QTest::newRow("gravity") << rules("gravity") << "a1 b1 a2 b2 a3 b3 a4";
        QTest::newRow("gomoku") << rules("freestyle") << "h12 a1 h11 a2 h10 a3 h9 a4 h8";
    }
    void aWinNamesTheWinnerClearOfTheRow() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        TableWindow table({.spec = spec, .participants = {Participant{"<b>A&n"}}});
        table.play(moves);
        QVERIFY(momentIn(table) != nullptr);
        QCOMPARE(momentIn(table)->win().words, "<b>A&n wins");
        const BoardWidget& board = boardIn(table.window);
        const QRectF plaque = momentIn(table)->plaque();
        QVERIFY(QRectF(board.rect()).contains(plaque));
        for (const Cell cell : table.model.live().outcome().row.value().cells())
            QVERIFY(!plaque.intersects(board.camera().cellRect(cell)));
        QCOMPARE(board.childAt(plaque.center().toPoint()), nullptr);
    }

    void onlyAWinThatIsSeenLiveIsAMoment() {
        TableWindow table;
        clickCells(table.window, "a3 a1 b3 b1 c3");
        QVERIFY(momentIn(table) != nullptr);
        pressKeys("PgUp");
        QCOMPARE(momentIn(table), nullptr);
        pressKeys("PgDown");
        QCOMPARE(momentIn(table), nullptr);
        table.controller.start({});
        table.play("a3 a1 b3 b1 c3");
        table.controller.undo();
        QVERIFY(!table.model.live().outcome().won());
        table.controller.redo();
        QVERIFY(table.model.live().outcome().won());
        QCOMPARE(momentIn(table), nullptr);
        table.controller.start(table.model.record());
        QCOMPARE(momentIn(table), nullptr);

        table.controller.start({});
        table.play("b2 a1 c3 a3 a2 c2 b3 b1 c1");
        QVERIFY(table.model.live().outcome().drawn());
        QCOMPARE(momentIn(table), nullptr);
    }

    void thereIsNoConfettiForLosingToTheComputer() {
        TableWindow table(againstComputer());
        table.controller.resign();
        QCOMPARE(momentIn(table)->win().words, "Pip wins");
        QVERIFY(!momentIn(table)->win().confetti);
        table.controller.start({});
        table.controller.resign();
        QVERIFY(momentIn(table)->win().confetti);
    }

    void aWinWithNoRowIsAMomentThatEnds() {
        TableWindow table;
        table.settings.set(&Preferences::animations, true);
        table.play("b2");
        table.controller.resign();
        QVERIFY(momentIn(table) != nullptr);
        frameOf(*momentIn(table), 500);
        frameOf(*momentIn(table), 10'000);
        QTRY_COMPARE(momentIn(table), nullptr);
    }

    void nothingMovesUnlessBothTheAppAndTheDesktopAllowIt_data() {
        QTest::addColumn<bool>("animations");
        QTest::addColumn<bool>("reduced");
        QTest::addColumn<bool>("moves");
        QTest::newRow("both allow") << true << false << true;
        QTest::newRow("the app forbids") << false << false << false;
        QTest::newRow("the desktop forbids") << true << true << false;
    }
    void nothingMovesUnlessBothTheAppAndTheDesktopAllowIt() {
        QFETCH(bool, animations);
        QFETCH(bool, reduced);
        QFETCH(bool, moves);
        TableWindow table({.spec = rules("gravity")});
        table.settings.set(&Preferences::animations, animations);
        table.settings.setReducedMotion(reduced);
        table.play("a1 b1 a2 b2 a3 b3 a4");
        QCOMPARE(boardIn(table.window).timeToLand().count() > 0, moves);
        QCOMPARE(frameOf(*momentIn(table), 600) != frameOf(*momentIn(table), 900), moves);
    }
};

INAROW_TEST(WinningTest)
#include "winning_test.moc"

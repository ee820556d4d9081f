#include "app/analysis/coach.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aHintGivesTheAreaThenTheReasonThenTheMove() {
        GameModel model;
        model.load(gameAfter(rules("freestyle"), "h8 g8 i8 a1 j8 a3 k8"));
        Coach coach(model, Milliseconds(50));
        QSignalSpy hints(&coach, &Coach::hintGiven);
        const auto overlay = [&hints] { return hints.last()[1].value<Overlay>(); };
        const QPoint block(cell("l8").column, cell("l8").row);

        coach.hint();
        QTRY_VERIFY(!overlay().area.isEmpty());
        QVERIFY(overlay().area.contains(block) && overlay().area.width() > 1);
        QVERIFY(!hints.last()[0].toString().contains("l8"));
        const Overlay area = overlay();
        coach.hint();
        QCOMPARE(hints.last()[0], "The move blocks a four. Ask again to see it.");
        QCOMPARE(overlay(), area);
        coach.hint();
        QCOMPARE(overlay().area, QRect(block, block));
        QVERIFY2(hints.last()[0].toString().startsWith("l8 blocks"),
                 qPrintable(hints.last()[0].toString()));
        QVERIFY(!overlay().rows.empty());

        model.viewIndex(6);
        coach.hint();
        QCOMPARE(overlay(), Overlay());
    }

    void threatsAreMarkedWhereARowCouldBeCompleted() {
        GameModel model;
        model.load(gameAfter({}, "a1 b2 a2"));
        const Overlay overlay = Coach(model, {}).threats({0, 0, 3, 3});
        QCOMPARE(overlay.threats.size(), 1U);
        QCOMPARE(overlay.threats[0].cell, cell("a3"));
    }
};

INAROW_TEST(CoachTest)
#include "coach_test.moc"

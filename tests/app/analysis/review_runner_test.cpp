#include "app/analysis/review_runner.hpp"
#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class ReviewRunnerTest : public QObject {
    Q_OBJECT

    struct Reviewing : Table {
        ReviewRunner runner;

        explicit Reviewing(const QString& moves, const GameSpec& spec = {},
                           search::Duration perMove = 2s)
            : Table({.spec = spec}), runner(controller, {perMove}) {
            play(moves);
        }

        bool finish() {
            runner.start();
            return QTest::qWaitFor([this] { return !runner.running(); }, 60'000);
        }
    };

    /// A review that would take hours, once its rough graph is there.
    struct Endless : Reviewing {
        Endless() : Reviewing("h8 h9 i10", rules("freestyle"), 1h) {
            runner.start();
            if (!QTest::qWaitFor([this] { return runner.firstKnown() == 0; }, 60'000))
                throw std::runtime_error("no rough graph came");
        }
    };

private slots:
    void aReviewThatFailsStopsAndSaysWhy() {
        Table table;
        table.play("b2 a2");
        ReviewRunner runner(table.controller,
                            {.clock = []() -> search::Duration { throw std::bad_alloc(); }});
        const QSignalSpy failures(&runner, &ReviewRunner::failed);
        runner.start();
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY(!runner.running());
        QVERIFY(runner.canStart());
    }

    void aSavedReviewComesBackAndAddsNoMove() {
        Reviewing table("b2 a2 c2 b1 c3 c1 a1");
        QVERIFY(table.finish());
        QVERIFY(table.runner.isComplete());
        const review::Review steps = table.runner.steps();

        const auto loaded =
            formats::read(formats::write(table.controller.snapshot(), formats::Format::InARow));
        table.controller.start({});
        QVERIFY(table.runner.nodes().empty());
        table.controller.open(Game(std::get<formats::LoadedGame>(loaded).record));
        QCOMPARE(table.model.tree().size(), 8U);
        QCOMPARE(table.played(), "b2 a2 c2 b1 c3 c1 a1");
        QVERIFY(table.runner.steps() == steps);
        QVERIFY(table.runner.isComplete());
    }

    void aRoughGraphComesFirstAndOutlastsCancel() {
        Endless table;
        QVERIFY(table.runner.running());
        QCOMPARE(table.runner.progress(), 0);
        table.model.viewIndex(1);
        QCOMPARE(table.runner.viewedStep(), 1);
        table.runner.cancel();
        QVERIFY(!table.runner.running());
        QCOMPARE(table.runner.steps().size(), 4U);
        QVERIFY(!table.runner.isComplete());
    }

    void aNewGameEndsTheReview() {
        Endless table;
        table.controller.start({});
        QVERIFY(!table.runner.running());
        QCoreApplication::processEvents();
        QVERIFY(table.runner.steps().empty());
        QVERIFY(table.model.tree().notes(NodeId::Root) == Notes());
    }

    void thereIsNoReviewWhileHintsAreOff() {
        Endless table;
        table.controller.setHintsAllowed(false);
        QVERIFY(!table.runner.running());
        table.runner.start();
        QVERIFY(!table.runner.running());
    }

    void undoneMovesAreLeftOut() {
        Reviewing table("b2 a2 c2");
        table.controller.undo();
        QVERIFY(table.finish());
        QCOMPARE(table.runner.nodes().size(), 3U);
    }

    void mistakesAreFoundFromTheViewEvenInAVariation() {
        Reviewing table("b2 a2 c2 b1 c3 c1 a1");
        QVERIFY(table.finish());
        QCOMPARE(table.runner.previousMistake(), 4);
        QVERIFY(!table.runner.nextMistake());
        table.model.viewIndex(2);
        QVERIFY(!table.runner.previousMistake());
        table.play("a1 c3");
        QCOMPARE(table.runner.viewedStep(), -1);
        QCOMPARE(table.runner.previousMistake(), 2);
        QCOMPARE(table.runner.nextMistake(), 3);
    }

    void deletedMovesLeaveTheReview() {
        Reviewing table("b2 a2 c2 b1");
        QVERIFY(table.finish());
        const NodeId third = table.model.line()[3];
        table.controller.continueFrom(table.model.line()[2]);
        const int place = table.model.removeVariation(third);
        QCOMPARE(table.runner.nodes().size(), 3U);
        table.model.restoreVariation(third, place);
        QCOMPARE(table.runner.nodes().size(), 5U);
    }
};

INAROW_TEST(ReviewRunnerTest)
#include "review_runner_test.moc"

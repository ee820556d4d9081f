#include "app/analysis/analysis_text.hpp"
#include "app/analysis/live_analysis.hpp"
#include "engine/review/review_notes.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

using namespace inarow;
using namespace inarow::test;

class LiveAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void itFollowsTheView() {
        Table table;
        LiveAnalysis live(table.controller);
        table.play("b2 a2");
        QVERIFY(!live.running());
        live.setWanted(true);
        QTRY_VERIFY(live.analysis().finished);
        QCOMPARE(AnalysisText::outcome(live.analysis().choices.front()), "Win in 3");
        QCOMPARE(AnalysisText::outcome(live.analysis().choices.back()), "Draw");

        table.model.viewIndex(1);
        QVERIFY(live.analysis().choices.empty());
        QTRY_VERIFY(live.analysis().finished);
        QCOMPARE(AnalysisText::label(live.analysis().choices.back()), "L3");
        QCOMPARE(table.model.tree().size(), 3U);
    }

    void whatItFoundIsThereAtOnceOnComingBack() {
        Table table({.spec = rules("freestyle")});
        LiveAnalysis live(table.controller);
        table.play("h8 h9");
        live.setWanted(true);
        QTRY_VERIFY(!live.analysis().choices.empty());
        const review::Analysis found = live.analysis();
        table.model.viewIndex(1);
        table.model.viewIndex(2);
        QCOMPARE(live.analysis().nodes, found.nodes);
        QVERIFY(live.analysis().choices.at(0).line == found.choices[0].line);
        QTRY_VERIFY(live.analysis().nodes > found.nodes);

        table.controller.start({.spec = rules("freestyle")});
        table.play("a1 a2");
        QVERIFY(live.analysis().choices.empty());
    }

    void itStartsFromTheReviewsProof() {
        Table table;
        table.play("b2 a2");
        const review::Step step{review::evaluate(table.model.viewed(), {.nodes = 5000})};
        table.model.setNotes(table.model.viewedNode(), review::withStep({}, step, 2));
        LiveAnalysis live(table.controller);
        live.setWanted(true);
        QVERIFY(live.analysis().choices.at(0).line == step.evaluation.line);
        QCOMPARE(AnalysisText::outcome(live.analysis().choices[0]), "Win in 3");
    }

    void itStopsWhenUnwantedOrWhenHintsAreOff() {
        Table table({.spec = rules("freestyle")});
        LiveAnalysis live(table.controller);
        table.play("h8 h9");
        live.setWanted(true);
        QTRY_VERIFY(!live.analysis().choices.empty());
        table.controller.setHintsAllowed(false);
        QVERIFY(!live.running() && live.analysis().choices.empty());
        table.controller.setHintsAllowed(true);
        QVERIFY(live.running());
        live.setWanted(false);
        QVERIFY(!live.running());
    }
};

INAROW_TEST(LiveAnalysisTest)
#include "live_analysis_test.moc"

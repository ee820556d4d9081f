#include "app/analysis/analysis_text.hpp"
#include "app/analysis/live_analysis.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <QTemporaryDir>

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

    void anAddedEngineSuggestsAMove() {
        const QTemporaryDir folder;
        QFile script(folder.filePath("pbrain-corner"));
        QVERIFY(script.open(QFile::WriteOnly));
        script.write("#!/bin/sh\nwhile read -r line; do case $line in\n"
                     "START*) echo OK;; DONE*|BEGIN*|TURN*) echo 0,0;; END*) exit;; esac; done\n");
        script.close();
        QVERIFY(script.setPermissions(QFile::ReadOwner | QFile::ExeOwner));

        Table table({.spec = rules("freestyle")});
        LiveAnalysis live(table.controller);
        table.play("h8 h9");
        live.setWanted(true);
        live.setEngine(EngineEntry{"corner", script.fileName()});
        QTRY_VERIFY(live.engineMove().has_value());
        QCOMPARE(AnalysisText::move(*live.engineMove()), "a15");
        QCOMPARE(table.played(), "h8 h9");

        live.setEngine(EngineEntry{"gone", folder.filePath("missing")});
        QTRY_VERIFY(!live.engineFault().isEmpty());
        QVERIFY(!live.engineMove());
    }
};

INAROW_TEST(LiveAnalysisTest)
#include "live_analysis_test.moc"

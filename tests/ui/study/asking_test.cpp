#include "tests/app/engines/mock_program.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/study/study_window.hpp"
#include "ui/widgets/engines_dialog.hpp"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTreeWidget>

using namespace inarow;
using namespace inarow::test;

/// Asking for forced wins, and asking an added engine.
class AskingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;
    static constexpr BoardWidget::Layer answer = BoardWidget::Layer::Remark;

    static QString textOf(StudyWindow& table, const char* label) {
        return table.window.findChild<QLabel*>(label)->text();
    }

private slots:
    void aQuestionIsAnsweredOnTheBoard_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("drawn");
        QTest::newRow("F5") << "h8 a1 h9 o1"
                            << "Black has no win by fours." << 0;
        QTest::newRow("Shift+F5") << "f8 a1 g8 o1 h9 a15 h10 o15"
                                  << "Black wins by threes and fours in 3: " << 5;
        QTest::newRow("F6") << "h8 a1 h9 o1 h10"
                            << "Black threatens to win by fours in 2: " << 3;
        QTest::newRow("Shift+F6") << "h8 a1 h9 o1 h10"
                                  << "Defences (○): h7 h11." << 2;
    }
    void aQuestionIsAnsweredOnTheBoard() {
        QFETCH(QString, moves);
        QFETCH(QString, words);
        StudyWindow table(moves, rules("freestyle"));
        table.window.resize(1200, 700);
        pressKeys(QTest::currentDataTag());
        QTRY_VERIFY2_WITH_TIMEOUT(bannerDetail(table.window).startsWith(words),
                                  qPrintable(bannerDetail(table.window)), patience);
        const Overlay& drawing = table.overlay(answer);
        QTEST(static_cast<int>(drawing.line.size() + drawing.marks.size()), "drawn");
        QCOMPARE(table.played(), moves);
        pressKeys("Esc");
        QVERIFY(table.overlay(answer) == Overlay());
        QVERIFY(!bannerDetail(table.window).startsWith(words));
    }

    void foursThatOnlyPutOffAThreatAreNotCalledDefences() {
        StudyWindow table("f8 a1 g8 a2 h8 a3 f12 o1 g12 o15 h12", rules("freestyle"));
        table.window.resize(1200, 700);
        pressKeys("Shift+F6");
        QTRY_VERIFY2_WITH_TIMEOUT(
            bannerDetail(table.window).startsWith("No move defends at once. Fours that only"),
            qPrintable(bannerDetail(table.window)), patience);
    }

    void noAnswerOutlastsItsPositionOrTheRightToHints() {
        StudyWindow table("h8 a1 h9 o1 h10", rules("freestyle"));
        const QAction* const threat = table.window.findChild<QAction*>("findThreat");
        const QAction* const clear = table.window.findChild<QAction*>("clearThreats");
        pressKeys("F6");
        table.model.viewIndex(1);
        QVERIFY(!clear->isEnabled());
        table.model.viewIndex(5);
        pressKeys("F6");
        QTRY_VERIFY_WITH_TIMEOUT(!table.overlay(answer).line.empty(), patience);
        table.controller.setHintsAllowed(false);
        QVERIFY(table.overlay(answer) == Overlay() && !threat->isEnabled());
        table.controller.setHintsAllowed(true);
        QVERIFY(threat->isEnabled());
        table.controller.start({});
        QVERIFY(!threat->isEnabled());
    }

    void theComputerRanksTheOffersToKeep() {
        const MockProgram oak({"yixin", "*=" + searchFinding("85", 0.6, "6,8")});
        StudyWindow table("h8 h9 h7 keep h6 offer:a1 offer:g9", rules("renju", Opening::Rif));
        table.settings.set(&Preferences::engines, QList<EngineEntry>{{"oak", oak.path()}});
        table.settings.set(&Preferences::analyst, QString("oak"));
        table.clickTab("Analysis");
        QTRY_COMPARE_WITH_TIMEOUT(find<QTreeWidget>(table.window).topLevelItemCount(), 2, patience);
        QVERIFY(textOf(table, "engineSays").contains("not asked which fifth move to keep"));
    }

    void inAnOpeningAnEngineRanksTheFifthMoves() {
        const MockProgram oak({"yixin", "*=" + searchFinding("85", 0.6, "6,8")});
        const QString moves = "h8 h9 h7 keep h6";
        StudyWindow table(moves, rules("renju", Opening::Rif));
        table.settings.set(&Preferences::engines, QList<EngineEntry>{{"oak", oak.path()}});
        table.settings.set(&Preferences::analyst, QString("oak"));
        table.clickTab("Analysis");
        auto& list = find<QTreeWidget>(table.window);
        QTRY_COMPARE_WITH_TIMEOUT(list.topLevelItemCount(), 1, patience);
        QCOMPARE(textOf(table, "engineSays"),
                 "oak judges the stones alone: these are Black's best moves.");
        QVERIFY(oak.heard().contains("YXBOARD|7,7,1|7,6,2|7,8,1|7,9,2|DONE"));
        list.setCurrentItem(list.topLevelItem(0));
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(table.played(), moves + " offer:g7");
    }

    void anEngineIsSetUpAndThenAnalysesAndReviews() {
        const MockProgram oak(reviewScript());
        StudyWindow table("h8 h9 a1 i8", rules("freestyle"), {.nodes = 2000});
        chooseAction(table.window, "engines");
        auto& dialog = find<EnginesDialog>(table.window);
        dialog.add(oak.path());
        QTest::keyClick(&find<QSpinBox>(dialog, "threads"), Qt::Key_Up);
        QTest::keyClick(&find<QSpinBox>(dialog, "memory"), Qt::Key_Up);
        QTest::keyClick(&find<QCheckBox>(dialog, "analyst"), Qt::Key_Space);
        dialog.close();
        QCOMPARE(table.settings->analyst, "oak");

        table.clickTab("Analysis");
        const auto& list = find<QTreeWidget>(table.window);
        QTRY_COMPARE_WITH_TIMEOUT(list.topLevelItemCount(), 1, patience);
        QCOMPARE(list.topLevelItem(0)->text(1), "Loss in 4?");
        QVERIFY(textOf(table, "analysisStatus").startsWith("oak · Depth 9"));
        QVERIFY(textOf(table, "engineSays").contains("not a proof"));
        QVERIFY(oak.heard().contains("INFO thread_num 1|INFO hash_size 65536|"));

        chooseAction(table.window, "review");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(table, "verdict"),
                                  "Allowed a forced win in 5, according to oak.", patience);
        QCOMPARE(textOf(table, "reviewSource"), "Reviewed by oak.");
        QVERIFY(!table.window.findChild<QAction*>("showWhy")->isEnabled());

        table.clickTab("Analysis");
        QTest::keyClick(&find<QComboBox>(table.window, "analyst"), Qt::Key_Up);
        QVERIFY(table.settings->analyst.isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(textOf(table, "analysisStatus").startsWith("Depth"), patience);
    }
};

INAROW_TEST(AskingTest)
#include "asking_test.moc"

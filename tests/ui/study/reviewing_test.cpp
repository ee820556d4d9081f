#include "tests/support/suites.hpp"
#include "tests/ui/study/study_window.hpp"
#include "ui/study/chance_graph.hpp"
#include "ui/study/tally_table.hpp"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

using namespace inarow;
using namespace inarow::test;
using Layer = BoardWidget::Layer;

class ReviewingTest : public QObject {
    Q_OBJECT

    /// O blunders at move 2, X lets the win go, and O blunders again.
    struct Reviewed : StudyWindow {
        Reviewed() : StudyWindow("b2 a2 c2 b1 c3 c1 a1") {
            clickButton(window, "review");
            const auto& bar = find<QProgressBar>(window);
            if (!QTest::qWaitFor([&] { return !bar.isVisible(); }, 30'000))
                throw std::runtime_error("the review did not end");
        }

        QString label(const char* name) { return find<QLabel>(window, name).text(); }
    };

private slots:
    void oneClickGradesTheGame() {
        Reviewed table;
        QCOMPARE(table.label("verdictHeading"), "7. a1 · Best");
        QVERIFY(table.label("verdict").startsWith("The game ends here."));
        QVERIFY(find<TallyTable>(table.window)
                    .accessibleDescription()
                    .startsWith("Player 1: Accuracy 75%, Best 3, Good 0, Inaccuracy 0, Mistake 0, "
                                "Blunder 0, Missed win 1."));
        clickButton(table.window, "turningPoint");
        QCOMPARE(table.viewed(), "b2 a2 c2 b1");
        QCOMPARE(table.model.tree().size(), 8U);
    }

    void aNarrowSummaryGivesEachHeadingALine() {
        Reviewed table;
        const auto& tally = find<TallyTable>(table.window);
        const int roomy = tally.height();
        table.window.sidePanel().setFixedWidth(tally.sizeHint().width());
        QTRY_COMPARE(tally.height(), roomy + 7 * tally.fontMetrics().height());
    }

    void aClickOnTheGraphGoesToThatMove() {
        Reviewed table;
        auto& graph = find<ChanceGraph>(table.window);
        QTest::mouseClick(&graph, Qt::LeftButton, {}, QPoint(qRound(graph.xOf(3)), 10));
        QCOMPARE(table.viewed(), "b2 a2 c2");
        QTest::keyClick(&graph, Qt::Key_Left);
        QCOMPARE(table.viewed(), "b2 a2");
    }

    void keysStepThroughTheMistakesAndTheBoardShowsWhy() {
        Reviewed table;
        pressKeys("Home, F8");
        QCOMPARE(table.label("verdictHeading"), "2. a2 · Blunder");
        QVERIFY(table.label("verdict").startsWith("Allowed a forced win in 3. Better was "));
        QCOMPARE(table.overlay(Layer::Flaw).line.size(), 5U);
        pressKeys("F8, F8, Shift+F8");
        QCOMPARE(table.label("verdictHeading"), "3. c2 · Missed win");
        table.clickTab("Moves");
        QVERIFY(table.overlay(Layer::Flaw) == Overlay());
    }

    void theBetterMoveHasAPictureOfItsOwn() {
        Reviewed table;
        pressKeys("Home, F8");
        const Overlay refutation = table.overlay(Layer::Flaw);
        QVERIFY(table.overlay(Layer::Remedy).area.isEmpty());

        clickButton(table.window, "showBetter");
        QCOMPARE(table.viewed(), "b2");
        QCOMPARE(table.label("verdictHeading"), "2. a2 · Blunder");
        QVERIFY(table.overlay(Layer::Flaw) == Overlay());
        const Stone better = table.overlay(Layer::Remedy).line.at(0);
        QCOMPARE(better.colour, Colour::White);
        QVERIFY(table.label("verdict").contains(QString::fromStdString(cellName(better.cell))));

        clickButton(table.window, "showBetter");
        QCOMPARE(table.viewed(), "b2 a2");
        QVERIFY(table.overlay(Layer::Flaw) == refutation);
        pressKeys("PgUp");
        QVERIFY(table.overlay(Layer::Remedy) == Overlay());
    }

    void aMissedWinIsNotDrawnRoundTheMoveThatMissedIt() {
        Reviewed table;
        pressKeys("Home, F8, F8");
        QVERIFY(table.overlay(Layer::Flaw).line.empty());
        clickButton(table.window, "showBetter");
        QCOMPARE(table.overlay(Layer::Remedy).line.size(), 5U);
        clickButton(table.window, "showBetter");
        clickButton(table.window, "showBetter");
        clickButton(table.window, "tryAgain");
        QCOMPARE(bannerHeadline(table.window), "Find the win");
        QVERIFY(!find<QPushButton>(table.window, "showAnswer").property("primary").toBool());
    }

    void aSmallWindowClipsNoTabOrButtonAndFavoursTheBoard() {
        Reviewed table;
        pressKeys("Home, F8");
        table.window.resize(640, 480);
        const auto& graph = find<ChanceGraph>(table.window);
        QTRY_VERIFY(graph.height() < graph.sizeHint().height());
        const QTabBar& tabs = *table.window.sidePanel().pages().tabBar();
        QVERIFY(tabs.rect().contains(tabs.tabRect(0) | tabs.tabRect(tabs.count() - 1)));
        const auto& page = find<QScrollArea>(table.window);
        QTRY_VERIFY(page.widget()->width() <= page.viewport()->width());
    }

    void aLineEntersTheGameOnlyWhenAdded() {
        Reviewed table;
        pressKeys("Home, F8, F8");
        clickButton(table.window, "addLine");
        QCOMPARE(table.model.tree().size(), 8U + 5);
        QCOMPARE(table.played(), "b2 a2 c2 b1 c3 c1 a1");
        QVERIFY(table.tabs().contains("Tree"));
    }

    void aReviewedLineThatBecomesAVariationKeepsItsReview() {
        Reviewed table;
        const QString tally = find<TallyTable>(table.window).accessibleDescription();
        pressKeys("Home, F8, F8");
        clickButton(table.window, "addLine");
        table.model.setImported(true);
        table.clickTab("Tree");
        for (const char* const button : {"promoteVariation", "deleteVariation", "undoDelete"})
            clickButton(table.window, button);
        table.clickTab("Review");
        QCOMPARE(find<TallyTable>(table.window).accessibleDescription(), tally);
    }

    void aNewGameFromASetUpLeavesNoReviewBehind() {
        Reviewed table;
        chooseAction(table.window, "setUp");
        clickButton(table.window, "clear");
        clickButton(table.window, "finishSetup");
        QCOMPARE(table.played(), "");
        QVERIFY(!table.tabs().contains("Review"));
    }

    void aMistakeCanBeTriedAgainWithoutTouchingTheGame() {
        Reviewed table;
        clickButton(table.window, "tryAgain");
        QCOMPARE(bannerHeadline(table.window), "Find a better move");
        clickCells(table.window, "b3");
        QTRY_COMPARE(bannerHeadline(table.window), "Not b3");
        clickButton(table.window, "retry");
        clickCells(table.window, "c3");
        QTRY_COMPARE(bannerHeadline(table.window), "Solved");
        clickButton(table.window, "nextPuzzle");
        QCOMPARE(bannerHeadline(table.window), "Find the win");
        clickButton(table.window, "showAnswer");
        QVERIFY(!table.overlay(Layer::Remedy).area.isEmpty());
        pressKeys("Esc");
        QCOMPARE(bannerHeadline(table.window), "Viewing move 3");
        QCOMPARE(table.model.tree().size(), 8U);
    }

    void aLongReviewCanBeBrowsedAndCancelled() {
        StudyWindow table("h8 h9 i10", rules("freestyle"), std::chrono::hours(1));
        pressKeys("Ctrl+E, PgUp");
        QCOMPARE(table.viewed(), "h8 h9");
        const auto& bar = find<QProgressBar>(table.window);
        clickButton(table.window, "cancelReview");
        QVERIFY(!bar.isVisible());
    }

    void theReviewGoesWhenClosedOrWhenHintsAreOff() {
        Reviewed table;
        const auto& graph = find<ChanceGraph>(table.window);
        clickButton(table.window, "closeReview");
        QVERIFY(!graph.isVisible());
        clickButton(table.window, "review");
        QVERIFY(graph.isVisible());
        QVERIFY(!table.window.findChild<QProgressBar*>()->isVisible());

        table.controller.setHintsAllowed(false);
        QVERIFY(!graph.isVisible());
        QCOMPARE(table.tabs(), QStringList{"Moves"});
        QVERIFY(!table.window.findChild<QAction*>("review")->isEnabled());
    }
};

INAROW_TEST(ReviewingTest)
#include "reviewing_test.moc"

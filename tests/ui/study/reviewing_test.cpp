#include "engine/review/review_notes.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/study/study_window.hpp"
#include "ui/study/chance_graph.hpp"
#include "ui/study/tally_table.hpp"
#include "ui/study/working_bar.hpp"
#include "ui/widgets/move_list.hpp"

#include <QLabel>
#include <QPlainTextEdit>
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
            awaitEnd();
        }

        void awaitEnd() {
            const auto& bar = find<QProgressBar>(window);
            if (!QTest::qWaitFor([&] { return !bar.isVisible(); }, 30'000))
                throw std::runtime_error("the review did not end");
        }

        QString label(const char* name) { return find<QLabel>(window, name).text(); }
    };

    /// Opens the game again with a review that gives the first player these chances, and blames
    /// nobody.
    static void store(StudyWindow& table, const std::vector<double>& chances) {
        for (std::size_t index = 0; index < chances.size(); ++index) {
            const double chance = chances[index];
            review::Step step{{{chance, 1 - chance}, chance == 1}};
            if (index > 0)
                step.verdict = {.grade = review::Grade::Good,
                                .loss = index % 2 == 0 ? chance - chances[index - 1] : 0};
            table.model.setNotes(table.model.line()[index], review::withStep({}, step, 2));
        }
        table.controller.open(Game(table.controller.snapshot()));
    }

private slots:
    void oneClickGradesTheGame() {
        Reviewed table;
        QCOMPARE(table.viewed(), "b2 a2 c2 b1");
        pressKeys("End");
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
        QCOMPARE(table.label("verdict"), "Allowed a forced win in 3.");
        QVERIFY(table.overlay(Layer::Flaw).line.empty());
        QVERIFY(table.overlay(Layer::Remedy) == Overlay());
        clickButton(table.window, "revealAnswer");
        QVERIFY(table.label("verdict").startsWith("Allowed a forced win in 3. Better was "));
        QCOMPARE(table.overlay(Layer::Flaw).line.size(), 5U);
        pressKeys("F8, F8, Shift+F8");
        QCOMPARE(table.label("verdictHeading"), "3. c2 · Missed win");
        table.clickTab("Moves");
        QVERIFY(table.overlay(Layer::Flaw) == Overlay());
    }

    void theBetterMoveHasAPictureOfItsOwn() {
        Reviewed table;
        pressKeys("Home, F8, F7");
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
        pressKeys("Home, F8, F8, F7");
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
        pressKeys("Home, F8, F8, F7");
        clickButton(table.window, "addLine");
        QCOMPARE(table.model.tree().size(), 8U + 5);
        QCOMPARE(table.played(), "b2 a2 c2 b1 c3 c1 a1");
        QVERIFY(table.tabs().contains("Tree"));
    }

    void aReviewedLineThatBecomesAVariationKeepsItsReview() {
        Reviewed table;
        const QString tally = find<TallyTable>(table.window).accessibleDescription();
        pressKeys("Home, F8, F8, F7");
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
        pressKeys("Home");
        clickButton(table.window, "tryAgain");
        QCOMPARE(bannerHeadline(table.window), "Find a better move");
        clickCells(table.window, "b3");
        QTRY_COMPARE(bannerHeadline(table.window), "Not b3");
        QCOMPARE(bannerDetail(table.window), "It loses by force.");
        QVERIFY(table.overlay(Layer::Flaw).line.empty());
        clickButton(table.window, "showReason");
        QCOMPARE(table.overlay(Layer::Flaw).line.size(), 5U);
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

    void aProofAnswersEveryDefenceDownToTheRow() {
        Reviewed table;
        pressKeys("Home, F8");
        clickButton(table.window, "showWhy");
        QCOMPARE(bannerHeadline(table.window), "Win in 2");
        const Overlay start = table.overlay(Layer::Flaw);
        QCOMPARE(start.line.size(), 1U);
        const Position& position = boardIn(table.window).position();
        for (const Move defence : legalMoves(position)) {
            if (areaOf(defence.cell()) == start.area)
                continue;
            clickCells(table.window, QString::fromStdString(moveName(defence)));
            QTRY_COMPARE(bannerHeadline(table.window), "That is the win");
            clickButton(table.window, "stepBack");
            QVERIFY(table.overlay(Layer::Flaw) == start);
        }
        pressKeys("Right");
        QCOMPARE(bannerHeadline(table.window), "Win in 1");
        clickButton(table.window, "stepOn");
        QCOMPARE(position.outcome().winner, Colour::Black);
        pressKeys("Left, Left");
        QVERIFY(table.overlay(Layer::Flaw) == start);
        pressKeys("Esc, Right");
        QCOMPARE(table.viewed(), "b2 a2 c2");
        QCOMPARE(table.model.tree().size(), 8U);
    }

    void aMissedWinShowsWhyToo() {
        Reviewed table;
        pressKeys("Home, F8, F8, Shift+F7");
        QCOMPARE(bannerHeadline(table.window), "Win in 2");
        QCOMPARE(boardIn(table.window).position().plies(), 3);
    }

    void whereAWinWasTurnedIntoALossTheMissedWinIsShown() {
        StudyWindow table("a1 a2 b1 b2 a3");
        pressKeys("Ctrl+E");
        QTRY_VERIFY(table.window.findChild<QAction*>("reviewDeeper")->isEnabled());
        pressKeys("End, Shift+F7");
        QCOMPARE(boardIn(table.window).position().outcome().winner, Colour::Black);
    }

    void aDeeperLookIsStored_data() {
        QTest::addColumn<QString>("button");
        QTest::newRow("move") << "lookDeeper";
        QTest::newRow("game") << "reviewDeeper";
    }
    void aDeeperLookIsStored() {
        QFETCH(QString, button);
        StudyWindow table("b2 a2");
        store(table, {0.5, 0.5, 0.5});
        pressKeys("Ctrl+E");
        clickButton(table.window, button);
        QTRY_COMPARE(find<QLabel>(table.window, "verdictHeading").text(), "2. a2 · Blunder");
        QVERIFY(review::stepAt(table.model.record(), table.model.viewedNode()).value().blamed());
    }

    void aCancelledDeeperLookChangesNothing() {
        StudyWindow table("h8 h9", rules("freestyle"), {std::chrono::hours(1)});
        store(table, {0.5, 0.6, 0.7});
        const Notes notes = table.model.tree().notes(table.model.viewedNode());
        for (const char* const keys : {"Ctrl+E, F9", "Shift+F9"}) {
            pressKeys(keys);
            clickButton(table.window, "cancelReview");
            QVERIFY(table.model.tree().notes(table.model.viewedNode()) == notes);
        }
    }

    void aSlowLossNamesItsCostliestMoves() {
        StudyWindow table("h8 h9 i9 g8 j10", rules("freestyle"));
        store(table, {0.5, 0.5, 0.58, 0.58, 0.63, 1});
        table.clickTab("Review");
        QCOMPARE(table.viewed(), "h8 h9"); // A stored review opens at its turning point.
        QVERIFY(find<QLabel>(table.window, "slowLoss").text().contains("lost slowly"));
        QPushButton* const second = table.window.findChildren<QPushButton*>("costlyMove").at(1);
        QCOMPARE(second->text(), "4. g8 · −5%");
        QTest::mouseClick(second, Qt::LeftButton);
        QCOMPARE(table.viewed(), "h8 h9 i9 g8");
    }

    void aReviewLeavesTheViewToOneWhoIsBrowsing() {
        StudyWindow table("b2 a2 c2 b1 c3 c1 a1");
        table.window.findChild<QAction*>("review")->trigger();
        table.model.viewIndex(1);
        QTRY_VERIFY(table.window.findChild<QAction*>("reviewDeeper")->isEnabled());
        QCOMPARE(table.viewed(), "b2");
    }

    void theMoveListTellsTheGrades() {
        Reviewed table;
        const QAbstractItemModel& list = *table.window.sidePanel().moves().model();
        const auto spoken = [&] {
            return list.index(2, 0).data(Qt::AccessibleTextRole).toString();
        };
        QCOMPARE(spoken(), "2. Player 2: a2, Blunder");
        clickButton(table.window, "closeReview");
        QCOMPARE(spoken(), "2. Player 2: a2");
    }

    void leftAndRightStepWhereverTheFocusIs() {
        Reviewed table;
        for (QWidget* const widget : table.window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || !widget->isEnabled() ||
                !(widget->focusPolicy() & Qt::TabFocus))
                continue;
            widget->setFocus();
            pressKeys("Left");
            QCOMPARE(table.viewed(), "b2 a2 c2");
            pressKeys("Right");
            QCOMPARE(table.viewed(), "b2 a2 c2 b1");
        }
    }

    void leftAndRightAreLeftToTheCursorAndToText() {
        Reviewed table;
        BoardWidget& board = boardIn(table.window);
        board.setFocus();
        pressKeys("Up, Left");
        QCOMPARE(board.keyCursor(), cell("a3"));
        pressKeys("Esc, Left, Ctrl+K, A, Left, B");
        QCOMPARE(table.viewed(), "b2 a2 c2");
        QCOMPARE(find<QPlainTextEdit>(table.window, "commentBox").toPlainText(), "ba");
    }

    void aLongReviewCanBeBrowsedAndCancelled() {
        StudyWindow table("h8 h9 i10", rules("freestyle"), {std::chrono::hours(1)});
        pressKeys("Ctrl+E, PgUp");
        QCOMPARE(table.viewed(), "h8 h9");
        const auto& bar = find<QProgressBar>(table.window);
        clickButton(table.window, "cancelReview");
        QVERIFY(!bar.isVisible());
    }

    void theProgressBarMovesWhileItsValueStandsStill() {
        const Settings settings(Preferences{});
        WorkingBar bar(settings);
        bar.setValue(40);
        bar.setWorking(true);
        const QImage first = bar.grab().toImage();
        QTRY_VERIFY(bar.grab().toImage() != first);
    }

    void leftTakesATryBackAndRightGivesNothingAway() {
        Reviewed table;
        table.model.viewIndex(2);
        pressKeys("Ctrl+T, Right");
        const Position& position = boardIn(table.window).position();
        QCOMPARE(position.plies(), 1);
        QStringList verdicts;
        for (const char* const corner : {"a1", "a3", "c1", "c3"}) {
            clickCells(table.window, corner);
            QTRY_COMPARE(bannerHeadline(table.window), "Solved");
            verdicts << bannerDetail(table.window).mid(3);
            pressKeys("Left");
            QCOMPARE(position.plies(), 1);
        }
        QCOMPARE(verdicts.count("is the computer's move too."), 1);
        QCOMPARE(verdicts.count("is as good as the computer's move."), 3);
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

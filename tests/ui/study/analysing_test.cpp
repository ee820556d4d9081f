#include "tests/support/suites.hpp"
#include "tests/ui/study/study_window.hpp"
#include "ui/study/analysis_page.hpp"
#include "ui/study/variation_graph.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace inarow;
using namespace inarow::test;
using Layer = BoardWidget::Layer;

class AnalysingTest : public QObject {
    Q_OBJECT

    static void hover(BoardWidget& board, const QString& name) {
        const QPoint point = pointOf(board, name);
        QMouseEvent event(QEvent::MouseMove, point, board.mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&board, &event);
    }

private slots:
    void aNarrowAnalysisStaysInsideItsPage() {
        StudyWindow table("b2 a2");
        table.window.resize(640, 480);
        table.clickTab("Analysis");
        const auto& list = find<QTreeWidget>(table.window);
        QTRY_VERIFY(list.topLevelItemCount() > 0);
        QTRY_COMPARE(list.header()->length(), list.viewport()->width());
    }

    void everyEmptyCellOfASmallBoardShowsItsResult() {
        StudyWindow table("b2");
        table.clickTab("Analysis");
        QTRY_COMPARE(table.overlay(Layer::Flaw).marks.size(), 4U);
        QCOMPARE(table.overlay(Layer::Flaw).marks.front().label, "L3");
        QTRY_COMPARE(table.overlay(Layer::Analysis).marks.size(), 4U);
        QCOMPARE(table.overlay(Layer::Analysis).marks.front().label, "D");

        hover(boardIn(table.window), "a2");
        QCOMPARE(table.overlay(Layer::Analysis).line.size(), 6U);
        QCOMPARE(table.overlay(Layer::Analysis).line.front().cell, cell("a2"));
        QCOMPARE(table.model.tree().size(), 2U);
    }

    void analysisStopsWhenItsPageIsHidden() {
        StudyWindow table("h8 h9", rules("freestyle"));
        pressKeys("Ctrl+Shift+A");
        const LiveAnalysis& live = find<AnalysisPage>(table.window).live();
        QTRY_COMPARE(table.overlay(Layer::Analysis).marks.size(), 4U);
        QVERIFY(live.running());
        table.clickTab("Moves");
        QVERIFY(!live.running());
        QVERIFY(table.overlay(Layer::Analysis).marks.empty());
    }

    void theNumberOfLinesIsChosenAndRemembered() {
        StudyWindow table("h8 h9", rules("freestyle"));
        table.clickTab("Analysis");
        const auto& list = find<QTreeWidget>(table.window);
        auto& lines = find<QComboBox>(table.window, "analysisLines");
        for (const int count : {10, 1}) {
            for (int press = 0; press < 10; ++press)
                QTest::keyClick(&lines, count == 10 ? Qt::Key_Down : Qt::Key_Up);
            QCOMPARE(table.settings->analysisLines, count);
            QTRY_COMPARE_WITH_TIMEOUT(list.topLevelItemCount(), count, 30'000);
        }
        QVERIFY(find<QLabel>(table.window, "analysisStatus").text().endsWith("nodes"));
    }

    void aSwapOpeningSaysWhichColourToTake() {
        GameSpec spec = rules("standard");
        spec.opening = Opening::Swap2;
        StudyWindow table("h8 a1 h9", spec);
        table.clickTab("Analysis");
        const auto* const words = table.window.findChild<QLabel*>("opening");
        QTRY_VERIFY_WITH_TIMEOUT(words->text().startsWith("Black is the colour to take."), 30'000);
        pressKeys("Left");
        QTRY_VERIFY_WITH_TIMEOUT(words->text().startsWith("The most even placing is"), 30'000);
        QVERIFY(find<QTreeWidget>(table.window).topLevelItem(0)->text(1).startsWith("Black "));
    }

    void theTreeGoesPromotesDeletesAndUndoes() {
        StudyWindow table("b2 a1 c3");
        QVERIFY(!table.tabs().contains("Tree"));
        const NodeId side = table.model.line()[2];
        pressKeys("Ctrl+Z, Ctrl+Z");
        table.play("c1");
        table.clickTab("Tree");
        auto& graph = find<VariationGraph>(table.window);
        QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, graph.boxOf(side).center());
        QCOMPARE(table.viewed(), "b2 a1");
        clickButton(table.window, "promoteVariation");
        QCOMPARE(table.played(), "b2 a1 c3");

        graph.setFocus();
        pressKeys("Shift+Right");
        QCOMPARE(table.viewed(), "b2 c1");
        const NodeId demoted = table.model.viewedNode();
        pressKeys("Del");
        QVERIFY(graph.boxOf(demoted).isEmpty());
        clickButton(table.window, "undoDelete");
        QCOMPARE(table.viewed(), "b2 c1");
    }

    void enterOnALineOfAFinishedGameStartsAVariation() {
        StudyWindow table("b2 a2 c2 b1 c3 c1 a1");
        pressKeys("Home, PgDown");
        table.clickTab("Analysis");
        auto& list = find<QTreeWidget>(table.window);
        QTRY_COMPARE(table.overlay(Layer::Analysis).marks.size(), 4U);
        list.setCurrentItem(list.topLevelItem(0));
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(bannerHeadline(table.window), "Variation, move 2");
        QCOMPARE(table.played(), "b2 a2 c2 b1 c3 c1 a1");
    }

    void aCommentStaysWithItsMove() {
        StudyWindow table("b2 a1");
        pressKeys("PgUp, Ctrl+K");
        auto& box = find<QPlainTextEdit>(table.window, "commentBox");
        QTest::keyClicks(&box, "<b>centre</b>");
        pressKeys("Esc, PgDown");
        QVERIFY(!box.isVisible());
        pressKeys("PgUp");
        QVERIFY(box.isVisible());
        QCOMPARE(box.toPlainText(), "<b>centre</b>");
        QCOMPARE(table.model.tree().notes(table.model.viewedNode()).comment, "<b>centre</b>");
        QVERIFY(table.model.tree().notes(table.model.game().head()) == Notes());
    }

    void aLongCommentIsLaidOutInPiecesAndStaysWhole_data() {
        QTest::addColumn<QString>("comment");
        QTest::newRow("1 MB with no space") << QString(1 << 20, 'x');
        QTest::newRow("words") << QString("a\u00a0few words ").repeated(900) + "\n\nmore";
        QTest::newRow("surrogates") << 'x' + QString("\U0001D11E").repeated(3000);
    }
    void aLongCommentIsLaidOutInPiecesAndStaysWhole() {
        QFETCH(QString, comment);
        StudyWindow table("b2");
        const NodeId node = table.model.viewedNode();
        table.model.setNotes(node, {.comment = comment.toStdString()});
        pressKeys("Ctrl+K, Return, Y");
        const QString edited = comment + "\ny";
        QVERIFY(table.model.tree().notes(node).comment == edited.toStdString());
        pressKeys("Ctrl+A, Ctrl+C, Ctrl+End, Ctrl+V");
        QVERIFY(table.model.tree().notes(node).comment == (edited + edited).toStdString());
        const QStringList blocks =
            find<QPlainTextEdit>(table.window, "commentBox").toPlainText().split('\n');
        QVERIFY(std::ranges::max(blocks, {}, &QString::size).size() < 5000);
    }

    void aReplyDoesNotTakeTheCommentBeingWritten() {
        StudyWindow table("b2");
        const NodeId first = table.model.viewedNode();
        pressKeys("Ctrl+K");
        auto& box = find<QPlainTextEdit>(table.window, "commentBox");
        QTest::keyClicks(&box, "my ");
        table.play("a1");
        QTest::keyClicks(&box, "plan");
        QCOMPARE(table.model.tree().notes(first).comment, "my plan");
        pressKeys("Esc");
        QVERIFY(!box.isVisible());
    }

    void marksAreMadeByKeyAndByMenu() {
        StudyWindow table("b2");
        BoardWidget& board = boardIn(table.window);
        pressKeys("Alt+1");
        hover(board, "a1");
        pressKeys("Alt+5");
        QContextMenuEvent request(QContextMenuEvent::Mouse, pointOf(board, "c3"), {});
        QCoreApplication::sendEvent(&board, &request);
        QTest::keyClick(&find<QMenu>(board), Qt::Key_L);
        const std::vector<Mark> expected{{cell("b2"), Mark::Shape::Circle},
                                         {cell("a1"), Mark::Shape::Label, "A"},
                                         {cell("c3"), Mark::Shape::Label, "B"}};
        QVERIFY(table.overlay(Layer::Notes).marks == expected);
        chooseAction(table.window, "clearMarks");
        QVERIFY(table.model.tree().notes(table.model.viewedNode()).marks.empty());
        chooseAction(table.window, "undo");
        QVERIFY(table.overlay(Layer::Notes).marks == expected);
    }
};

INAROW_TEST(AnalysingTest)
#include "analysing_test.moc"

#include "app/storage/drill_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/desktop/files/app_run.hpp"
#include "ui/files/handout.hpp"
#include "ui/files/notices.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSplitter>

using namespace inarow;
using namespace inarow::test;

class TreesTest : public QObject {
    Q_OBJECT

    static constexpr const char* repertoire =
        "(;SZ[15]RU[Renju];B[hh](;W[hg]C[Direct: j10 is sound];B[jf])(;W[ig]C[Indirect];B[ii]))";

    static constexpr const char* tournamentGame =
        "(;SZ[15]RU[Renju]OPENING[rif]PB[Ann]PW[Bo]RE[B+R]C[A short game];B[hh];W[hg];B[hi]"
        ";STEP[swap];W[hj];STEP[offer:g8];STEP[offer:g9];B[gh];W[jf];B[ih])";

    /// The window, with a file open.
    struct Desk : AppRun {
        explicit Desk(const Scratch& disk, const QByteArray& game = repertoire)
            : AppRun(disk, {disk.write("tree.sgf", game)}) {
            waitUntil([this] { return record().imported; });
        }

        QString viewed() { return movesTo(record().tree, controller().model().viewedNode()); }
        void drill(const QString& side) {
            emit window().findChild<QMenu*>("drill")->aboutToShow();
            chooseAction(window(), side);
            waitUntil([this] { return bannerHeadline(window()).startsWith("Your move"); });
        }
    };

    static QStringList libraryOf(const Scratch& disk) {
        return QDir(disk.path("data/games")).entryList({"*.inarow"});
    }

    static QString outlineOf(const Diagrams& diagrams) {
        QStringList sizes;
        for (const Diagram& diagram : diagrams.all)
            sizes << (diagram.branches ? "v" : "") + QString::number(diagram.moves.size());
        return sizes.join(' ');
    }

    /// Stones in a pattern with no row.
    static Game longGame(int moves) {
        Game game({.spec = {200, 200, 200}});
        for (int index = 0; index < moves; ++index)
            std::ignore = game.play(Move::stone({index % 199, index / 199}));
        return game;
    }

private slots:
    void aGameTurnsInItsOwnFileAndTurnsBack() {
        const Scratch disk;
        {
            Desk app(disk);
            app.press("PgUp, Ctrl+], Alt+Shift+Up");
            app.waitForGame("h9 i9 j7");
            QCOMPARE(app.viewed(), "h9 i9");
            QCOMPARE(find<QPlainTextEdit>(app.window(), "commentBox").toPlainText(),
                     "Direct: j7 is sound");
            QCOMPARE(app.window().windowTitle(), "tree.sgf");
            app.flush();
            app.press("Ctrl+Z");
            QCOMPARE(app.played(), "h8 i8 j6");
        }
        QCOMPARE(libraryOf(disk).size(), 1);
        QCOMPARE(AppRun(disk).played(), "h8 i8 j6");
    }

    void aShiftOffTheBoardSaysWhy() {
        const Scratch disk;
        Desk app(disk, "(;SZ[15];B[aa])");
        app.press("Alt+Shift+Left");
        QTRY_VERIFY(bannerDetail(app.window()).contains("a15 would leave the board"));
        QCOMPARE(app.played(), "a15");
    }

    void aGameThatIsShiftedIsNotRated() {
        const Scratch disk;
        AppRun app(disk, {"--rules", "freestyle"});
        clickCells(app.window(), "h8 h9");
        app.press("Ctrl+]");
        app.waitForGame("h8 i8");
        QVERIFY(!app.record().assisted);
        app.press("Alt+Shift+Up");
        app.waitForGame("h9 i9");
        QVERIFY(app.record().assisted);
    }

    void aTranspositionShowsTheSameCommentAndMoves() {
        const Scratch disk;
        Desk app(disk);
        app.press("Home, PgDown");
        clickCells(app.window(), "h7");
        QCOMPARE(app.waitFor<QPlainTextEdit>("transposedComment").toPlainText(),
                 "Direct: j6 is sound\nPlay goes on with j6.");
        QVERIFY(
            boardIn(app.window()).overlay(BoardWidget::Layer::Transpositions).marks.at(0).cell ==
            cell("j6"));
        clickButton(app.window(), "goToTransposition");
        QCOMPARE(app.viewed(), "h8 h9");
        QVERIFY(app.visible<QPlainTextEdit>("transposedComment") == nullptr);
    }

    void aCommentIsFoundAndShownBesideAnyPage() {
        const Scratch disk;
        Desk app(disk);
        app.press("Ctrl+F");
        auto& found = find<QListWidget>(app.window(), "commentsFound");
        QTRY_COMPARE(found.count(), 2);
        QTest::keyClicks(&find<QLineEdit>(app.window(), "commentWords"), "INDIR");
        QTRY_COMPARE(found.count(), 1);
        pressKeys("Return");
        QCOMPARE(app.viewed(), "h8 i9");
        QVERIFY(found.isVisible());
        QCOMPARE(find<QPlainTextEdit>(app.window(), "commentBox").toPlainText(), "Indirect");
        pressKeys("Esc");
        QVERIFY(!found.isVisible() && boardIn(app.window()).hasFocus());
    }

    void filesMergeIntoTheTreeAndMisfitsAreNamed() {
        const Scratch disk;
        Desk app(disk);
        chooseAction(app.window(), "merge");
        app.answerFileDialog(disk.write("more.sgf", "(;B[hh];W[hg]C[Theirs];B[hf])(;SZ[9];B[aa])"));
        const QString report = app.waitFor<Notice>("report").text();
        QVERIFY2(report.startsWith("Games merged: 1. Left out: 1.\nmore.sgf, game 2: its board"),
                 qPrintable(report));
        QCOMPARE(app.record().tree.size(), 7U);
        QCOMPARE(app.record().tree.notes(NodeId{2}).comment, "Direct: j10 is sound\nTheirs");
        app.press("Ctrl+Z");
        QCOMPARE(app.record().tree.size(), 6U);
    }

    void aMergeSaysThatStepsAreLostAndKeepsAGamesCommentWithIt() {
        const Scratch disk;
        Desk app(disk);
        chooseAction(app.window(), "merge");
        app.answerFileDialog(disk.write("more.sgf", tournamentGame));
        QVERIFY(app.waitFor<Notice>("report").text().contains("the opening rules differ"));
        const GameTree& tree = app.record().tree;
        QCOMPARE(tree.notes(NodeId::Root).comment, "");
        QCOMPARE(tree.notes(NodeId(tree.size() - 1)).comment, "Ann – Bo · 1–0\nA short game");
    }

    void aTitleIsKeptShownAndFound() {
        const Scratch disk;
        {
            Desk app(disk);
            chooseAction(app.window(), "editTitle");
            auto& dialog = app.dialog<QDialog>();
            QTest::keyClicks(&find<QLineEdit>(dialog, "gameTitle"), "<b>Mine");
            QTest::keyClicks(&find<QLineEdit>(dialog, "gameEvent"), "Cup");
            QTest::keyClicks(&find<QLineEdit>(dialog, "gameRound"), "3\r");
            QCOMPARE(app.window().windowTitle(), "<b>Mine · Cup, round 3");
        }
        AppRun app(disk);
        QCOMPARE(app.window().windowTitle(), "<b>Mine · Cup, round 3");
        const GameList& games = app.openLibrary(1);
        auto& words = find<QLineEdit>(app.dialog<LibraryDialog>());
        QTest::keyClicks(&words, "mine cup");
        QCOMPARE(games.rowCount(), 1);
        QTest::keyClicks(&words, "s");
        QCOMPARE(games.rowCount(), 0);
    }

    void theSidePanelStaysAsWideAsItWasMade() {
        const Scratch disk;
        int wide = 0;
        {
            Desk app(disk);
            const int usual = app.window().sidePanel().width();
            QWidget* const handle = find<QSplitter>(app.window()).handle(1);
            const QPoint grip = handle->mapTo(&app.window(), handle->rect().center());
            QTest::mousePress(app.window().windowHandle(), Qt::LeftButton, {}, grip);
            QTest::mouseMove(app.window().windowHandle(), grip - QPoint(60, 0));
            QTest::mouseRelease(app.window().windowHandle(), Qt::LeftButton, {},
                                grip - QPoint(60, 0));
            wide = app.window().sidePanel().width();
            QCOMPARE(wide, usual + 60);
        }
        AppRun app(disk);
        QCOMPARE(app.window().sidePanel().width(), wide);
        chooseAction(app.window(), "widePanel");
        QCOMPARE(app.window().sidePanel().width(), app.window().sidePanel().minimumWidth());
    }

    void aLineThatWasMissedIsDrilledFirstNextTime() {
        const Scratch disk;
        {
            Desk app(disk);
            app.drill("drill1");
            clickCells(app.window(), "h8 j10");
            QCOMPARE(bannerHeadline(app.window()), "Line recalled");
            clickButton(app.window(), "nextLine");
            clickCells(app.window(), "h8 a1");
            QVERIFY(bannerDetail(app.window()).contains("does not have a1"));
            pressKeys("Esc");
            QCOMPARE(app.record().tree.size(), 6U);
        }
        const QString sample = INAROW_SOURCE_DIR "/tests/fixtures/drill-v1/drill.json";
        QVERIFY2(readDrillFile(disk.path("data/drill.json")) == readDrillFile(sample),
                 disk.read("data/drill.json"));
        // The last game would show first, and the file's arrival would end its drill.
        QVERIFY(QFile::remove(disk.path("data/unfiled.inarow")));
        Desk app(disk);
        app.drill("drill1");
        clickCells(app.window(), "h8");
        QCOMPARE(bannerHeadline(app.window()), "Your move after i9");
    }

    void aDrillAsksForTheOffersAndShowsTheComments() {
        const Scratch disk;
        Desk app(disk, tournamentGame);
        app.controller().model().setNotes(NodeId{3}, {"Shogetsu"});
        app.drill("drill1");
        clickCells(app.window(), "h8 h7");
        QCOMPARE(app.waitFor<QPlainTextEdit>("drillComment").toPlainText(), "Shogetsu");
        QCOMPARE(bannerHeadline(app.window()), "Offer fifth move 1 of 2");
        clickCells(app.window(), "g9 g8 i8");
        QCOMPARE(bannerHeadline(app.window()), "Every line is recalled");
    }

    void aDrillFileThatIsNotUnderstoodIsKept() {
        const Scratch disk;
        QVERIFY(!updateDrillFile(disk.write("newer", R"({"version":2})"), {{1, 0}}));
        QCOMPARE(disk.read("newer"), R"({"version":2})");
        QVERIFY(!updateDrillFile(disk.write("damaged", "{"), {{1, 0}}));
        QCOMPARE(disk.read("damaged.damaged"), "{");
        QCOMPARE(readDrillFile(disk.path("damaged")).size(), 1U);
    }

    void aLongGameIsCutIntoDiagrams() {
        Game game = longGame(100);
        game.setNotes(NodeId{5}, {"Too early to cut"});
        game.setNotes(NodeId{12}, {"Cut"});
        game.setNotes(NodeId{14}, {.marks = {{cell("a9")}}});
        game.addVariation(NodeId{3}, {Move::stone(cell("b9")), Move::stone(cell("c9"))});
        game.addVariation(NodeId{3}, {Move::stone(cell("b9")), Move::stone(cell("d9"))});
        QCOMPARE(outlineOf(Diagrams::of(game.tree(), game.head(), false)), "12 2 40 40 6");
        QCOMPARE(outlineOf(Diagrams::of(game.tree(), game.head(), true)), "12 v2 v1 2 40 40 6");

        for (int index = 0; index < 300; ++index)
            game.addVariation(NodeId::Root, {Move::stone({index % 100, 50 + index / 100})});
        const Diagrams library = Diagrams::of(game.tree(), game.head(), true);
        QVERIFY(library.variationsLeftOut && library.all.size() == 5);
        const Game endless = longGame(12'041);
        QVERIFY(Diagrams::of(endless.tree(), endless.head(), true).all.empty());
    }

    void aDiagramHasTheOffersAndTheMarksBeforeAStep() {
        Game game = gameAfter(rules("renju", Opening::Rif),
                              "h8 h9 h7 swap h6 offer:g8 offer:g9 g8 j10 resign");
        game.setNotes(NodeId{3}, {.marks = {{cell("a1"), Mark::Shape::Label, "X"}}});
        game.setNotes(NodeId{9}, {.marks = {{cell("a2"), Mark::Shape::Label, "A"}}});
        const Diagrams diagrams = Diagrams::of(game.tree(), game.head(), true);
        QCOMPARE(outlineOf(diagrams), "4 6");
        QVERIFY(diagrams.all[0].marks(game.tree()) == game.tree().notes(NodeId{3}).marks);
        const std::vector<Mark> last{{cell("a2"), Mark::Shape::Label, "A"},
                                     {cell("g9"), Mark::Shape::Label, "B"}};
        QVERIFY(diagrams.all[1].marks(game.tree()) == last);
    }

    void aPdfHasAsManyPagesAsItsCommentsNeed() {
        const Scratch disk;
        Desk app(disk);
        const auto pagesOf = [&](const QString& name) {
            showAndActivate(app.window());
            chooseAction(app.window(), "exportPdf");
            app.answerFileDialog(disk.path(name));
            waitUntil([&] { return bannerDetail(app.window()).contains(name); });
            return disk.read(name).count("/Type /Page\n");
        };
        QCOMPARE(pagesOf("short.pdf"), 1);
        app.controller().model().setNotes(NodeId{1},
                                          {QString("A line.\n").repeated(150).toStdString()});
        QCOMPARE(pagesOf("long.pdf"), 2);
    }
};

INAROW_TEST(TreesTest)
#include "trees_test.moc"

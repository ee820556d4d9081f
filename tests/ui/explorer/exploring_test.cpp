#include "tests/app/database/club.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/desktop/files/app_run.hpp"
#include "ui/explorer/explorer_page.hpp"
#include "ui/explorer/found_games.hpp"
#include "ui/explorer/played_moves.hpp"
#include "ui/files/notices.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace inarow;

class ExploringTest : public QObject {
    Q_OBJECT

    static bool hasTab(test::AppRun& app) {
        return app.window().sidePanel().pages().indexOf(app.window().findChild<ExplorerPage*>()) >=
               0;
    }

    static QString status(test::AppRun& app) {
        return app.waitFor<QLabel>("explorerStatus").text();
    }

    /// Such as "h9 2 50%, i9 1 0%".
    static QString labels(test::AppRun& app) {
        QStringList parts;
        for (const Mark& mark :
             test::boardIn(app.window()).overlay(BoardWidget::Layer::Analysis).marks)
            parts.append(
                QString::fromStdString(cellName(mark.cell) + ' ' + mark.label).simplified());
        return parts.join(", ");
    }

    static void openEmptyBoard(test::AppRun& app) {
        test::chooseAction(app.window(), "explorer");
        app.waitFor<QWidget>("exploreOtherBoard");
        test::clickButton(app.window(), "exploreOtherBoard");
        test::waitUntil([&] { return labels(app) == "h8 4 50%"; });
    }

    static void activateRow(QAbstractItemView& list, int row) {
        list.setCurrentIndex(list.model()->index(row, 0));
        QTest::keyClick(&list, Qt::Key_Return);
    }

private slots:
    void thePageAppearsOnlyWithGamesToShow() {
        const test::Club club;
        {
            test::AppRun app(club.disk, {"--rules", "renju"});
            QVERIFY(app.window().findChild<ExplorerPage*>() == nullptr);
        }
        QVERIFY(!QFile::exists(club.path));
        club.add();
        test::AppRun app(club.disk, {"--rules", "freestyle"});
        QTRY_VERIFY_WITH_TIMEOUT(hasTab(app), 60'000);
        app.controller().start({});
        QVERIFY(!hasTab(app));
    }

    void anImportTellsWhatWasLeftOut() {
        const test::Club club;
        club.disk.write("in/club.rif", test::clubGames);
        club.disk.write("in/&lt;b.sgf", "nothing");
        test::AppRun app(club.disk, {"--rules", "renju"});
        test::chooseAction(app.window(), "importFolder");
        app.answerFileDialog(club.disk.path("in"));
        test::waitUntil([&] { return status(app) == "4 games · Black 50%"; });
        QCOMPARE(app.waitFor<Notice>("importNotice").text(),
                 "Games added: 4. Games or files left out: 1.");
        test::clickButton(app.window(), "importProblems");
        QVERIFY(app.waitFor<QPlainTextEdit>().toPlainText().contains("no game was found"));
    }

    void movesAreShownAndPlayedAndGamesOpen() {
        const test::Club club;
        club.add();
        test::AppRun app(club.disk);
        openEmptyBoard(app);
        activateRow(app.waitFor<PlayedMoves>(), 0);
        test::waitUntil([&] { return labels(app) == "h9 2 50%, i9 2 50%"; });
        test::clickCells(app.window(), "h9 f10 i7");
        test::waitUntil([&] { return labels(app) == "g7 2 75%, e8 1 0%"; });

        auto& games = app.waitFor<FoundGames>();
        QCOMPARE(games.item(0)->text(), "Ann Alderson – Ann Alder\n0–1 · 2021 · Winter Cup");
        activateRow(games, 0);
        app.waitForGame("h8 h7 j6 g9 k8");
        QCOMPARE(app.controller().model().viewed().board().stones(), 4);
        test::waitUntil([&] { return labels(app) == "i9 2 75%, k8 1 0%"; });
        test::chooseAction(app.window(), "explorer");
        QCOMPARE(labels(app), "");
    }

    void aFifthMoveIsOfferedAndKeptFromTheList() {
        const test::Club club;
        club.add("h8 h9 h7 h6 g8 a1");
        test::AppRun app(club.disk, {"--rules", "renju", "--opening", "rif"});
        test::clickCells(app.window(), "h8 h9 h7");
        test::clickButton(app.window(), "keep");
        test::clickCells(app.window(), "h6");
        test::chooseAction(app.window(), "explorer");
        const auto chooseFirst = [&app](const QString& label) {
            test::waitUntil([&] { return labels(app) == label; });
            activateRow(app.waitFor<PlayedMoves>(), 0);
        };
        chooseFirst("i8 1 –");
        QCOMPARE(app.played(), "h8 h9 h7 keep h6 offer:i8");
        app.press("Ctrl+Z");
        test::clickCells(app.window(), "g8 g9");
        chooseFirst("g8 1 –");
        QCOMPARE(app.played(), "h8 h9 h7 keep h6 offer:g8 offer:g9 g8");
    }

    void aNewGameAgainstTheComputerLeavesTheExplorer() {
        const test::Club club;
        club.add("h8 h9");
        test::AppRun app(club.disk, {"--rules", "renju"});
        test::chooseAction(app.window(), "explorer");
        const QTabWidget& pages = app.window().sidePanel().pages();
        QVERIFY(pages.currentIndex() > 0);
        test::chooseAction(app.window(), "playComputer");
        QCOMPARE(pages.currentIndex(), 0);
    }

    void aPlayerIsCompletedAndFiltersByColour() {
        const test::Club club;
        club.add();
        test::AppRun app(club.disk);
        openEmptyBoard(app);
        auto& player = app.waitFor<QLineEdit>("explorerPlayer");
        QTest::keyClicks(&player, "derso");
        QCOMPARE(player.completer()->currentCompletion(), "Ann Alderson");
        player.completer()->popup()->hide();
        test::waitUntil([&] { return status(app) == "2 games · Black 0%"; });
        auto& colour = app.waitFor<QComboBox>("explorerColour");
        QTest::keyClick(&colour, Qt::Key_End);
        test::waitUntil([&] { return status(app) == "1 game"; });

        test::clickButton(app.window(), "moreFilters");
        auto& rule = app.waitFor<QComboBox>("explorerRule");
        QTest::keyClick(&rule, Qt::Key_Down);
        QCOMPARE(rule.currentText(), "Renju");
        test::waitUntil([&] { return status(app) == "No game here fits the filters."; });
    }

    void theLibraryIsSearchedAsItChanges() {
        const test::Club club;
        const auto write = [&club](const QString& name, const QString& moves) {
            return club.disk.write(
                "data/games/" + name,
                formats::write(test::gameAfter({}, moves).record(), formats::Format::InARow));
        };
        const QString first = write("first.inarow", "a1 b2");
        test::AppRun app(club.disk);
        test::chooseAction(app.window(), "explorer");
        test::waitUntil([&] { return labels(app) == "c3 1 –"; });
        write("second.inarow", "b2 a1 c1");
        QVERIFY(QFile::remove(first));
        test::waitUntil([&] { return labels(app) == "b2 1 –"; });
        activateRow(app.waitFor<FoundGames>(), 0);
        app.waitForGame("b2 a1 c1");
        QCOMPARE(app.controller().model().viewedNode(), NodeId::Root);
    }
};

INAROW_TEST(ExploringTest)
#include "exploring_test.moc"

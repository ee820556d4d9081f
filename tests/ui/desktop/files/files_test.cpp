#include "app/formats/writing.hpp"
#include "app/model/phrases.hpp"
#include "tests/support/drag_point.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/desktop/files/app_run.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/files/board_export.hpp"
#include "ui/files/game_chooser.hpp"
#include "ui/files/game_list_view.hpp"
#include "ui/files/library_dialog.hpp"
#include "ui/files/notices.hpp"
#include "ui/widgets/new_game_dialog.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QSvgRenderer>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace inarow;
using test::AppRun;
using test::waitUntil;

namespace {

void shelve(const test::Scratch& disk, const QString& name, const Game& game) {
    Record record = game.record();
    record.participants = {Participant{name.toStdString()}, Participant{.level = 3}};
    record.date = "2024-02-29";
    disk.write("data/games/" + name + ".inarow", formats::write(record, formats::Format::InARow));
}

std::size_t gamesOn(const test::Scratch& disk) {
    return GameLibrary(disk.path("data")).list().size();
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aNewGameByMistakeLeavesTheOldOneInTheLibrary() {
        const test::Scratch disk;
        AppRun app(disk);
        test::clickCells(app.window(), "a1 b2");
        app.press("Ctrl+N");
        app.dialog<NewGameDialog>().accept();
        QCOMPARE(app.played(), "");
        app.openLibrary(1);
        test::pressKeys("Return");
        app.waitForGame("a1 b2");
    }

    void changingTheSizeKeepsTheOldGameAndIsRemembered() {
        const test::Scratch disk;
        {
            AppRun app(disk);
            test::clickCells(app.window(), "a1");
            app.press("Ctrl+N");
            auto& dialog = app.dialog<NewGameDialog>();
            dialog.findChild<QSpinBox*>("width")->setValue(8);
            dialog.accept();
        }
        AppRun next(disk);
        QCOMPARE(next.record().spec.width, 8);
        QCOMPARE(gamesOn(disk), 1);
        next.press("Ctrl+N");
        QCOMPARE(next.dialog<NewGameDialog>().choices().spec.width, 8);
    }

    void studyLeavesTheResultInTheLibrary() {
        const test::Scratch disk;
        {
            AppRun app(disk);
            test::clickCells(app.window(), "a1 a2 b1 b2 c1");
            app.press("PgUp");
            test::clickCells(app.window(), "c3 c2");
        }
        AppRun next(disk);
        QCOMPARE(test::bannerHeadline(next.window()), "Variation, move 6");
        next.press("Ctrl+B, Ctrl+Z");
        QCOMPARE(next.played(), "a1 a2 b1 b2 c1");
        QVERIFY(next.openLibrary(1).card(0).text().contains("Player 1 won · 5 moves"));
    }

    void followingTheBranchesOfAFileChangesNothing() {
        const test::Scratch disk;
        {
            AppRun app(disk,
                       {disk.write("book.sgf", "(;GM[4]SZ[15];B[hh](;W[hg])(;W[ig];B[gi]))")});
            app.waitForGame("h8 h9");
            const QByteArray before = formats::write(app.record(), formats::Format::Sgf);
            app.press("Home");
            test::clickCells(app.window(), "h8 i9 g7");
            QCOMPARE(test::bannerHeadline(app.window()), "Variation, move 3");
            QCOMPARE(formats::write(app.record(), formats::Format::Sgf), before);
        }
        QCOMPARE(gamesOn(disk), 0);
    }

    void aPastedGameStaysInStudyUntilItIsContinued() {
        const test::Scratch disk;
        {
            AppRun app(disk);
            QApplication::clipboard()->setText("a1 b2");
            app.press("Ctrl+V");
            app.waitForGame("a1 b2");
            test::clickCells(app.window(), "c3");
        }
        {
            AppRun app(disk);
            QCOMPARE(app.played(), "a1 b2");
            app.press("Ctrl+B");
            test::clickButton(app.window(), "continueGame");
        }
        AppRun last(disk);
        test::clickCells(last.window(), "a3");
        QCOMPARE(last.played(), "a1 b2 a3");
    }

    void aGameThatUndoBringsBackKeepsItsFile_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("next");
        QTest::addColumn<int>("games");
        QTest::newRow("rematch") << "Ctrl+R"
                                 << "" << 1;
        QTest::newRow("paste") << "Ctrl+V"
                               << "c1" << 2;
    }
    void aGameThatUndoBringsBackKeepsItsFile() {
        QFETCH(QString, keys);
        QFETCH(QString, next);
        const test::Scratch disk;
        {
            AppRun app(disk);
            test::clickCells(app.window(), "a1 b2");
            QApplication::clipboard()->setText("c1");
            app.press(keys);
            app.waitForGame(next);
            waitUntil([&] { return gamesOn(disk) > 0; });
            app.press("Ctrl+Z");
            test::clickCells(app.window(), "c3");
        }
        QCOMPARE(AppRun(disk).played(), "a1 b2 c3");
        QTEST(static_cast<int>(gamesOn(disk)), "games");
    }

    void gameOptionsStartANewGameAndKeepTheOld() {
        const test::Scratch disk;
        test::clickCells(AppRun(disk).window(), "a1");
        QCOMPARE(AppRun(disk, {"--seed", "1"}).played(), "a1");
        QCOMPARE(AppRun(disk, {"--size", "3"}).played(), "");
        QCOMPARE(gamesOn(disk), 1);
    }

    void gameOptionsSupplyWhatAFileLacks() {
        const test::Scratch disk;
        AppRun app(disk, {disk.write("game.sgf", "(;GM[4]SZ[19];B[aa])"), "--k", "6"});
        app.waitForGame("a19");
        QCOMPARE(app.record().spec, (GameSpec{19, 19, 6}));
    }

    void aFailedOpenSaysWhyAndLeavesTheGame() {
        const test::Scratch disk;
        test::clickCells(AppRun(disk).window(), "a1");
        AppRun app(disk, {disk.write("&lt;b.sgf", "")});
        QCOMPARE(app.waitFor<Notice>().text(), "Cannot open &lt;b.sgf: the file is empty.");
        QCOMPARE(app.played(), "a1");
        test::clickButton(app.window(), "dismiss");
        QVERIFY(!app.visible<Notice>());
    }

    void aFileThatIsLegalInPartOpensWithAWarningAndBecomesRecent() {
        const test::Scratch disk;
        {
            AppRun app(disk);
            app.press("Ctrl+O");
            app.answerFileDialog(disk.write("R&D.txt", "h8 i9 h8"));
            app.waitForGame("h8 i9");
            QVERIFY(app.waitFor<Notice>().text().contains("move 3"));
            QVERIFY(!QApplication::activeModalWidget());
        }
        AppRun next(disk, {"--size", "3"});
        auto* const recent = next.window().findChild<QMenu*>("recentFiles");
        recent->popup({});
        QVERIFY(recent->actions().first()->text().endsWith("R&&D.txt"));
        QTest::mouseClick(recent, Qt::LeftButton, {},
                          recent->actionGeometry(recent->actions().first()).center());
        next.waitForGame("h8 i9");
    }

    void aDroppedFileOpensAndIsNeverMoved() {
        const test::Scratch disk;
        AppRun app(disk);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(disk.write("game", "h8 i9"))});
        const test::DragPoint point = app.window().rect().center();
        const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
        QDragEnterEvent enter(point, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop(point, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(app.window().windowHandle(), &enter);
        QApplication::sendEvent(app.window().windowHandle(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        app.waitForGame("h8 i9");
    }

    void copiedMovesPasteBack() {
        const test::Scratch disk;
        AppRun app(disk);
        test::clickCells(app.window(), "a1 b2");
        app.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "a1 b2");
        test::clickCells(app.window(), "c3");
        app.press("Ctrl+V");
        app.waitForGame("a1 b2");
        QCOMPARE(app.record().spec, GameSpec());
    }

    void severalGamesBringAChooser() {
        const test::Scratch disk;
        AppRun app(disk, {disk.write("games.sgf", "(;GM[4]SZ[15];B[hh])"
                                                  "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[aa];W[bb])")});
        auto& list =
            *qobject_cast<GameList*>(test::find<GameListView>(app.dialog<GameChooser>()).model());
        waitUntil([&] { return list.card(1).players == "2. Ann – Bo"; });
        QCOMPARE(app.played(), "");
        test::pressKeys("Down, Return");
        app.waitForGame("a15 b14");
    }

    void aCollectionIsSearchedAndReopensAtTheGameLastPicked() {
        const test::Scratch disk;
        const QByteArray others = QByteArray("(;GM[4]SZ[15]PB[Ann];B[hh])").repeated(250);
        AppRun app(disk,
                   {disk.write("games.sgf", others + "(;GM[4]SZ[15]PB[Zoe];B[aa])" + others)});
        const auto& view = test::find<GameListView>(app.dialog<GameChooser>());
        test::pressKeys("Z, O, E, X, Return");
        QVERIFY(app.visible<GameChooser>());
        test::pressKeys("Backspace");
        waitUntil([&] { return view.model()->rowCount() == 1; });
        QCOMPARE(app.waitFor<QLabel>("status").text(), "1 of 501 games in games.sgf");
        test::pressKeys("Return");
        app.waitForGame("a15");
        app.press("Ctrl+G");
        QCOMPARE(test::find<GameListView>(app.dialog<GameChooser>()).currentIndex().row(), 250);
    }

    void aFileThatNamesNoRulesSaysSoAndCanBeReadAsRenju() {
        const test::Scratch disk;
        AppRun app(disk, {disk.write("game.psq", "Piskvorky 20x20, 11:11, 0\n8,8,0\n9,9,0\n")});
        QCOMPARE(app.waitFor<Notice>().text(),
                 "In game.psq: no rules are named, so it was read as Gomoku.");
        test::chooseAction(app.window(), "exportPicture");
        app.answerFileDialog(disk.path("game.svg"));
        waitUntil([&] { return test::bannerDetail(app.window()) == "Saved as game.svg."; });
        QVERIFY(app.visible<Notice>());
        auto* const menu = app.window().findChild<QMenu*>("otherRules");
        QStringList titles;
        for (const QAction* const action : menu->actions())
            titles << action->text();
        QCOMPARE(titles, (QStringList{"Exactly five", "Renju", "Caro"}));
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions().at(1)).center());
        waitUntil([&] { return app.record().spec.restriction == Restriction::Renju; });
        QCOMPARE(app.record().spec.width, 20);
        QCOMPARE(app.played(), "h13 i12");
        QVERIFY(!app.visible<Notice>());
    }

    void readAsIsRememberedAndCanBeChanged() {
        const test::Scratch disk;
        const QString path = disk.write("game.psq", "Piskvorky 20x20, 11:11, 0\n8,8,0\n9,9,0\n");
        const auto readAs = [](AppRun& app, const QString& title) {
            const Notice& notice = app.waitFor<Notice>();
            const QList<QAction*> all = app.window().findChild<QMenu*>("otherRules")->actions();
            (*std::ranges::find(all, title, &QAction::text))->trigger();
            waitUntil([&] { return !notice.isVisible(); });
        };
        {
            AppRun app(disk, {path});
            readAs(app, "Renju");
        }
        {
            AppRun app(disk, {path});
            QCOMPARE(app.waitFor<Notice>().text(),
                     "In game.psq: it was read as you last chose: Renju · 20×20 · 5 in a row.");
            readAs(app, "Caro");
        }
        AppRun recalled(disk, {path});
        QVERIFY(recalled.waitFor<Notice>().text().contains("Caro"));
        AppRun told(disk, {path, "--rules", "standard"});
        waitUntil([&] { return told.record().spec.win == WinCondition::Exactly; });
    }

    void aFileThatNamesItsRulesOpensWithoutAWord() {
        const test::Scratch disk;
        const Record record = test::gameAfter(test::rules("freestyle"), "h8").record();
        for (const auto format : {formats::Format::InARow, formats::Format::Sgf}) {
            AppRun app(disk, {disk.write("game", formats::write(record, format))});
            waitUntil([&] { return app.window().windowTitle() == "game"; });
            QVERIFY(!app.visible<Notice>());
        }
    }

    void aPositionBeingSetUpIsKeptOnceUnlessCancelled_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<int>("stones");
        QTest::addColumn<int>("games");
        QTest::newRow("quit") << "" << 3 << 2;
        QTest::newRow("played from") << "finishSetup" << 3 << 2;
        QTest::newRow("cancelled") << "cancelSetup" << 1 << 1;
    }
    void aPositionBeingSetUpIsKeptOnceUnlessCancelled() {
        QFETCH(QString, button);
        const test::Scratch disk;
        {
            AppRun app(disk);
            test::clickCells(app.window(), "a1");
            test::chooseAction(app.window(), "setUp");
            test::clickCells(app.window(), "b2 c1");
            waitUntil([&] { return gamesOn(disk) == 2; });
            if (!button.isEmpty())
                test::clickButton(app.window(), button);
        }
        QTEST(AppRun(disk).controller().model().live().board().stones(), "stones");
        QTEST(static_cast<int>(gamesOn(disk)), "games");
    }

    void aSlowReadShowsProgressAndCanBeCancelled() {
#ifdef Q_OS_UNIX
        const test::Scratch disk;
        QCOMPARE(mkfifo(qPrintable(disk.path("slow")), 0600), 0);
        AppRun app(disk, {disk.path("slow")});
        QCOMPARE(app.waitFor<Notice>().text(), "Reading slow…");
        test::clickCells(app.window(), "a1");
        test::clickButton(app.window(), "cancelReading");
        QVERIFY(!app.visible<Notice>());
        QCOMPARE(app.played(), "a1");
#else
        QSKIP("needs a named pipe");
#endif
    }

    void aGameTooLargeToReadDoesNotHoldUpItsList() {
        struct TooLarge : GameList {
            using GameList::GameList;
            int rowCount(const QModelIndex& /*parent*/) const override { return 2; }
            QString key(int row) const override { return QString::number(row); }
            Fetch fetch(int /*row*/) const override {
                return [](const auto& /*stop*/) -> Fetch::result_type { throw std::bad_alloc(); };
            }
        };
        const Settings settings;
        const TooLarge list(settings, nullptr);
        QTRY_COMPARE(list.card(0).result, "Cannot be opened");
        QTRY_COMPARE(list.card(1).result, "Cannot be opened");
    }

    void theLibraryDescribesSearchesDeletesAndUndoes() {
        const test::Scratch disk;
        shelve(disk, "Åsa", test::gameAfter({}, "a1 b1 a2 b2 a3"));
        shelve(disk, "Bo", test::gameAfter(test::rules("renju"), "h8"));
        disk.write("data/games/later.inarow", "(;INAROW[2])");
        AppRun app(disk);
        const GameList& list = app.openLibrary(3);

        QTest::keyClicks(QApplication::focusWidget(), "3x3 asa");
        QCOMPARE(list.rowCount(), 1);
        const QDateTime saved = QFileInfo(disk.path("data/games/Åsa.inarow")).lastModified();
        QCOMPARE(list.card(0).text(), "Åsa – Moss, Tic-tac-toe · 3×3 · 3 in a row, "
                                      "Åsa won · 5 moves, 2024-02-29, Saved " +
                                          Phrases::date(saved.date().toString(Qt::ISODate)) +
                                          saved.toString(" HH:mm"));
        waitUntil(
            [&] { return !list.index(0).data(Qt::DecorationRole).value<QPixmap>().isNull(); });

        test::pressKeys("Down, Del");
        QCOMPARE(list.rowCount(), 0);
        waitUntil([&] { return gamesOn(disk) == 2; });
        test::pressKeys("Ctrl+Z, Return");
        app.waitForGame("a1 b1 a2 b2 a3");
        QCOMPARE(gamesOn(disk), 3);
    }

    void aDeletionThatFailsSaysSoAndKeepsTheRow() {
        const test::Scratch disk;
        shelve(disk, "Bo", test::gameAfter({}, "a1"));
        disk.write("data/deleted", "not a folder");
        AppRun app(disk);
        const GameList& list = app.openLibrary(1);
        test::clickButton(app.window(), "deleteGame");
        const QLabel& status = app.waitFor<QLabel>("status");
        waitUntil([&] { return status.text().startsWith("Cannot delete"); });
        QCOMPARE(list.rowCount(), 1);
    }

    void aDiskThatTakesNothingGivesALastingNoticeAndPlayGoesOn() {
        const test::Scratch disk;
        const QString obstacle = disk.write("data", "not a folder");
        AppRun app(disk);
        test::clickCells(app.window(), "a1");
        QVERIFY(app.waitFor<Notice>().text().startsWith("Changes are not being saved"));
        test::clickCells(app.window(), "b2");
        QVERIFY(app.visible<Notice>());
        QFile::remove(obstacle);
        test::clickCells(app.window(), "c3");
        waitUntil([&] { return app.visible<Notice>() == nullptr; });
        QCOMPARE(AppRun(disk).played().left(5), "a1 b2");
    }

    void noTwoEntriesOfAMenuShareALetter() {
        const test::Scratch disk;
        AppRun app(disk);
        for (const QMenu* const menu : app.window().findChildren<QMenu*>()) {
            QList<QKeySequence> taken;
            for (const QAction* const action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(action->text()));
                taken.append(key);
            }
        }
    }

    void damagedSettingsAreMentioned() {
        const test::Scratch disk;
        disk.write("config/settings.json", "{");
        QVERIFY(AppRun(disk).waitFor<Notice>().text().contains("settings.json.damaged"));
    }

    void savingAsInarowAsksNothing() {
        const test::Scratch disk;
        AppRun app(disk);
        test::clickCells(app.window(), "a1");
        app.press("Ctrl+S");
        app.answerFileDialog(disk.path("mine"));
        waitUntil([&] { return test::bannerDetail(app.window()) == "Saved as mine.inarow."; });
        QCOMPARE(disk.read("mine.inarow"), formats::write(app.record(), formats::Format::InARow));
    }

    void whatWouldBeLostIsSaidBeforeWriting() {
        const test::Scratch disk;
        AppRun app(disk, {"--size", "5", "--players", "3"});
        test::clickCells(app.window(), "a1 b2");
        app.press("Ctrl+S");
        app.answerFileDialog(disk.path("mine.psq"));
        QVERIFY(app.dialog<QMessageBox>().text().contains(".psq holds two players"));
        QVERIFY(!app.visible<QWidget>("saveAnyway"));
        test::clickButton(app.window(), "cancel");

        app.press("Ctrl+S");
        app.answerFileDialog(disk.path("mine.txt"));
        QVERIFY(app.dialog<QMessageBox>().text().contains("the board size"));
        QVERIFY(!QFile::exists(disk.path("mine.txt")));
        test::clickButton(app.window(), "saveAnyway");
        waitUntil([&] { return QFile::exists(disk.path("mine.txt")); });
        QCOMPARE(disk.read("mine.txt"), "a1 b2\n");
        QVERIFY(!QFile::exists(disk.path("mine.psq")));
    }

    void theBoardIsExportedAndCopiedWithOrWithoutNumbers() {
        const test::Scratch disk;
        AppRun app(disk);
        test::clickCells(app.window(), "a1 b2 c3 a2 c2");
        const auto exported = [&](const QString& name) {
            test::chooseAction(app.window(), "exportPicture");
            app.answerFileDialog(disk.path(name));
            waitUntil([&] { return QFile::exists(disk.path(name)); });
            return disk.read(name);
        };
        const QImage plain = QImage::fromData(exported("plain.png"), "PNG");
        QVERIFY(!plain.isNull());
        QVERIFY(!exported("plain.svg").contains(">5</text>"));
        test::chooseAction(app.window(), "copyPng");
        waitUntil([&] { return QApplication::clipboard()->image() == plain; });

        test::chooseAction(app.window(), "pictureNumbers");
        QVERIFY(QImage::fromData(exported("numbered.png")) != plain);
        const QByteArray svg = exported("numbered.svg");
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains(">5</text>") && !svg.contains("<image"));
        test::chooseAction(app.window(), "copySvg");
        waitUntil(
            [&] { return QApplication::clipboard()->mimeData()->data("image/svg+xml") == svg; });
    }

    void picturesKeepMarksAndLabels() {
        const test::Scratch disk;
        AppRun app(disk, {disk.write("game.sgf", "(;GM[4]SZ[15];B[hh]LB[aa:Key])")});
        app.waitForGame("h8");
        test::chooseAction(app.window(), "copySvg");
        waitUntil([&] { return QApplication::clipboard()->text().contains(">Key</text>"); });

        const Position huge = test::positionAfter({1000, 1000, 5}, "sf500");
        const auto marked = [&](Mark::Shape shape) {
            return BoardExport(huge, BoardStyle::Stones, false, {{test::cell("sf520"), shape}});
        };
        QVERIFY(marked(Mark::Shape::Cross).image() != marked(Mark::Shape::Circle).image());
    }

    void aHugeBoardIsCroppedToItsStonesOrElseShrunk() {
        const GameSpec huge{1000, 1000, 5};
        const BoardExport near(test::positionAfter(huge, "sf500 sh503"), BoardStyle::Stones, true);
        QVERIFY(!near.crowded());
        QVERIFY(near.svg().contains(">sh</text>") && near.svg().contains(">2</text>"));

        const BoardExport far(test::positionAfter(huge, "a1 all20"), BoardStyle::Stones, true);
        QVERIFY(far.crowded());
        QVERIFY(far.image().width() <= BoardExport::longestSide);
        QVERIFY(far.svg().contains("<image"));
    }
};

INAROW_TEST(FilesTest)
#include "files_test.moc"

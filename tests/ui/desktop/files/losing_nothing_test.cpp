#include "app/client/seat_credentials.hpp"
#include "app/server/server.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/desktop/files/app_run.hpp"
#include "ui/files/game_chooser.hpp"
#include "ui/widgets/players_dialog.hpp"

#include <QLabel>
#include <QMessageBox>

using namespace inarow;
using namespace inarow::test;

namespace {

const QByteArray firstGame = "(;GM[4]SZ[15]PB[Ann];B[hh]C[one])\n";
const QByteArray secondGame = "(;GM[4]SZ[15]PB[Bo];B[aa])\n";
const QByteArray thirdGame = "(;GM[4]SZ[15]PB[Cy];B[bb]C[three])\n";

void pickSecondGame(AppRun& app) {
    app.dialog<GameChooser>();
    pressKeys("Down, Return");
    app.waitForGame("a15");
}

void saveAs(AppRun& app, const QString& path) {
    app.press("Ctrl+S");
    app.answerFileDialog(path);
}

void answer(AppRun& app, const QString& button) {
    clickButton(app.dialog<QMessageBox>(), button);
}

QString movesIn(const QString& path) {
    return formats::movesAsText(std::get<formats::LoadedGame>(formats::readFile(path)).record);
}

} // namespace

class LosingNothingTest : public QObject {
    Q_OBJECT

private slots:
    void aGameGoesBackInItsPlaceAsOftenAsItIsSaved() {
        const Scratch disk;
        const QString path = disk.write("games.sgf", firstGame + secondGame + thirdGame);
        AppRun app(disk, {path});
        pickSecondGame(app);
        for (const char* const comment : {"bold", "rash"}) {
            app.controller().model().setNotes(NodeId::Root, {.comment = comment});
            saveAs(app, path);
            QVERIFY(app.dialog<QMessageBox>().text().startsWith("games.sgf holds 3 games."));
            answer(app, "writeBack");
            waitUntil([&] { return disk.read("games.sgf").contains(comment); });
            waitUntil([&] { return bannerDetail(app.window()) == "Saved as games.sgf."; });
            QVERIFY(disk.read("games.sgf").startsWith(firstGame));
            QVERIFY(disk.read("games.sgf").endsWith(thirdGame));
            QCOMPARE(formats::gamesAt(path).value().count(), 3);
            app.controller().model().view(NodeId::Root);
        }
    }

    void aGameThatUndoBringsBackStillKnowsItsFile() {
        const Scratch disk;
        const QString path = disk.write("games.sgf", firstGame + secondGame + thirdGame);
        AppRun app(disk, {path});
        pickSecondGame(app);
        const QString title = app.window().windowTitle();
        QVERIFY(title.contains("games.sgf"));
        app.controller().start({});
        QVERIFY(app.window().windowTitle() != title);
        chooseAction(app.window(), "undo");
        QCOMPARE(app.window().windowTitle(), title);
        saveAs(app, path);
        app.dialog<QMessageBox>();
        QVERIFY(app.visible<QWidget>("writeBack"));
    }

    void aGameWithNoPlaceInTheFileIsOfferedAnotherName_data() {
        QTest::addColumn<bool>("reordered");
        QTest::newRow("the file has changed") << true;
        QTest::newRow("another game is on the board") << false;
    }
    void aGameWithNoPlaceInTheFileIsOfferedAnotherName() {
        QFETCH(bool, reordered);
        const Scratch disk;
        const QString path = disk.write("games.sgf", firstGame + secondGame + thirdGame);
        AppRun app(disk, {path});
        pickSecondGame(app);
        if (reordered)
            disk.write("games.sgf", secondGame + firstGame + thirdGame);
        else
            app.controller().start({});
        const QByteArray before = disk.read("games.sgf");
        saveAs(app, path);
        app.dialog<QMessageBox>();
        QVERIFY(!app.visible<QWidget>("writeBack"));
        answer(app, "anotherName");
        app.answerFileDialog(disk.path("mine.inarow"));
        waitUntil([&] { return QFile::exists(disk.path("mine.inarow")); });
        QCOMPARE(disk.read("games.sgf"), before);
    }

    void theNameWithItsExtensionIsAskedAbout_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("name");
        QTest::newRow("a game") << "saveAs"
                                << "mine.inarow";
        QTest::newRow("a picture") << "exportPicture"
                                   << "mine.png";
    }
    void theNameWithItsExtensionIsAskedAbout() {
        QFETCH(QString, action);
        QFETCH(QString, name);
        const Scratch disk;
        disk.write(name, "old");
        AppRun app(disk);
        for (const char* const button : {"cancel", "replaceFile"}) {
            chooseAction(app.window(), action);
            app.answerFileDialog(disk.path("mine"));
            QCOMPARE(app.dialog<QMessageBox>().text(), name + " already exists.");
            QCOMPARE(disk.read(name), "old");
            answer(app, button);
        }
        waitUntil([&] { return disk.read(name) != "old"; });
    }

    void quittingAsksNothingWhenAllCanBeSaved() {
        const Scratch disk;
        AppRun app(disk);
        clickCells(app.window(), "a1");
        app.press("Ctrl+Q");
        waitUntil([&] { return !app.window().isVisible(); });
        QCOMPARE(AppRun(disk).played(), "a1");
    }

    void quittingWhileSavesFailAsks() {
        const Scratch disk;
        disk.write("data", "not a folder");
        AppRun app(disk);
        clickCells(app.window(), "a1");
        app.press("Ctrl+Q");
        answer(app, "cancel");
        app.press("Ctrl+Q");
        answer(app, "saveElsewhere");
        app.dialog<QFileDialog>().reject();
        QVERIFY(app.window().isVisible());
        app.press("Ctrl+Q");
        answer(app, "leaveUnsaved");
        QVERIFY(!app.window().isVisible());
    }

    void leavingAsksAndQuittingOffersEveryGameThatWasNotSaved() {
        const Scratch disk;
        disk.write("data", "not a folder");
        AppRun app(disk);
        clickCells(app.window(), "a1");
        app.flush();
        for (const char* const action : {"playComputer", "rematch"}) {
            chooseAction(app.window(), action);
            answer(app, "cancel");
            QCOMPARE(app.played(), "a1");
        }
        app.controller().start({});
        clickCells(app.window(), "b2");

        app.press("Ctrl+Q");
        QVERIFY(app.dialog<QMessageBox>().text().contains("2 games"));
        answer(app, "saveElsewhere");
        app.answerFileDialog(disk.path("later.inarow"));
        app.answerFileDialog(disk.path("earlier.inarow"));
        waitUntil([&] { return !app.window().isVisible(); });
        QCOMPARE(movesIn(disk.path("later.inarow")), "b2");
        QCOMPARE(movesIn(disk.path("earlier.inarow")), "a1");
    }

    void aGameThatWasSavedElsewhereIsNotAskedAbout() {
        const Scratch disk;
        disk.write("data", "not a folder");
        AppRun app(disk);
        clickCells(app.window(), "a1");
        saveAs(app, disk.path("mine.inarow"));
        waitUntil([&] { return bannerDetail(app.window()) == "Saved as mine.inarow."; });
        QVERIFY(app.window().close());
    }

    void anEmptyLockFileKeepsNobodyFromASeatOrAServerFromStarting() {
        const Scratch disk;
        QString folder;
        {
            const net::SeatCredentials pass = net::SeatCredentials::issue(
                disk.path("online"), {QUrl("ws://127.0.0.1:1"), QString(16, '0'), QString(32, '0')},
                "Ann");
            QVERIFY(pass.save());
            folder = pass.folder;
        }
        disk.write(folder + "/pass.lock", "");
        disk.write(folder + "/server.lock", "");
        QVERIFY(net::SeatCredentials::find(disk.path("online"),
                                           [](const net::SeatCredentials&) { return true; }));
        QVERIFY(!net::Server({.folder = folder}).start());
    }

    void aHugeNameIsShownShortAndKeptWhole() {
        const Scratch disk;
        const QByteArray name(1 << 20, 'x');
        AppRun app(disk, {disk.write("game.sgf", "(;GM[4]SZ[15]PW[" + name + "];B[hh])")});
        app.waitForGame("h8");
        for (const QLabel* const label : app.window().findChildren<QLabel*>())
            QVERIFY(label->text().size() < 1000);
        chooseAction(app.window(), "players");
        app.dialog<PlayersDialog>().accept();
        QVERIFY(app.record().participants.at(1).name == name.toStdString());
    }
};

INAROW_TEST(LosingNothingTest)
#include "losing_nothing_test.moc"

#include "app/client/seat_credentials.hpp"
#include "app/server/server.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/desktop/files/visit.hpp"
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

void pickSecondGame(Visit& visit) {
    visit.dialog<GameChooser>();
    pressKeys("Down, Return");
    visit.waitForGame("a15");
}

void saveAs(Visit& visit, const QString& path) {
    visit.press("Ctrl+S");
    visit.answerFileDialog(path);
}

void answer(Visit& visit, const QString& button) {
    clickButton(visit.dialog<QMessageBox>(), button);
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
        Visit visit(disk, {path});
        pickSecondGame(visit);
        for (const char* const comment : {"bold", "rash"}) {
            visit.controller().model().setNotes(NodeId::Root, {.comment = comment});
            saveAs(visit, path);
            QVERIFY(visit.dialog<QMessageBox>().text().startsWith("games.sgf holds 3 games."));
            answer(visit, "writeBack");
            waitUntil([&] { return disk.read("games.sgf").contains(comment); });
            waitUntil([&] { return bannerDetail(visit.window()) == "Saved as games.sgf."; });
            QVERIFY(disk.read("games.sgf").startsWith(firstGame));
            QVERIFY(disk.read("games.sgf").endsWith(thirdGame));
            QCOMPARE(formats::gamesIn(path), 3);
            visit.controller().model().view(NodeId::Root);
        }
    }

    void aGameThatUndoBringsBackStillKnowsItsFile() {
        const Scratch disk;
        const QString path = disk.write("games.sgf", firstGame + secondGame + thirdGame);
        Visit visit(disk, {path});
        pickSecondGame(visit);
        const QString title = visit.window().windowTitle();
        QVERIFY(title.contains("games.sgf"));
        visit.controller().start({});
        QVERIFY(visit.window().windowTitle() != title);
        chooseAction(visit.window(), "undo");
        QCOMPARE(visit.window().windowTitle(), title);
        saveAs(visit, path);
        visit.dialog<QMessageBox>();
        QVERIFY(visit.visible<QWidget>("writeBack"));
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
        Visit visit(disk, {path});
        pickSecondGame(visit);
        if (reordered)
            disk.write("games.sgf", secondGame + firstGame + thirdGame);
        else
            visit.controller().start({});
        const QByteArray before = disk.read("games.sgf");
        saveAs(visit, path);
        visit.dialog<QMessageBox>();
        QVERIFY(!visit.visible<QWidget>("writeBack"));
        answer(visit, "anotherName");
        visit.answerFileDialog(disk.path("mine.inarow"));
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
        Visit visit(disk);
        for (const char* const button : {"cancel", "replaceFile"}) {
            chooseAction(visit.window(), action);
            visit.answerFileDialog(disk.path("mine"));
            QCOMPARE(visit.dialog<QMessageBox>().text(), name + " already exists.");
            QCOMPARE(disk.read(name), "old");
            answer(visit, button);
        }
        waitUntil([&] { return disk.read(name) != "old"; });
    }

    void quittingAsksNothingWhenAllCanBeSaved() {
        const Scratch disk;
        Visit visit(disk);
        clickCells(visit.window(), "a1");
        visit.press("Ctrl+Q");
        waitUntil([&] { return !visit.window().isVisible(); });
        QCOMPARE(Visit(disk).played(), "a1");
    }

    void quittingWhileSavesFailAsks() {
        const Scratch disk;
        disk.write("data", "not a folder");
        Visit visit(disk);
        clickCells(visit.window(), "a1");
        visit.press("Ctrl+Q");
        answer(visit, "cancel");
        visit.press("Ctrl+Q");
        answer(visit, "saveElsewhere");
        visit.dialog<QFileDialog>().reject();
        QVERIFY(visit.window().isVisible());
        visit.press("Ctrl+Q");
        answer(visit, "leaveUnsaved");
        QVERIFY(!visit.window().isVisible());
    }

    void leavingAsksAndQuittingOffersEveryGameThatWasNotSaved() {
        const Scratch disk;
        disk.write("data", "not a folder");
        Visit visit(disk);
        clickCells(visit.window(), "a1");
        visit.flush();
        for (const char* const action : {"playComputer", "rematch"}) {
            chooseAction(visit.window(), action);
            answer(visit, "cancel");
            QCOMPARE(visit.played(), "a1");
        }
        visit.controller().start({});
        clickCells(visit.window(), "b2");

        visit.press("Ctrl+Q");
        QVERIFY(visit.dialog<QMessageBox>().text().contains("2 games"));
        answer(visit, "saveElsewhere");
        visit.answerFileDialog(disk.path("later.inarow"));
        visit.answerFileDialog(disk.path("earlier.inarow"));
        waitUntil([&] { return !visit.window().isVisible(); });
        QCOMPARE(movesIn(disk.path("later.inarow")), "b2");
        QCOMPARE(movesIn(disk.path("earlier.inarow")), "a1");
    }

    void aGameThatWasSavedElsewhereIsNotAskedAbout() {
        const Scratch disk;
        disk.write("data", "not a folder");
        Visit visit(disk);
        clickCells(visit.window(), "a1");
        saveAs(visit, disk.path("mine.inarow"));
        waitUntil([&] { return bannerDetail(visit.window()) == "Saved as mine.inarow."; });
        QVERIFY(visit.window().close());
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
        Visit visit(disk, {disk.write("game.sgf", "(;GM[4]SZ[15]PW[" + name + "];B[hh])")});
        visit.waitForGame("h8");
        for (const QLabel* const label : visit.window().findChildren<QLabel*>())
            QVERIFY(label->text().size() < 1000);
        chooseAction(visit.window(), "players");
        visit.dialog<PlayersDialog>().accept();
        QVERIFY(visit.record().participants.at(1).name == name.toStdString());
    }
};

INAROW_TEST(LosingNothingTest)
#include "losing_nothing_test.moc"

#include "app/formats/writing.hpp"
#include "app/model/settings.hpp"
#include "app/storage/game_opener.hpp"
#include "app/storage/resume_point.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

using namespace inarow;
using namespace std::chrono_literals;

namespace {

/// One run of the program, without its window.
struct Sitting {
    explicit Sitting(const test::Scratch& disk)
        : autosave(controller, GameLibrary(disk.path("data")), queue) {
        QObject::connect(&opener, &GameOpener::opened,
                         [this](const GameSource& /*source*/, const QStringList& warnings) {
                             said = warnings.join("; ");
                         });
        QObject::connect(&opener, &GameOpener::failed,
                         [this](const GameSource& /*source*/, const formats::ReadError& error) {
                             said = error.message;
                         });
        opener.reopenLast({});
    }

    Sitting& play(const QString& moves) {
        for (const QString& name : moves.split(' '))
            controller.submit(parseMove(name.toStdString()).value());
        return *this;
    }
    Sitting& start(Record record) {
        controller.start(std::move(record));
        return *this;
    }
    Sitting& open(const GameSource& source) {
        opener.open(source);
        return finishReading();
    }
    Sitting& finishReading() {
        if (!QTest::qWaitFor([this] { return !opener.busy(); }, 60'000))
            throw std::runtime_error("the reading never ended");
        return *this;
    }
    void settle() { autosave.flush().wait(); }
    QString played() const { return test::movesTo(model.tree(), model.game().head()); }

    Milliseconds now{};
    QString said;
    SaveQueue queue;
    GameModel model;
    GameController controller{model, {}, [this] { return now; }};
    Autosave autosave;
    GameOpener opener{autosave};
};

GameLibrary libraryOn(const test::Scratch& disk) {
    return GameLibrary(disk.path("data"));
}

Record recordAt(const QString& path) {
    return std::get<formats::LoadedGame>(formats::readFile(path)).record;
}

/// The moves of each game in the library, sorted.
QString shelf(const test::Scratch& disk) {
    QStringList games;
    for (const GameLibrary::Entry& entry : libraryOn(disk).list())
        games.append('[' + formats::movesAsText(recordAt(entry.path)) + ']');
    games.sort();
    return games.join("");
}

QString lastPath(const test::Scratch& disk) {
    return ResumePoint::read(libraryOn(disk)).path;
}

Record timedGame() {
    return {.clock = {TimeControl::Kind::Total, 60s}};
}

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void openingTheTimedGameInPlayDoesNotCopyIt() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.start({.clock = {TimeControl::Kind::Total, 5min}}).play("a1").settle();
        sitting.opener.open({.path = ResumePoint::read(libraryOn(disk)).path});
        sitting.now += 1s;
        sitting.finishReading().play("b2").settle();
        QCOMPARE(QDir(disk.path("data/games")).entryList({"*.inarow"}).size(), 1);
    }

    void everyChangeIsSavedUnasked() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.play("a1 b2");
        QTRY_COMPARE_WITH_TIMEOUT(shelf(disk), "[a1 b2]", 60'000);
        sitting.controller.undo();
        QTRY_COMPARE_WITH_TIMEOUT(shelf(disk), "[a1]", 60'000);
        const Notes notes{.comment = "Bold", .properties = {{"GRADE", {"good"}}}};
        sitting.model.setNotes(NodeId::Root, notes);
        QTRY_VERIFY_WITH_TIMEOUT(recordAt(lastPath(disk)).tree.notes(NodeId::Root) == notes,
                                 60'000);
    }

    void itReopensWhereItWasAndGoesOnInTheSameFile() {
        const test::Scratch disk;
        {
            Sitting sitting(disk);
            sitting.play("a1 b2 c3");
            const NodeId oldLine = sitting.model.game().head();
            sitting.controller.continueFrom(sitting.model.line()[1]);
            sitting.play("a2");
            sitting.model.view(oldLine);
        }
        {
            Sitting sitting(disk);
            QCOMPARE(sitting.played(), "a1 a2");
            QCOMPARE(test::movesTo(sitting.model.tree(), sitting.model.viewedNode()), "a1 b2 c3");
            sitting.model.view(sitting.model.game().head());
            sitting.play("b1");
        }
        QCOMPARE(shelf(disk), "[a1 a2 b1]");
        QCOMPARE(QDir(libraryOn(disk).gamesFolder()).entryList(QDir::Files).size(), 1);
    }

    void aNewGameKeepsTheOldOne() {
        const test::Scratch disk;
        Sitting(disk).play("a1").start({.spec = test::rules("renju")}).play("h8").start({});
        QCOMPARE(shelf(disk), "[a1][h8]");
        QCOMPARE(Sitting(disk).played(), "");
    }

    void anEmptyGameStaysOutOfTheLibraryYetReopens() {
        const test::Scratch disk;
        const Record empty{
            .spec = test::rules("gravity"),
            .participants = {Participant{"Ann"}, Participant{"Pebble", engineLevel}}};
        Sitting(disk).start(empty);
        QCOMPARE(shelf(disk), "");
        const Sitting next(disk);
        QCOMPARE(next.model.record().spec, empty.spec);
        QVERIFY(next.model.record().participants == empty.participants);
    }

    void aSetUpPositionIsAGame() {
        const test::Scratch disk;
        Sitting(disk).start({.setup = test::setupOf("a1", "b2")});
        QCOMPARE(shelf(disk), "[]");
    }

    void aRunningClockReopensPausedWithItsTime() {
        const test::Scratch disk;
        {
            Sitting sitting(disk);
            sitting.start(timedGame()).play("a1").settle();
            sitting.now += 700ms;
        }
        Sitting next(disk);
        next.now += 10s;
        QVERIFY(next.controller.paused());
        QCOMPARE(next.controller.clock().remaining(Seat::Second).count(), 59'300);
    }

    void aLongThinkIsSavedAsItGoes() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.start(timedGame()).play("a1").settle();
        sitting.now += 5s;
        sitting.controller.clock().poll();
        QTRY_COMPARE_WITH_TIMEOUT(recordAt(lastPath(disk)).thinking.count(), 5000, 60'000);
    }

    void twoWindowsOnOneGameKeepBothContinuations_data() {
        QTest::addColumn<bool>("firstHasQuit");
        QTest::newRow("both open") << false;
        QTest::newRow("the first has quit") << true;
    }
    void twoWindowsOnOneGameKeepBothContinuations() {
        QFETCH(bool, firstHasQuit);
        const test::Scratch disk;
        Sitting(disk).play("a1");
        std::optional<Sitting> first(disk);
        Sitting second(disk);
        first->play("b1").settle();
        if (firstHasQuit)
            first.reset();
        second.play("c1").settle();
        QCOMPARE(shelf(disk), "[a1 b1][a1 c1]");
    }

    void whatAnotherProgramWritesOverTheOpenGameIsKept() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.play("a1").settle();
        QVERIFY(!formats::writeFile(lastPath(disk), test::gameAfter({}, "c3 c2 c1").record(),
                                    formats::Format::InARow));
        sitting.play("b2").settle();
        sitting.play("b1").settle();
        QCOMPARE(shelf(disk), "[a1 b2 b1][c3 c2 c1]");
    }

    void aCommentOnAnEmptyBoardOutlastsTheNextGame() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.model.setNotes(NodeId::Root, {.comment = "Try the corner"});
        sitting.start({}).settle();
        QCOMPARE(shelf(disk), "[]");
    }

    void theBinKeepsTwoGamesOfOneName() {
        const test::Scratch disk;
        for (const char* const text : {"one", "two"})
            QVERIFY(!libraryOn(disk).remove(disk.write("data/games/mine.inarow", text)));
        QCOMPARE(QDir(disk.path("data/deleted")).entryList({"*.inarow"}).size(), 2);
        QCOMPARE(disk.read("data/deleted/mine.inarow"), "two");
    }

    void aLockThatNobodyHoldsBlocksNothing_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("from another machine") << QByteArray("1\ninarow\nelsewhere\n");
        QTest::newRow("a live process")
            << QByteArray::number(QCoreApplication::applicationPid()) + '\n' +
                   QFileInfo(QCoreApplication::applicationFilePath()).fileName().toUtf8() + '\n' +
                   QSysInfo::machineHostName().toUtf8() + '\n';
    }
    void aLockThatNobodyHoldsBlocksNothing() {
        QFETCH(QByteArray, contents);
        const test::Scratch disk;
        Sitting(disk).play("a1");
        disk.write("data/games/" + QFileInfo(lastPath(disk)).fileName() + ".lock", contents);
        Sitting(disk).play("b2");
        QCOMPARE(shelf(disk), "[a1 b2]");
    }

    void aSecondWindowNeverTakesAGameThatTheFirstIsPlaying() {
        const test::Scratch disk;
        Sitting first(disk);
        first.play("a1").settle();
        Sitting(disk).play("c1");
        first.play("b1").settle();
        QCOMPARE(shelf(disk), "[a1 b1][a1 c1]");
    }

    void aWindowThatOnlyLooksAddsNothing() {
        const test::Scratch disk;
        Sitting first(disk);
        first.start(timedGame()).play("a1 b1").settle();
        Sitting(disk).model.viewIndex(1);
        QCOMPARE(shelf(disk), "[a1 b1]");
    }

    void gamesPlayedWhileTheFolderIsBlockedAreSavedLater() {
        const test::Scratch disk;
        const QString obstacle = disk.write("data", "not a folder");
        Sitting sitting(disk);
        sitting.play("a1").start({}).play("b2 c3").settle();
        QTRY_VERIFY(sitting.queue.lastError());
        QFile::remove(obstacle);
        sitting.queue.retry();
        QTRY_VERIFY_WITH_TIMEOUT(!sitting.queue.lastError(), 60'000);
        QCOMPARE(shelf(disk), "[a1][b2 c3]");
        QCOMPARE(Sitting(disk).played(), "b2 c3");
    }

    void aFullDiskLeavesTheLastSaveWhole() {
#ifdef Q_OS_UNIX
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.play("a1").settle();
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            const rlimit cramped{40, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &cramped);
            sitting.play("b2").settle();
        }
        QCoreApplication::processEvents();
        QVERIFY(sitting.queue.lastError());
        QCOMPARE(shelf(disk), "[a1]");
        QTRY_VERIFY_WITH_TIMEOUT(!sitting.queue.lastError(), 60'000); // The timer's own retry.
        QCOMPARE(shelf(disk), "[a1 b2]");
#else
        QSKIP("needs a limit on the size of files");
#endif
    }

    void aDamagedSaveIsSetAside_data() {
        QTest::addColumn<QByteArray>("cutAt");
        QTest::addColumn<QString>("rescued");
        QTest::newRow("empty") << QByteArray("(") << "";
        QTest::newRow("cut in the first word") << QByteArray("ROW") << "";
        QTest::newRow("cut in the header") << QByteArray("WIN") << "";
        QTest::newRow("cut among the moves") << QByteArray(";M[c3]") << "a1 b2";
    }
    void aDamagedSaveIsSetAside() {
        QFETCH(QByteArray, cutAt);
        QFETCH(QString, rescued);
        const test::Scratch disk;
        Sitting(disk).play("a1 b2 c3");
        const QString path = lastPath(disk);
        const QByteArray damaged = disk.read(path).left(disk.read(path).indexOf(cutAt));
        disk.write(path, damaged);
        {
            Sitting sitting(disk);
            QCOMPARE(sitting.played(), rescued);
            QVERIFY2(sitting.said.contains(".inarow.damaged"), qPrintable(sitting.said));
            sitting.play("a3");
        }
        QCOMPARE(disk.read(path + ".damaged"), damaged);
        QCOMPARE(shelf(disk), '[' + (rescued + " a3").trimmed() + ']');
    }

    void aDamagedGameStaysInTheLibraryUnlessItsReadingIsTaken() {
        const test::Scratch disk;
        Sitting(disk).play("a1 b2 c3").start({});
        const QString path = libraryOn(disk).list().at(0).path;
        disk.write(path, disk.read(path).replace("M[c3]", "M[a1]"));
        // All that a cancelled reading can have done.
        QCOMPARE(GameSource{.path = path}.read(libraryOn(disk)).aside, path + ".damaged");
        QVERIFY(QFile::exists(path));

        Sitting sitting(disk);
        sitting.open({.path = path}).settle();
        QVERIFY(sitting.said.contains(".inarow.damaged"));
        QVERIFY(!QFile::exists(path) && QFile::exists(path + ".damaged"));
    }

    void aResumePointOfVersion1IsReadAndWrittenAlike() {
        const test::Scratch disk;
        const QString sample = INAROW_SOURCE_DIR "/tests/fixtures/home-v1";
        const ResumePoint point = ResumePoint::read(GameLibrary(sample));
        QCOMPARE(formats::movesAsText(recordAt(point.path)), "d11 g9 h11");
        QCOMPARE(point.view, 2);
        QCOMPARE(point.write(libraryOn(disk)), std::nullopt);
        QCOMPARE(disk.read("data/bookmark.json"), disk.read(sample + "/bookmark.json"));
    }

    void aDamagedResumePointCostsNoGame() {
        const test::Scratch disk;
        Sitting(disk).play("a1");
        disk.write("data/bookmark.json", "{\"ga");
        Sitting(disk).play("b2");
        QCOMPARE(shelf(disk), "[a1][b2]");
        QCOMPARE(disk.read("data/bookmark.json.damaged"), "{\"ga");
    }

    void aSaveFromANewerVersionIsNeverOverwritten_data() {
        QTest::addColumn<bool>("filed");
        QTest::newRow("in the library") << true;
        QTest::newRow("unfiled") << false;
    }
    void aSaveFromANewerVersionIsNeverOverwritten() {
        QFETCH(bool, filed);
        const test::Scratch disk;
        filed ? Sitting(disk).play("a1").settle() : Sitting(disk).start({}).settle();
        const QString path = lastPath(disk);
        const QByteArray newer = disk.read(path).replace("INAROW[1]", "INAROW[2]");
        disk.write(path, newer);
        Sitting sitting(disk);
        QVERIFY(sitting.said.contains("newer version"));
        sitting.play("b2").start({}).settle();
        QCOMPARE(disk.read(filed ? path : path + ".damaged"), newer);
    }

    void someonesFileIsNeverChangedAndJoinsTheLibraryOnlyWhenPlayedOn() {
        const test::Scratch disk;
        const QByteArray theirs =
            formats::write(test::gameAfter({}, "a1 b2").record(), formats::Format::InARow);
        Sitting(disk).open({.path = disk.write("theirs.inarow", theirs)}).model.viewIndex(1);
        QCOMPARE(shelf(disk), "");
        {
            Sitting sitting(disk);
            QCOMPARE(sitting.played(), "a1 b2");
            sitting.play("c3");
        }
        QCOMPARE(shelf(disk), "[a1 b2]");
        QCOMPARE(recordAt(lastPath(disk)).tree.size(), 4U);
        QCOMPARE(disk.read("theirs.inarow"), theirs);
    }

    void someonesDamagedFileStaysWhereItIs() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.play("a1").open({.path = disk.write("theirs.inarow", "(;INAROW[1]SZ[")});
        QVERIFY(!sitting.said.isEmpty());
        QCOMPARE(sitting.played(), "a1");
        QCOMPARE(disk.read("theirs.inarow"), "(;INAROW[1]SZ[");
    }

    void aPastedGameIsKeptAndTakesTheLikelyRulesIfItFitsThem() {
        const test::Scratch disk;
        Sitting sitting(disk);
        const GameSpec likely{4, 4, 3, 3};
        sitting.open({.kind = GameSource::Kind::Text, .text = "a1 b2", .likely = likely});
        QCOMPARE(sitting.model.record().spec, likely);
        sitting.open({.kind = GameSource::Kind::Text, .text = "a1 h8", .likely = likely}).settle();
        QCOMPARE(sitting.model.record().spec, test::rules("freestyle"));
        QCOMPARE(shelf(disk), "[a1 b2][a1 h8]");
    }

    void aPastedListThatTellsItsGameKeepsIt() {
        const test::Scratch disk;
        const auto paste = [&](const char* text, const char* likely) {
            Sitting sitting(disk);
            sitting
                .open({.kind = GameSource::Kind::Text, .text = text, .likely = test::rules(likely)})
                .settle();
            return sitting.model.record().spec;
        };
        QCOMPARE(paste("4455", "gravity"), test::rules("gravity"));
        QCOMPARE(paste("1. j10 2. i9 k9", "freestyle"), test::rules("connect6"));
        QCOMPARE(paste("[GameType \"60,15\"]\n1. h8", "freestyle"), test::rules("standard"));
        QCOMPARE(paste("X..\n.O.\n...", "freestyle"), test::rules("tictactoe"));
    }

    void aGameJustLeftOpensFromTheLibraryWithItsLastMove() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.play("a1").settle();
        const QString path = lastPath(disk);
        sitting.play("b2").start({}).open({.path = path}).play("c3").settle();
        QCOMPARE(shelf(disk), "[a1 b2 c3]");
    }

    void startUpDoesNotWaitForALargeGame() {
        const test::Scratch disk;
        Sitting(disk).play("a1").model.setNotes(NodeId::Root, {std::string(100'000, 'x')});
        QCOMPARE(Sitting(disk).played(), ""); // And quitting before it has come loses nothing.
        QCOMPARE(Sitting(disk).finishReading().played(), "a1");
        QCOMPARE(Sitting(disk).play("b2").finishReading().played(), "b2");
        QCOMPARE(shelf(disk), "[a1][b2]");
    }

    void aSilentPipeCanBeGivenUp() {
#ifdef Q_OS_UNIX
        const test::Scratch disk;
        const GameSource source{.path = disk.path("pipe")};
        QCOMPARE(mkfifo(qPrintable(source.path), 0600), 0);
        const std::stop_source stop;
        stop.request_stop();
        const GameSource::Outcome outcome = source.read(libraryOn(disk), stop.get_token()).outcome;
        QCOMPARE(std::get<formats::ReadError>(outcome).kind, formats::ReadError::Kind::Cancelled);
#else
        QSKIP("needs a named pipe");
#endif
    }

    void theBinKeepsAGameForThirtyDays() {
        const test::Scratch disk;
        Sitting(disk).play("a1");
        const GameLibrary library = libraryOn(disk);
        const QString path = lastPath(disk);
        for (const int days : {29, 31}) {
            QVERIFY(!library.remove(path));
            QCOMPARE(shelf(disk), "");
            library.sweepBin(QDateTime::currentDateTime().addDays(days));
            QCOMPARE(library.restore(path).has_value(), days > 30);
            QCOMPARE(shelf(disk), days > 30 ? "" : "[a1]");
        }
        QVERIFY(QDir(disk.path("data/deleted")).isEmpty());
    }

    void theBinCountsFromTheDeletionAndNotFromTheLastMove() {
        const test::Scratch disk;
        const GameLibrary library = libraryOn(disk);
        const QDateTime now = QDateTime::currentDateTime();
        const QString path = disk.write("data/games/old.inarow", "old");
        {
            QFile file(path);
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(now.addYears(-1), QFile::FileModificationTime));
        }
        QVERIFY(!library.remove(path));
        library.sweepBin(now.addDays(29));
        QVERIFY(!library.restore(path));
        QCOMPARE(library.list().front().changed.date().year(),
                 now.addYears(-1).toUTC().date().year());
    }

    void aGameOfUnknownAgeInTheBinCountsFromWhenItIsFound() {
        const test::Scratch disk;
        const QString path = disk.write("data/deleted/found.inarow", "found");
        for (const bool kept : {true, false}) {
            libraryOn(disk).sweepBin(QDateTime::currentDateTime().addDays(31));
            QCOMPARE(QFile::exists(path), kept);
        }
    }

    // That signal is all the notice that Windows gives when it shuts down.
    void theGameIsOnDiskOnceQuittingIsAnnounced() {
        const test::Scratch disk;
        Sitting sitting(disk);
        sitting.play("a1");
        QVERIFY(QMetaObject::invokeMethod(qApp, "aboutToQuit"));
        QCOMPARE(shelf(disk), "[a1]");
    }
};

INAROW_TEST(AutosaveTest)
#include "autosave_test.moc"

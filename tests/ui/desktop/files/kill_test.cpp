#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "app/storage/resume_point.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

#include <QElapsedTimer>
#include <QProcess>

using namespace inarow;

namespace {

constexpr int patienceMs = 120'000;

/// The real program, in a home of its own.
class RealProgram : public QProcess {
public:
    RealProgram(const test::Scratch& home, const QStringList& arguments, bool withTypist = true) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path("data"));
        environment.insert("XDG_CONFIG_HOME", home.path("config"));
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("QT_PLUGIN_PATH", INAROW_PLUGINS);
        if (withTypist)
            environment.insert("QT_QPA_GENERIC_PLUGINS", "typist");
        setProcessEnvironment(environment);
        start(INAROW_PROGRAM, arguments);
        if (withTypist)
            hear("ready");
    }
    ~RealProgram() override {
        kill();
        waitForFinished();
    }

    void type(const QString& move) {
        write(move.toUtf8() + '\n');
        hear("typed");
    }

    bool endsCleanlyOnSigterm() {
        terminate();
        return waitForFinished(patienceMs) && exitStatus() == NormalExit && exitCode() == 0;
    }

private:
    void hear(const QByteArray& word) {
        while (!canReadLine() && waitForReadyRead(patienceMs)) {
        }
        if (readLine().trimmed() != word)
            throw std::runtime_error("the program stopped: " +
                                     readAllStandardError().toStdString());
    }
};

GameLibrary libraryIn(const test::Scratch& home) {
    return GameLibrary(home.path("data/inarow"));
}

/// The game that the next start will open. It must be whole.
Record lastGame(const test::Scratch& home) {
    const QString path = ResumePoint::read(libraryIn(home)).path;
    if (path.isEmpty())
        return {};
    const auto loaded = std::get<formats::LoadedGame>(formats::readFile(path));
    if (!loaded.warnings.isEmpty())
        throw std::runtime_error(loaded.warnings.first().toStdString());
    return loaded.record;
}

QStringList savedMoves(const test::Scratch& home) {
    return formats::movesAsText(lastGame(home)).split(' ', Qt::SkipEmptyParts);
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    /// Plays on from the saved game, kills the program, and returns the age in milliseconds of the
    /// oldest move that is missing.
    static qint64 playAndKill(const test::Scratch& home, test::Dice& dice, bool awaitOneSave) {
        constexpr int side = 40;
        QStringList moves = savedMoves(home);
        const qsizetype before = moves.size();
        std::vector<qint64> playedAt;
        QElapsedTimer clock;
        clock.start();

        RealProgram program(home, before == 0 ? QStringList{"--size=40", "--k=40"} : QStringList());
        const int count = dice.between(2, 12);
        for (int move = 0; move < count; ++move) {
            const auto index = static_cast<int>(moves.size());
            moves.append(QString::fromStdString(cellName({index % side, index / side})));
            playedAt.push_back(clock.elapsed());
            program.type(moves.last());
            if (awaitOneSave && move == 0 &&
                !QTest::qWaitFor([&] { return savedMoves(home) == moves; }, patienceMs))
                throw std::runtime_error("the move was never saved");
            QTest::qSleep(dice.between(1, 60)); // The random moment; nothing waits on it.
        }
        program.kill();
        const qint64 killedAt = clock.elapsed();
        program.waitForFinished(patienceMs);

        const QStringList saved = savedMoves(home);
        if (saved.size() < before + int{awaitOneSave} || saved != moves.mid(0, saved.size()))
            throw std::runtime_error("the saved game is wrong: " + saved.join(' ').toStdString());
        return saved == moves ? 0 : killedAt - playedAt.at(saved.size() - before);
    }

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("only on Linux can the program be given other folders");
#endif
    }

    // A busy machine may hold up any save, so the usual run asks only that one move of each round
    // is saved in the end. INAROW_KILLS=200 waits for none, and holds each to the time limit.
    void aKilledProgramGoesOnWithItsGame() {
        const int measured = qEnvironmentVariableIntValue("INAROW_KILLS");
        constexpr int killsPerGame = 10;
        test::Dice dice(1);
        std::optional<test::Scratch> home;
        qint64 oldestMissing = 0;
        for (int kill = 0; kill < (measured > 0 ? measured : 4); ++kill) {
            if (kill % killsPerGame == 0)
                home.emplace();
            oldestMissing = std::max(oldestMissing, playAndKill(*home, dice, measured == 0));
        }
        if (measured == 0) {
            QCOMPARE(libraryIn(*home).list().size(), 1);
        } else {
            qInfo("the oldest missing move was %lld ms old", oldestMissing);
            QVERIFY(oldestMissing <= 200);
        }
    }

    void sigtermSavesEverything() {
        const test::Scratch home;
        RealProgram program(home, {});
        program.type("b2");
        QVERIFY(program.endsCleanlyOnSigterm());
        QCOMPARE(savedMoves(home), QStringList{"b2"});
        QVERIFY(home.read("config/inarow/settings.json").contains("windowGeometry"));
    }

    void standardInputIsReadWithTheGameOptions() {
        const test::Scratch home;
        RealProgram program(home, {"-", "--size", "9", "--k", "4"}, false);
        program.write("1. e5 d4\n");
        program.closeWriteChannel();
        QTRY_COMPARE_WITH_TIMEOUT(savedMoves(home).join(' '), "e5 d4", patienceMs);
        QVERIFY(lastGame(home).spec == (GameSpec{9, 9, 4}));
    }
};

INAROW_TEST(KillTest)
#include "kill_test.moc"

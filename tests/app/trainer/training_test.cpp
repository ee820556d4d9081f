#include "app/trainer/fitting.hpp"
#include "app/trainer/self_play.hpp"
#include "app/trainer/training.hpp"
#include "tests/support/suites.hpp"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <fstream>
#include <sstream>

using namespace inarow;
using namespace inarow::trainer;

namespace {

namespace fs = std::filesystem;

constexpr std::array<Round, 2> shortRounds{{{4, 30, 1, 512}, {3, 30, 2, 512}}};

std::string weightsMadeIn(const QTemporaryDir& folder, int seed, int threads) {
    std::ostringstream log;
    std::ostringstream bytes;
    Training training(folder.path().toStdString(), seed, threads, log);
    bytes << std::ifstream(training.run(shortRounds), std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedDecidesALegalGame() {
        const SelfPlay selfPlay(ai::Weights::standard(), 60);
        for (int seed = 0; seed < 10; ++seed) {
            const SelfPlayGame game = selfPlay.play(seed);
            QVERIFY(game == selfPlay.play(seed));
            QVERIFY(gameFrom(toLine(game)) == game);
        }
        QVERIFY(selfPlay.play(1) != selfPlay.play(2));
    }

    void aLineThatIsNoGameIsRefused_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"", "chess 15 0", "renju 99 0", "renju 15 2", "renju 15 0 112 -1",
                                 "renju 15 0 225 -1 0", "renju 15 0 112 -1 0 112 -1 0",
                                 "renju 15 0 112 -1 0 113 112 0"})
            QTest::newRow(line) << line;
    }
    void aLineThatIsNoGameIsRefused() {
        QFETCH(QString, line);
        QVERIFY(!gameFrom(line.toStdString()));
    }

    void fittingLowersBothErrors() {
        const SelfPlay selfPlay({}, 50);
        Samples samples;
        for (int seed = 0; seed < 4; ++seed)
            addSamples(selfPlay.play(seed), samples);
        search::Random random(1);
        ai::Weights weights = untrainedWeights(random);
        const Loss before = examine(weights, samples);
        fit(weights, samples, 5000, 0.01, random, [](double /*done*/) {});
        const Loss after = examine(weights, samples);
        QCOMPARE_LT(after.valueError, before.valueError);
        QCOMPARE_LT(after.moveError, before.moveError);
    }

    void carosOwnWeightsJudgeItsGamesBetter() {
        const SelfPlay byPatterns({}, 200);
        Samples samples;
        for (int seed = 0; seed < 20; ++seed)
            addSamples(byPatterns.play(seed, Family::Caro), samples);
        const Loss own = examine(ai::Weights::standard({.win = WinCondition::Caro}), samples);
        const Loss borrowed = examine(ai::Weights::standard(), samples);
        QCOMPARE_LT(own.valueError, borrowed.valueError);
        QCOMPARE_LT(own.moveError, borrowed.moveError);
    }

    void aRunThatWasCutOffEndsAsAWholeOneDoes() {
        const QTemporaryDir folder;
        const std::string whole = weightsMadeIn(folder, 1, 1);
        QVERIFY(ai::Weights::fromBytes(whole));

        const fs::path games = folder.filePath("seed-1-round-2.games").toStdString();
        QVERIFY(QFile::remove(folder.filePath("seed-1-round-2.weights")));
        fs::resize_file(games, fs::file_size(games) / 2);
        QVERIFY(weightsMadeIn(folder, 1, 2) == whole);
    }

    void aDamagedOrMissingFileIsNamed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::string>("contents");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("games") << "games" << std::string("junk\n")
                               << "1.games: line 1 is not a game$";
        QTest::newRow("weights") << "weights" << std::string("junk") << "1.weights does not hold";
        QTest::newRow("no games") << "weights" << ai::Weights::standard().toBytes()
                                  << "^cannot read .*1.games$";
    }
    void aDamagedOrMissingFileIsNamed() {
        QFETCH(QString, name);
        QFETCH(std::string, contents);
        QFETCH(QString, complaint);
        const QTemporaryDir folder;
        std::ofstream(folder.filePath("seed-1-round-1." + name).toStdString(), std::ios::binary)
            << contents;
        try {
            weightsMadeIn(folder, 1, 1);
            QFAIL("it went on regardless");
        } catch (const std::runtime_error& fault) {
            QVERIFY2(QString(fault.what()).contains(QRegularExpression(complaint)), fault.what());
        }
    }
};

INAROW_TEST(TrainingTest)
#include "training_test.moc"

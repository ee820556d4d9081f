#include "app/cli/match_score.hpp"
#include "tests/app/cli/call.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QTemporaryDir>

using namespace inarow::test;
using inarow::cli::MatchScore;

#ifdef __SANITIZE_THREAD__
constexpr bool canStartPrograms = false;
#else
constexpr bool canStartPrograms = true;
#endif

class GameControllerTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString fileWith(const QByteArray& text) {
        QFile file(folder_.filePath("openings.txt"));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName()
                                                                        : QString();
    }

private slots:
    void perfectPlayersDrawTicTacToe() {
        const Answer answer = call("match 8 8 --games 4 --time 60000 --json");
        QCOMPARE(answer.json().keys(),
                 QStringList({"draws", "elo", "elo_error", "forfeits", "losses", "wins"}));
        QCOMPARE(answer["draws"], "4");
        QCOMPARE(answer["elo"], "0");
        QVERIFY(answer.errors.endsWith("4/4  +0 -0 =4\n"));
    }

    void gamesInParallelGiveTheSameResult() {
        const QString match = "match 3 2 --size 11 --games 8 --seed 1 --time 60000 --json --jobs ";
        QCOMPARE(call(match + '3').output, call(match + '1').output);
    }

    void eachOpeningIsPlayedFromBothSidesAndSaved() {
        const QString games = folder_.filePath("games");
        const QString match =
            "match 8 7 --time 60000 --json --save " + games + " --openings " +
            fileWith("\xef\xbb\xbf# Both are won for X.\r\nb2 b1\r\n\r\na1 a2\r\n");
        const Answer answer = call(match);
        QCOMPARE(answer["wins"] + answer["losses"], "22");
        QVERIFY(call("show --json " + games + "/game-0003.inarow")["moves"].startsWith("a1 a2"));
        call(match);
        QCOMPARE(QDir(games).entryList(QDir::Files).size(), 8);
    }

    void aSequentialTestStopsEarly() {
        const Answer answer = call("match 5 1 --size 9 --seed 1 --time 60000 --sprt 0,100 --json");
        QCOMPARE_LT(answer["wins"].toInt(), 40);
        QVERIFY(answer.errors.contains("SPRT: a lead of 100 Elo fits the games better than 0"));
        QCOMPARE(answer["sprt"], "high");
        QCOMPARE(call("match 1 5 --size 9 --seed 1 --time 60000 --sprt 0,100 --json")["sprt"],
                 "low");
        QCOMPARE(call("match 1 1 --games 2 --sprt 0,1 --json")["sprt"], "undecided");
    }

    void openingsAreReadAsTheyAreSaved_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("CR") << QByteArray("b2 b1\ra1 a2\r");
        QTest::newRow("no last break") << QByteArray("b2 b1\na1 a2");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe 6200 3200 0d00 0a00 6100 3100");
    }
    void openingsAreReadAsTheyAreSaved() {
        QFETCH(QByteArray, text);
        QVERIFY(call("match 1 1 --openings " + fileWith(text)).errors.contains("4/4"));
    }

    void enginesOfOneNameAreToldApartByTheirPaths() {
        if (!canStartPrograms)
            QSKIP("ThreadSanitizer cannot follow QProcess's fork from a second thread");
        const QString twin = folder_.filePath(QFileInfo(INAROW_MOCK_ENGINE).fileName());
        QVERIFY(QFile::copy(INAROW_MOCK_ENGINE, twin));
        const QString mock = QFileInfo(INAROW_MOCK_ENGINE).absoluteFilePath();
        const QString output = call("match " + twin + ' ' + mock + " --size 9 --games 1").output;
        QVERIFY2(output.startsWith(twin + " against " + mock), qPrintable(output));
    }

    void threePlayersTakeEverySeat() {
        const Answer answer = call("match 2 1 --size 7 --k 4 --players 3 --json");
        QCOMPARE(answer["wins"].toInt() + answer["losses"].toInt() + answer["draws"].toInt(), 30);
    }

    void anEnginePlaysWholeGames() {
        if (!canStartPrograms)
            QSKIP("ThreadSanitizer cannot follow QProcess's fork from a second thread");
        for (const char* game : {"--rules renju --size 9", "--size 9x8 --opening swap2"}) {
            const Answer answer =
                call(QString("match " INAROW_PBRAIN " 1 --games 2 --time 10 --json ") + game);
            QCOMPARE(answer.status, 0);
            QVERIFY2(answer["forfeits"] == "0", qPrintable(answer.errors));
        }
    }

    void aBrokenEngineForfeits() {
        if (!canStartPrograms)
            QSKIP("ThreadSanitizer cannot follow QProcess's fork from a second thread");
        const Answer answer =
            call("match 1 " INAROW_MOCK_ENGINE " --size 9 --games 2 --jobs 2 --json");
        QCOMPARE(answer["wins"] + answer["forfeits"], "22");
        QVERIFY(answer.errors.contains("game 2 is forfeited: mock quit with exit status 3"));
    }

    void theComputerOpensForAnEngineThatCannot() {
        if (!canStartPrograms)
            QSKIP("ThreadSanitizer cannot follow QProcess's fork from a second thread");
        const QString games = folder_.filePath("swap2");
        call("match " INAROW_MOCK_ENGINE " 1 --size 9 --opening swap2 --games 1 --time 10 --save " +
             games);
        QCOMPARE_GE(call("show --json " + games + "/game-0001.inarow")["nodes"].toInt(), 3);
    }

    void anEvenScoreIsNoLeadAmongAnyNumberOfPlayers() {
        for (int players = 2; players <= inarow::maxPlayers; ++players) {
            for (const int games : {1, 2, 3, 50}) {
                QCOMPARE(qRound(MatchScore{players, 0, 0, games}.elo()), 0);
                QCOMPARE(qRound(MatchScore{players, games, games * (players - 1), 0}.elo()), 0);
                QCOMPARE_LT((MatchScore{players, 0, games + 1, 0}.elo()), 0);
                QCOMPARE_GT((MatchScore{players, games + 1, 0, 0}.elo()), 0);
            }
            const MatchScore even{players, 3000, 3000 * (players - 1), 0};
            QCOMPARE_LT(even.logLikelihoodRatio(0, 30), -MatchScore::sprtBound());
        }
    }

    void aDrawIsSharedByThoseStillIn() {
        const inarow::Position end = positionAfter({5, 5, 3, 3}, "resign draw");
        MatchScore score{3};
        for (int seat = 0; seat < 3; ++seat)
            score.add(end, inarow::seatAt(seat));
        QCOMPARE(score.losses, 1);
        QCOMPARE(score.draws, 2);
        QCOMPARE(qRound(score.elo()), 0);
    }

    void badCallsNameTheirCause() {
        QVERIFY(call("match 1").failed(2, "two players"));
        QVERIFY(call("match 1 9").failed(2, "1 to 8"));
        QVERIFY(call("match 1 2 --sprt 5,5").failed(2, "--sprt"));
        QVERIFY(call("match 1 ./no-such-engine").failed(1, "no-such-engine"));
        QVERIFY(call("match 1 " INAROW_PBRAIN).failed(1, "five in a row"));
        QVERIFY(call("match 1 2 --openings " + fileWith("a1\nb2 b2"))
                    .failed(1, "line 2: move 2: b2 is already taken"));
        QVERIFY(call("match 1 2 --openings " + fileWith("")).failed(1, "no openings"));
        QVERIFY(call("match 1 2 --save " + fileWith("")).failed(1, "cannot save"));
    }

    void eloFollowsTheScore() {
        QCOMPARE(qRound(MatchScore{2, 75, 25, 0}.elo()), 191);
        QCOMPARE(qRound(MatchScore{2, 10, 60, 30}.elo()), -191);
        QCOMPARE(qRound(MatchScore{2, 200, 200, 0}.eloError()), 34);
        QCOMPARE(qRound(MatchScore{3, 10, 20, 9}.elo()), 0);
        QCOMPARE(qRound(MatchScore{2, 10, 0, 0}.elo()), 512);
        QCOMPARE_GT((MatchScore{2, 600, 400, 0}.logLikelihoodRatio(0, 20)),
                    MatchScore::sprtBound());
        QCOMPARE_LT((MatchScore{2, 5000, 5000, 0}.logLikelihoodRatio(0, 20)),
                    -MatchScore::sprtBound());
        QCOMPARE_LT((MatchScore{2, 4, 0, 0}.logLikelihoodRatio(0, 20)), 1);
    }
};

INAROW_TEST(GameControllerTest)
#include "match_test.moc"

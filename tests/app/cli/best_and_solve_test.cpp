#include "tests/app/cli/call.hpp"
#include "tests/support/suites.hpp"

#include <QJsonArray>

using namespace inarow::test;

class BestAndSolveTest : public QObject {
    Q_OBJECT

private slots:
    void bestGivesTheMoveAndItsSearch() {
        const Answer answer = call("best --moves \"a1 b2 a2\" --json");
        QCOMPARE(answer.json().keys(), QStringList({"depth", "line", "move", "nodes", "score"}));
        QCOMPARE(answer["move"], "a3");
        QVERIFY(answer["line"].startsWith("a3"));
        QVERIFY(call("best --moves \"a1 b2 a2\"").output.startsWith("move   a3\n"));
    }

    void aLostPositionIsScoredAsLost_data() {
        QTest::addColumn<QString>("game");
        const QString openFour = " --moves \"h8 a1 i8 a3 j8 a5 k8\"";
        QTest::newRow("an open four") << "--rules freestyle" + openFour;
        QTest::newRow("at a level that lapses") << "--rules freestyle --level 1" + openFour;
        QTest::newRow("on a large board") << "--rules freestyle --size 100" + openFour;
        QTest::newRow("a forced block, before a three")
            << "--rules freestyle --moves \"h8 g8 i8 a1 j8 a3 k9 a5 k10 a7 k8\"";
        QTest::newRow("the only block is a foul")
            << "--rules renju --moves \"h6 d12 h7 e11 f8 f10 g8 a1 c13 g9\"";
        QString row;
        for (int number = 2; number <= 17; ++number)
            row += QString(number % 2 == 0 ? "b%1 m%1 " : "b%1 p%1 ").arg(number);
        QTest::newRow("a very long row") << "--size 20 --k 17 --moves \"" + row.chopped(5) + '"';
    }
    void aLostPositionIsScoredAsLost() {
        QFETCH(QString, game);
        for (const char* seed : {"1", "2", "3"}) {
            const Answer answer = call("best --json --time 60000 " + game + " --seed " + seed);
            QCOMPARE_LT(answer["score"].toInt(), -20'000);
        }
    }

    void aSeedRepeatsTheMoveAndOthersVaryIt() {
        const QString best =
            "best --rules freestyle --moves h8 --level 3 --time 60000 --json --seed ";
        QCOMPARE(call(best + '5').output, call(best + '5').output);
        QSet<QString> moves;
        for (int seed = 0; seed < 10; ++seed)
            moves.insert(call(best + QString::number(seed))["move"]);
        QCOMPARE_GT(moves.size(), 2);
    }

    void solveGivesTheResultAndALine() {
        const Answer answer = call("solve --moves \"b2 b1\" --json");
        QCOMPARE(answer.json().keys(), QStringList({"line", "move", "result", "turns"}));
        QCOMPARE(answer["turns"], "3");
        QCOMPARE(answer["result"], "win");
        QCOMPARE(call("show --json --moves \"b2 b1 " + answer["line"] + '"')["winner"], "1");
    }

    void aLossCountsTheWinnersTurns() {
        const Answer answer = call("solve --moves \"b2 b1 a1\" --json");
        QCOMPARE(answer["result"], "loss");
        QCOMPARE(answer["turns"], "2");
    }

    void analyseRanksTheMoves() {
        const QJsonArray lines = call("analyse --moves \"b2 b1\" --lines 2 --threads 2 --json")
                                     .json()["lines"]
                                     .toArray();
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0][u"chances"].toInt(), 100);
        QCOMPARE(lines[0][u"turns"].toInt(), 3);
        QVERIFY(call("analyse --moves \"b2 b1\"").output.contains("win in 3"));
        QVERIFY(call("analyse --lines 11").failed(2, "1 to 10"));
        QVERIFY(call("analyse --threads 0").failed(2, "--threads"));
    }

    void solveWithNoTimeKnowsNothing() {
        QCOMPARE(call("solve --rules freestyle --time 0 --json").output,
                 "{\"line\":[],\"move\":null,\"result\":\"unknown\",\"turns\":null}\n");
    }

    void benchCountsTheSameNodesEveryTime() {
        const Answer answer = call("bench --depth 3 --json");
        QCOMPARE(answer.json().keys(), QStringList({"nodes", "nodes_per_second"}));
        QCOMPARE(call("bench --depth 3 --json")["nodes"], answer["nodes"]);
        QCOMPARE_GT(call("bench --depth 4 --json")["nodes"].toInt(), answer["nodes"].toInt());
        QCOMPARE_NE(call("bench --depth 3 --patterns --json")["nodes"], answer["nodes"]);
        QVERIFY(call("bench --depth 1").output.contains("nodes a second"));
    }

    /// A change here must have won a match: see docs/nnue.md.
    void searchIsTheOneThatWasMeasured() {
        QCOMPARE(call("bench --depth 4 --json")["nodes"].toInt(), 6996);
        QCOMPARE(call("bench --depth 4 --patterns --json")["nodes"].toInt(), 4623);
    }

    void badCallsNameTheirCause() {
        QVERIFY(call("best --level 9").failed(2, "1 to 8"));
        QVERIFY(call("bench --depth 0").failed(2, "1 to 30"));
        QVERIFY(call("bench game.sgf").failed(2, "takes no game"));
        QVERIFY(call("best --seed x").failed(2, "--seed"));
        QVERIFY(call("solve --time -1").failed(2, "--time"));
        QVERIFY(call("best --moves \"a1 b1 a2 b2 a3\"").failed(1, "the game is over"));
    }
};

INAROW_TEST(BestAndSolveTest)
#include "best_and_solve_test.moc"

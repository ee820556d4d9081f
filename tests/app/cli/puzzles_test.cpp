#include "tests/app/cli/call.hpp"
#include "tests/support/suites.hpp"

#include <QJsonArray>

using namespace inarow::test;

class PuzzlesTest : public QObject {
    Q_OBJECT

    static QJsonArray listed(const QString& options) {
        return call("puzzles --json " + options).json().value("puzzles").toArray();
    }

    static QString words(const QJsonValue& list) {
        return list.toVariant().toStringList().join(' ');
    }

private slots:
    void aPuzzleCanBeHandedToSolveAndShow_data() {
        QTest::addColumn<QString>("rules");
        for (const char* rules : {"freestyle", "standard", "renju", "gravity", "connect6"})
            QTest::newRow(rules) << rules;
    }
    void aPuzzleCanBeHandedToSolveAndShow() {
        QFETCH(QString, rules);
        const QJsonObject puzzle = listed("--kind win --turns 2 --rules " + rules).at(0).toObject();
        QCOMPARE(puzzle.keys(), QStringList({"answers", "id", "kind", "level", "line", "moves",
                                             "rules", "theme", "turns"}));
        QCOMPARE(puzzle["rules"].toString(), rules);
        const QString game = "--json --rules " + rules + " --moves \"" + words(puzzle["moves"]);
        const Answer solved = call("solve --time 600000 " + game + '"');
        QCOMPARE(solved["result"], "win");
        QCOMPARE(solved["turns"], "2");
        QVERIFY(puzzle["answers"].toArray().contains(solved["move"]));
        QCOMPARE(call("show " + game + ' ' + words(puzzle["line"]) + '"')["state"], "won");
    }

    void aFilterKeepsOnlyWhatFits_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::newRow("kind") << "kind"
                              << "foul";
        QTest::newRow("theme") << "theme"
                               << "fork";
        QTest::newRow("level") << "level"
                               << "8";
        QTest::newRow("turns") << "turns"
                               << "7";
    }
    void aFilterKeepsOnlyWhatFits() {
        QFETCH(QString, key);
        QFETCH(QString, value);
        const QJsonArray found = listed("--" + key + ' ' + value);
        QVERIFY(!found.isEmpty());
        for (const auto& puzzle : found)
            QCOMPARE(puzzle.toObject().value(key).toVariant().toString(), value);
    }

    void aDayOrAnIdNamesOnePuzzle() {
        const QJsonArray daily = listed("--daily 2027-01-31");
        QCOMPARE(daily.size(), 1);
        QCOMPARE(listed("--id " + daily.at(0)["id"].toString()), daily);
        QVERIFY(listed("--daily 2027-02-01") != daily);
        QCOMPARE(listed("--daily today").size(), 1);
    }

    void theTextHasARowForEachPuzzleAndNoAnswer() {
        const QJsonValue puzzle = listed("--daily 2027-01-31").at(0);
        const QStringList rows = call("puzzles --daily 2027-01-31").output.trimmed().split('\n');
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[1].startsWith(puzzle["id"].toString()));
        QCOMPARE(rows[1].mid(rows[0].indexOf("moves")), words(puzzle["moves"]));
    }

    void nothingMayFit() {
        QCOMPARE(call("puzzles --json --rules caro").output, "{\"puzzles\":[]}\n");
        QVERIFY(call("puzzles --rules gravity --kind foul").failed(0, "no puzzle fits"));
    }

    void aBadFilterIsNamed() {
        QVERIFY(call("puzzles --kind mate").failed(2, "win, defend, foul"));
        QVERIFY(call("puzzles --rules chess").failed(2, "“chess”"));
        QVERIFY(call("puzzles --level 9").failed(2, "1 to 8"));
        QVERIFY(call("puzzles --daily 2027-02-30").failed(2, "“2027-02-30”"));
        QVERIFY(call("puzzles --id none").failed(1, "“none”"));
        QVERIFY(call("puzzles renju").failed(2, "“renju”"));
    }
};

INAROW_TEST(PuzzlesTest)
#include "puzzles_test.moc"

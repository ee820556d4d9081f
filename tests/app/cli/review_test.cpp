#include "tests/app/cli/call.hpp"
#include "tests/support/suites.hpp"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace inarow::test;

class ReviewTest : public QObject {
    Q_OBJECT

    inline static const QString game = "review --time 5000 --moves \"b2 a2 c2 b1 c3 c1 a1\"";

private slots:
    void jsonHasAnEntryForEveryMove() {
        const Answer answer = call(game + " --json");
        const QJsonArray moves = answer.json()["moves"].toArray();
        QCOMPARE(moves.size(), 7);
        QCOMPARE(moves[0][u"move"].toString(), "b2");
        QCOMPARE(moves[0][u"grade"].toString(), "best");
        QVERIFY(moves[0][u"better"].isNull() && moves[0][u"reason"].isNull());
        QCOMPARE(moves[2][u"grade"].toString(), "missed-win");
        QCOMPARE(moves[2][u"reason"].toString(), "missed a win in 3");
        QCOMPARE(moves[2][u"better"].toString(), moves[2][u"line"][0].toString());
        QCOMPARE(moves[2][u"chances"].toArray(), (QJsonArray{50, 50}));
        QCOMPARE(answer["accuracy"], "75 33");
        QCOMPARE(answer["turning_point"], "4");
    }

    void textExplainsAndSumsUp() {
        const QString text = call(game).output;
        QVERIFY2(text.contains("  2  O a2     lost  blunder: allowed a forced win in 3 ("),
                 qPrintable(text));
        QVERIFY(text.contains("X: accuracy 75%; best 3, missed-win 1\n"));
        QVERIFY(text.endsWith("The turning point was move 4, b1.\n"));
        QCOMPARE(call("review").output, "There is no move to review.\n");
    }

    void anAnnotatedSgfHasCommentsAndNoNewMove() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("reviewed.sgf");
        QCOMPARE(call(game + " --sgf " + path).status, 0);
        QCOMPARE(call("show --json " + path)["nodes"], "7");
        QFile file(path);
        QVERIFY(file.open(QFile::ReadOnly));
        QVERIFY(file.readAll().contains("C[missed-win: missed a win in 3"));
        QVERIFY(call("review " + path + " --sgf " + path).failed(1, "would replace the game"));
    }

    void aBadCallIsRefused() {
        QVERIFY(call("review --time 0").failed(2, "--time"));
        QVERIFY(call("review --moves \"b2 b2\"").failed(1, "move 2: b2 is already taken"));
        QVERIFY(call("review --players 3 --size 5 --sgf out.sgf").failed(1, "out.sgf"));
    }
};

INAROW_TEST(ReviewTest)
#include "review_test.moc"

#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QTemporaryDir>

using namespace inarow;
using namespace inarow::formats;

class PsqTest : public QObject {
    Q_OBJECT

    static QByteArray psq(const QByteArray& lines) {
        return "Piskvorky 15x15, 11:11, 0\n" + QByteArray(lines).replace(' ', '\n');
    }

private slots:
    void theWinnerDigitCountsNamesAndNotColours() {
        // After three preset stones, the engine that is named first has White.
        const Record record = test::loaded(test::fixture("psq/tournament.psq")).record;
        QCOMPARE(record.spec, test::rules("standard"));
        QCOMPARE(test::mainLine(record), "h8 i9 h9 h10 j8 g11 forfeit");
        QCOMPARE(Game(record).position().outcome().winner, Colour::White);
        QCOMPARE(record.participants[1].name, "First");
        QCOMPARE(record.tree.ply(NodeId{4}).spent.count(), 1250);
    }

    void aRowOnTheBoardSettlesWhoHadWhichColour() {
        const LoadedGame game = test::loaded(
            test::fixture("psq/by-hand.psq").replace("-1", "Ann\nBo\n-1\n2,Freestyle"));
        QCOMPARE(game.record.participants[0].name, "Bo");
        VERIFY_WARNS(game, "");
    }

    void linesAreReadAsFarAsTheyGo_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("warning");
        QTest::newRow("8,8 9,7 -1") << "h8 i9"
                                    << "";
        QTest::newRow("x,y,ms 8.0;8.0;1.250 9,7,n/a,note") << "h8 i9"
                                                           << "";
        QTest::newRow("8,8,0 A B 0") << "h8"
                                     << "";
        QTest::newRow("8,8,5 A B -1 0,Renju") << "h8 draw"
                                              << "";
        QTest::newRow("8,8,5 A B -1 2,Renju") << "h8 forfeit"
                                              << "guessed from the move times";
        QTest::newRow("8,8,0 3,16,0") << "h8"
                                      << "move 2: 3,16,0 is off the board";
        QTest::newRow("8,8,0 9,x,0 7,7,0") << "h8"
                                           << "move 2: “9,x,0” is not a move";
        QTest::newRow("8,8,0 9,x,0") << "h8"
                                     << "“9,x,0”, is not a move";
        QTest::newRow("a,1 b,2 c,3") << ""
                                     << "neither moves nor a trailer";
    }
    void linesAreReadAsFarAsTheyGo() {
        QFETCH(QString, warning);
        const LoadedGame game = test::loaded(psq(QTest::currentDataTag()));
        QTEST(test::mainLine(game.record), "moves");
        VERIFY_WARNS(game, warning);
    }

    void rulesThatAreNotStatedAreInferred_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* what, const char* name, const QByteArray& lines,
                            const char* rules, const char* warning = "suggest") {
            QTest::newRow(what) << name << lines << rules << warning;
        };
        const QByteArray engines = " A.zip B.ZIP -1";
        row("a Renju opening", "0x1.psq", "8,8 8,7 9,6" + engines, "renju");
        row("another opening", "0x1.psq", "6,2 8,4 5,2" + engines, "standard");
        row("the name", "2016_Renju_1.psq", "6,2 8,4 5,2", "renju");
        row("the folder", "standard/0x1.psq", "8,8 8,7 9,6" + engines, "standard");
        row("the league comes first", "renju.psq", "8,8,5 A B -1 0,Caro", "caro", "");
        row("part of a word", "Carol.psq", "8,8 8,7 9,6", "freestyle", "");
        row("play after a foul", "0x1.psq", "8,8 8,7 9,8 1,1 10,7 1,3 10,6 1,5 10,8 1,7" + engines,
            "standard");
        row("a win by an overline", "0x1.psq",
            "1,1 9,9 2,1 9,7 3,1 9,5 5,1 7,7 6,1 7,5 4,1" + engines, "freestyle", "");
    }
    void rulesThatAreNotStatedAreInferred() {
        QFETCH(QString, name);
        QFETCH(QByteArray, lines);
        QFETCH(QString, rules);
        QFETCH(QString, warning);
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("games/standard"));
        const QString path = folder.filePath("games/" + name);
        QCOMPARE(replaceFile(path, psq(lines)), std::nullopt);
        const auto game = std::get<LoadedGame>(readFile(path));
        QCOMPARE(game.record.spec, test::rules(qPrintable(rules)));
        VERIFY_WARNS(game, warning);
    }

    void filesJoinedTogetherAreACollection() {
        QCOMPARE(test::mainLine(test::loaded(psq("8,8 -1 ") + psq("1,1 -1"), {}, 1).record), "a15");
    }
};

INAROW_TEST(PsqTest)
#include "psq_test.moc"

#include "files.hpp"
#include "games.hpp"
#include "suites.hpp"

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

    void filesJoinedTogetherAreACollection() {
        QCOMPARE(test::mainLine(test::loaded(psq("8,8 -1 ") + psq("1,1 -1"), {}, 1).record), "a15");
    }
};

INAROW_TEST(PsqTest)
#include "psq_test.moc"

#include "tests/app/cli/call.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;

class ShowTest : public QObject {
    Q_OBJECT

    static test::Answer show(const QString& options, const QString& moves) {
        return test::call("show --json " + options + " --moves \"" + moves + " \"");
    }

private slots:
    void textDrawsTheBoardAndTheResult() {
        QCOMPARE(test::call("show --moves a1,b1,b2,c1,c3").output,
                 "tictactoe, 3×3, 3 in a row\n\n"
                 "3 . . X\n"
                 "2 . X .\n"
                 "1 X O O\n"
                 "  a b c\n\n"
                 "Moves: 5. X wins with a1 b2 c3.\n");
    }

    void aLargeBoardIsCropped_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("note");
        QTest::addColumn<int>("rows");
        QTest::newRow("to its stones") << "--size 1000 --moves a1,b2"
                                       << "Only a1 to e5 is drawn. Stones outside it: 0." << 5;
        QTest::newRow("near the last") << "--size 1000 --moves all1000,a1"
                                       << "Only a1 to az52 is drawn. Stones outside it: 1." << 52;
        QTest::newRow("empty") << "--size 53"
                               << "Only x24 to ad30 is drawn. Stones outside it: 0." << 7;
        QTest::newRow("not up to 52") << "--size 52 --moves a1"
                                      << "Moves: 1. O to move." << 52;
    }
    void aLargeBoardIsCropped() {
        QFETCH(QString, options);
        const QStringList parts = test::call("show " + options).output.split("\n\n");
        QTEST(static_cast<int>(parts.at(1).count('\n')), "rows");
        QTEST(parts.at(2).section('\n', 0, 0), "note");
    }

    void aRenjuOpeningIsNamed() {
        QVERIFY(
            show("--rules renju", "h8 h7 g7").output.contains(R"("opening_name":"D4 Kagetsu")"));
        QVERIFY(show("--rules renju", "h8 h7").output.contains(R"("opening_name":null)"));
        QVERIFY(show("--opening rif", "h8 h9 h7 keep h6 offer:g9")
                    .output.contains(R"("offers":["g9"])"));
    }

    void jsonHasEveryKey() {
        QCOMPARE(show("--size 4x3", "a1 b1 b2 c1 c3").output,
                 R"({"forbidden":[],"games":1,"height":3,"k":3,"line":["a1","b2","c3"],)"
                 R"("moves":["a1","b1","b2","c1","c3"],"nodes":5,"players":2,"skipped":0,)"
                 R"("state":"won","width":4,"winner":1})"
                 "\n");
    }

    void theStateFollowsTheRules_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("winner");
        QTest::newRow("") << ""
                          << "playing"
                          << "0";
        QTest::newRow("b2 a1 c3 a3 a2 c2 b1 b3 c1") << ""
                                                    << "drawn"
                                                    << "0";
        QTest::newRow("a1 b1 b2 c1 c3") << "--rules misere"
                                        << "won"
                                        << "2";
        QTest::newRow("a1 a3 e1 c1 c3 e5 a5 c5 e2") << "--size 5 --k 2 --players 3"
                                                    << "won"
                                                    << "3";
        QTest::newRow("h8 i9 j8 pass pass") << "--rules renju"
                                            << "drawn"
                                            << "0";
        QTest::newRow("b2 resign") << ""
                                   << "won"
                                   << "1";
    }
    void theStateFollowsTheRules() {
        QFETCH(QString, options);
        const test::Answer answer = show(options, QTest::currentDataTag());
        QTEST(answer["state"], "state");
        QTEST(answer["winner"], "winner");
    }

    void untidyListsReadLikeCleanOnes_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("moves");
        for (const char* list :
             {"H8,I9,G10", "h8i9g10", "1. h8 i9 2. g10", "1.h8 2.i9 3.g10", "h8-i9-g10",
              "[h8; i9;\tg10]", "h8\u00a0i9，g10", "h8 {a1?} i9 g10"})
            QTest::newRow(list) << "--size 15"
                                << "h8 i9 g10";
        QTest::newRow("aa1 ALL1000") << "--size 1000"
                                     << "aa1 all1000";
        QTest::newRow("d D d3 e") << "--rules gravity"
                                  << "d1 d2 d3 e1";
        QTest::newRow("445") << "--rules gravity"
                             << "d1 d2 e1";
        QTest::newRow("1,1 2,2") << ""
                                 << "b2 c1";
        QTest::newRow("h8 i9") << ""
                               << "h8 i9";
        QTest::newRow("a1 resign b1 c1") << "--size 5 --players 3"
                                         << "a1 b1 c1";
        QTest::newRow("dde") << "--rules gravity"
                             << "d1 d2 e1";
        QTest::newRow("aa aa") << "--rules gravity --size 30"
                               << "aa1 aa2";
        for (const char* list : {"a1 b1 c1 d1 e1 f1", "a1 b1 c1 Black d1 e1 f1",
                                 "a1 b1 c1 add-two d1 e1 white f1", "a1 b1 c1 add-two d1 e1 f1"})
            QTest::newRow(list) << "--size 15 --opening swap2"
                                << "a1 b1 c1 d1 e1 f1";
    }
    void untidyListsReadLikeCleanOnes() {
        QFETCH(QString, options);
        QFETCH(QString, moves);
        const test::Answer answer = show(options, QTest::currentDataTag());
        QCOMPARE(answer["moves"], moves);
        QCOMPARE(answer["nodes"].toInt(), moves.count(' ') + 1);
    }

    void aMoveThatCannotBePlayedIsBadInput_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("h8 i9 h8") << "--size 15"
                                  << "move 3: h8 is already taken";
        QTest::newRow("a1 d1") << ""
                               << "move 2: d1 is off the board";
        QTest::newRow("a1 b1 b2 c1 c3 a1") << ""
                                           << "move 6: a1 cannot be played: the game is over";
        QTest::newRow("a1 pass") << ""
                                 << "move 2: passing is not allowed";
        QTest::newRow("a1 b") << ""
                              << "move 2: “b” is not a move";
        QTest::newRow("a1 б2") << ""
                               << "move 2: “б2” is not a move";
        QTest::newRow("1 2 3") << ""
                               << "move 1: “1 2 3” is not a move";
        QTest::newRow("4403") << "--rules gravity"
                              << "move 3: “03” is not a move";
        QTest::newRow("aaaaaaa") << "--rules gravity"
                                 << "move 7: column a is full";
        QTest::newRow("h") << "--rules gravity"
                           << "column h is off the board";
        QTest::newRow("d2") << "--rules gravity"
                            << "stones fall";
        QTest::newRow("a1") << "--size 15 --opening pro"
                            << "not the centre";
        QTest::newRow("g8 a1 i8 a3 h7 a5 h9 a7 h8") << "--rules renju"
                                                    << "move 9: h8 is forbidden";
    }
    void aMoveThatCannotBePlayedIsBadInput() {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        const test::Answer answer = show(options, QTest::currentDataTag());
        QVERIFY2(answer.failed(1, cause), qPrintable(answer.errors));
    }

    void aFileThatIsLegalInPartGivesThatPartAndAWarning() {
        const test::Answer answer =
            test::call("show --json -", "(;B[hh](;W[ii])(;W[hh];B[aa])(;W[aa]))");
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer["moves"], "h8 i7");
        QCOMPARE(answer["nodes"], "3");
        QCOMPARE(answer["skipped"], "2");
        QVERIFY(answer.errors.startsWith("warning: standard input: move 2 of a variation: h8"));
    }

    void aGameIsPickedByNumber() {
        const QByteArray games = "(;B[aa])(;B[bb])";
        const test::Answer second = test::call("show --json --game 2 -", games);
        QCOMPARE(second["moves"], "b14");
        QCOMPARE(second["games"], "2");
        QVERIFY(test::call("show --game 3 -", games).failed(1, "the last is game 2"));
    }

    void optionsSupplyOnlyWhatTheFileDoesNotState() {
        const test::Answer answer = test::call("show --json --size 9 --k 6 -", "(;SZ[19];B[aa])");
        QCOMPARE(answer["width"], "19");
        QCOMPARE(answer["k"], "6");
        QCOMPARE(test::call("count --json --size 3 -", "b2")["games"], "25872");
    }

    void namesFromAFileCannotDriveTheTerminal() {
        QVERIFY(test::call("show -", "(;PB[\x1b[2J])").output.endsWith("X (?[2J) to move.\n"));
    }

    void forbiddenPointsAreThoseOfThePlayerOnMove() {
        QCOMPARE(show("--rules renju", "g8 a1 i8 a3 h7 a5 h9 a7")["forbidden"], "h8");
        QCOMPARE(show("--rules renju", "g8 a1 i8 a3 h7 a5 h9")["forbidden"], "");
        QCOMPARE(show("--size 15 --opening pro", "h8 a1")["forbidden"].split(' ').size(), 24);
    }
};

INAROW_TEST(ShowTest)
#include "show_test.moc"

#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

#include <QStringEncoder>

using namespace inarow;
using namespace inarow::formats;

/// Each row is read as a file and as typed moves, which must agree.
class ListFormsTest : public QObject {
    Q_OBJECT

    struct Case {
        /// The list, or the name of a fixture.
        const char* text;
        const char* moves;
        /// What a warning holds. There is none if this is empty.
        const char* says = "";
        /// What the .inarow file holds.
        const char* keeps = "";
        const char* rules = "";
        int width = 15;
        int winner = 0;
    };

    static QByteArray bytesOf(const QByteArray& text) {
        return text.endsWith(".txt") ? test::fixture("move-list/" + text) : text;
    }

    static void check(const Case& row, const LoadedGame& game) {
        QCOMPARE(test::mainLine(game.record), row.moves);
        QCOMPARE(game.record.spec.width, row.width);
        QCOMPARE(static_cast<int>(Game(game.record).position().outcome().winner), row.winner);
        VERIFY_WARNS(game, row.says);
        const QByteArray written = write(game.record, Format::InARow).replace('\n', "");
        QVERIFY2(written.contains(row.keeps), written.constData());
    }

    static std::vector<Case> cases() {
        const char* const four = "h8 i9 g9 i7";
        const char* const columns = "d1 d2 e1 e2 f1 f2 g1";
        const char* const six = "j10 i9 k9 k10 l10";
        // clang-format off
        return {
            {"connect6-numbered-turns.txt", "j10 i9 k9 k10 l10 h8 g12 m10 n10 c3 d3 o10", "connect6", "", "", 19, 1},
            {"1. j10\n2. i9 k9\n3. k10, l10", six, "connect6", "", "", 19},
            {"1. j10 2. (i9 k9) 3. (k10 l10)", six, "connect6", "", "", 19},
            {"j10 i9k9 k10l10", six, "connect6", "", "", 19},
            {"B j10 W i9 k9 B k10 l10", six, "connect6", "", "", 19},
            {"B[j10] W[i9] W[k9] B[k10] B[l10]", six, "connect6", "", "", 19},
            {"{[C6][a][b][后手胜][][];B(J,10)MARK[1];W(I,9);W(K,9)}", "j10 i9 k9 resign", "", "MARK", "", 19, 2},

            {"gravity-column-digits.txt", columns, "", "", "gravity", 7, 1},
            {"gravity-column-letters.txt", columns, "", "", "gravity", 7, 1},
            {"4 4 5 5 6 6 7", columns, "", "", "gravity", 7, 1},
            {"4,4,5,5,6,6,7", columns, "", "", "gravity", 7, 1},
            {"4\n4\n5\n5\n6\n6\n7\n", columns, "", "", "gravity", 7, 1},
            {"1. 4 4 2. 5 5 3. 6 6 4. 7 1-0", columns, "", "", "gravity", 7, 1},
            {"1. d d\n2. E E\n3. f f2\n4. g", columns, "", "", "gravity", 7, 1},
            {"Round 12\n44 55 66 7", columns, "as a comment", "Round 12", "gravity", 7, 1},
            {"Red b Yellow b Red a, Yellow resigns", "b1 b2 a1 resign", "", "", "gravity", 7, 1},
            {"1. d d (1... c 2. c) 2. e", "d1 d2 e1", "", "M[c1];M[c2]", "gravity", 7},
            {"https://example.org/?pos=4455667", columns, "", "", "gravity", 7, 1},

            {"link-moves-in-query.txt", four},
            {"https://example.org/v2/board#h8i9g9i7", four},
            {"https://example.org/#/game/H8-I9-G9-I7", four},
            {"See www.example.org/b?id=77&moves=h8%20i9%2Cg9+i7&lang=en for more", four, "", "for more"},
            {"http://example.org/?size=19&rule=renju&m=h8,i9,g9,i7", four, "", "[renju]", "", 19},
            {"http://example.org/?a=h8i9g9i7&b=a1b2", four, "a1b2"},
            {"From https://example.org/t/a1/b2#p12\nh8 i9 g9 i7", four, "", "example.org"},

            {"tagged-19x19-no-i.txt", "j10 j11 i10 i11 h10 k9 g10 f10 k10", "", "[ann][bo]", "", 19, 1},
            {"tagged-19x19-p-and-q.txt", "j10 o7 i10 p7 h10 k9 g10 f10 k10", "", "", "", 19, 1},
            {"[Game \"Connect6\"]\n1. K10 J9 2. L9 L10 3. M10", six, "", "STONES[2]", "", 19},
            {"[Game \"Renju\"] [Black \"Ann\"]\n1. h8 i9 2. g9 i7 *", four, "", "[renju]"},
            {"[GameType \"61,15\"]\n1. h8 h6 2. e6 black 3. i7", "h8 h6 e6 black i7", "", "WIN[exactly]"},
            {"[Site \"PlayOK\"]\n1. h8 h6", "h8 h6", "", "OPENING[swap2]"},
            {"[GameType \"60,15\"]\n1. h8 h6", "h8 h6", "", "WIN[exactly]RESTRICTION[none]STONES[1]OPENING[free]"},
            {"[GameType \"61,15\"]\n1. h8 h6", "h8 h6", "", "[renju]", "renju"},
            {"c5-contest-record.txt", "h8 h9 i8 i9 j8 j9 k8 k9 l8", "", "[Team A][Team B]", "", 15, 1},

            {"xy-pairs.txt", four, "top left"},
            {"7,7 8,6 6,6 8,8", four, "top left"},
            {"[(7, 7), (8, 6), (6, 6), (8, 8)]", four, "top left"},
            {"x;y\n7;7\n8;6\n6;6\n8;8", four, "top left"},
            {"\"7\",\"7\"\n8,,6\n6,6,\n8,8", four, "top left"},
            {"7 7\n8\t6\n6 6\n8 8", four, "top left"},
            {"1.7,7 8,6 2. 6,6 8,8", four, "top left"},
            {"19,19 0,0", "t1 a20", "20×20", "", "", 20},

            {"diagram.txt", "", "", "[b3:1]", "", 5},
            {"X.O\n.X.\n...", "", "", "SETUP[a3:1][c3:2][b2:1]TURN[2]", "", 3},
            {"  A B C\n3 | . . ● | 3\n2 | . ○ . | 2\n1 | . . . | 1\nWhite to move", "", "", "SETUP[c3:1][b2:2]TURN[2]", "", 3},
            {"3 . . X\n2 . O .\n1 . . .\n  a b c\n\n1. a1 b1", "a1 b1", "", "[c3:1]", "", 3},
            {"c3 b2\n3 . . X\n2 . O .\n1 . . .", "c3 b2", "", "", "", 3},
            {"gravity, 4×3, 3 in a row, 3 players\n\n3 . . . .\n2 . 3 . .\n1 X O X .\n  a b c d\n\nMoves: 4. O to move.",
             "", "", "K[3]PLAYERS[3]WIN[at-least]RESTRICTION[gravity]", "", 4},
            {"tictactoe, 3×3, 3 in a row\n\n3 . . X\n2 . X .\n1 X O O\n  a b c\n\nMoves: 5. X wins with a1 b2 c3.", "", "", "[a1:1]", "", 3},

            {"note-on-first-line.txt", "h8 i9 g9 h9", "", "M[h8]C[centre]"},
            {"list-with-notes.txt", "h8 i9 g9 h9", "", "C[my notes: round 3 vs BoClub night, March];M[h8]C[best start]"},
            {"1. h8 the usual start\n2. i9\n3. g9 0:12\n4. i7", four, "", "M[h8]C[the usual start]"},
            {"1. h8 i9\nBoth thought long here.\n2. g9 i7", four, "", "M[i9]C[Both thought long here.]"},
            {"1. h8 {two\nlines} i9!? $5 // fine\n2. g9 i7", four, "", "M[i9]C[fine]"},
            {"h8 i9 (j10 was much better) g9 i7", four, "j10"},
            {"The threat is j10, I think\nh8 i9 g9 i7", four, "j10"},
            {"h8 i9 g9 i7 {j10 k11}", four, "j10 k11"},
            {"Ann and Bo at the club: h8 i9 g9 i7", four, "", "Ann"},

            {"variation-in-brackets.txt", "h8 i9 g9 j10", "", "M[h8](;M[i9];M[g9];M[j10])(;M[h9];M[g7])"},
            {"1. h8 i9 (1... h9 2. g7 (2. g8 {odd})) (1... j8) 2. g9 i7", four, "", "(;M[h9](;M[g7])(;M[g8]C[odd]))(;M[j8])"},
            {"1. h8 i9 (1. a1\nb2)\n2. g9 i7", four, "", "(;M[a1];M[b2])"},
            {"1. h8 i9 2. g9 i7 (3. j10)", four, "", "M[i7]HEAD[];M[j10]"},
            {"h8 i9 [h9 g7] g9 i7", four, "variation", "(;M[h9];M[g7])"},
            {"H8 - the usual start\nI9\nG9\nI7", four, "", "usual"},
            {"m1 m2 b4 b5 c7 c8 e1 e2 f4 f5\ng7 g8 h8", "m1 m2 b4 b5 c7 c8 e1 e2 f4 f5 g7 g8 h8"},
            {"(h8) (i9) (g9) (i7)", four},

            {"(1) h8 (2) i9 (3) g9 (4) i7", four},
            {"1、h8 2、i9 3．g9 4：i7", four},
            {"第1手 h8 第2手 i9 第3手 g9 第4手 i7", four},
            {"黑1 H8，白2 I9，黑3 G9，白4 I7", four},
            {"Ход 1: h8\nХод 2: i9\nХод 3: g9\nХод 4: i7", four},
            {"①h8②i9③g9④i7", four},
            {"Ｈ８ ｉ9 g９ i7", four},
            {"1h8 2i9 3g9 4i7", four},
            {"1. h8 1... i9 2. g9 2... i7", four},
            {"H-8 I-9 G-9 I-7", four},
            {"h8,black\ni9,white\ng9,black\ni7,white", four},
            {"O h8 X i9 O g9 X i7", four},

            {"white-resign.txt", "h8 i9 g9 h9 resign", "", "", "", 15, 1},
            {"h8 i9 g9 Black resigns", "h8 i9 g9 resign", "", "", "", 15, 2},
            {"h8 i9 g9\nWhite resigned.", "h8 i9 g9 resign", "", "", "", 15, 1},
            {"h8 i9 resign (good game)", "h8 i9 resign", "", "good game", "", 15, 2},
            {"h8 i9 Black wins on time", "h8 i9 timeout", "", "", "", 15, 1},
            {"h8 i9 White lost on time", "h8 i9 timeout", "", "", "", 15, 1},
            {"h8 i9\nWinner: Black", "h8 i9 resign", "", "", "", 15, 1},
            {"[White \"Bo\"]\nh8 i9 Bo resigns", "h8 i9 resign", "", "", "", 15, 1},
            {"h8 i9 Cy resigns", "h8 i9 resign", "Cy", "", "", 15, 2},
            {"h8 i9 B+R", "h8 i9 resign", "", "", "", 15, 1},
            {"h8 i9 1–0", "h8 i9 resign", "", "", "", 15, 1},
            {"h8 i9 ½-½", "h8 i9 draw"},
            {"Result: 0-1\nh8 i9 g9", "h8 i9 g9 resign", "", "", "", 15, 2},
            {"h8 i9 Белые сдались", "h8 i9 resign", "", "", "", 15, 1},
            {"h8 i9 白方认输", "h8 i9 resign", "", "", "", 15, 1},
            {"h8 h6 e6 black i7 White resigns", "h8 h6 e6 black i7 resign", "", "", "", 15, 1},
        };
        // clang-format on
    }

private slots:
    void aFormIsReadAlikeFromAFileAndWhenTyped_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Case& row : cases())
            QTest::newRow(qPrintable(QString(row.text) + ' ' + row.rules)) << index++;
    }
    void aFormIsReadAlikeFromAFileAndWhenTyped() {
        QFETCH(int, index);
        const Case row = cases().at(index);
        const QByteArray bytes = bytesOf(row.text);
        const PartialSpec stated{.rules = ruleSetNamed(row.rules)};
        QCOMPARE(test::opened(bytes).count(), 1);
        const LoadedGame game = test::loaded(bytes, stated);
        check(row, game);

        const Result<LoadedGame> typed = playTypedMoves(stated, bytes);
        if (const ReadError* const error = std::get_if<ReadError>(&typed))
            QFAIL(qPrintable(error->message));
        QCOMPARE(write(std::get<LoadedGame>(typed).record, Format::InARow),
                 write(game.record, Format::InARow));
    }

    void aSlipEndsAFilesGameAndIsAnErrorWhenTyped_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* text, const char* moves, const char* cause) {
            QTest::newRow(text) << moves << cause;
        };
        row("typo-on-first-line.txt", "h8", "move 2: “i1O” is not a move");
        row("typo-on-last-line.txt", "h8 i9 g9 h9 j10", "move 6: “k1O” is not a move");
        row("colours-out-of-turn.txt", "h8", "move 2: i9 is played out of turn");
        row("Black h8\nWhite i9\nWhite g9\nWhite a1", "h8 i9", "g9 is played out of turn");
        row("h8 i9\ng9 h9\nk1O", "h8 i9 g9 h9", "“k1O”");
        row("h8i9g1Oh9", "h8 i9 g1", "oh9 is off the board");
        row("h8i9g9h1O", "h8 i9 g9", "“h1O”");
        row("1. h8 19 2. g9 h9", "h8", "“19”");
        row("1. h8 iO\n2. g9 h9", "h8", "“iO”");
        row("h8\niO\ng9\nh9", "h8", "“iO”");
        row("h8\ni9\n10j\nk11", "h8 i9", "“10j”");
        row("1. h8 i9\n2. j 10 k11", "h8 i9", "“j 10”");
        row("1. h8 i9\n2. jlO", "h8 i9", "“jlO”");
        row("7,7\n8,6\nn/a,6\n8,8", "h8 i9", "“n/a,6”");
        row("7,7\n8,6\n#REF!,6\n8,8", "h8 i9", "“#REF!,6”");
        row("h8 i9 g", "h8 i9", "“g”");
        row("h8 i9 с3 h9", "h8 i9", "“с3”");
        row("h8 i9 g99 h9", "h8 i9", "g99 is off the board");
        row("h8 i9 oops g9 h9 1-0", "h8 i9", "“oops”");
        row("h8 i9 (h9 g7 g9", "h8 i9", "“(h9 g7 g9”");
        row("h8 i9 {good g9 h9", "h8 i9", "“{good g9 h9”");
        row("h8 i9 resign g9", "h8 i9", "g9 cannot be played");
        row("https://example.org/?m=h8_i9_g1O_h9", "h8 i9", "“g1O”");
    }
    void aSlipEndsAFilesGameAndIsAnErrorWhenTyped() {
        QFETCH(QString, cause);
        const QByteArray bytes = bytesOf(QTest::currentDataTag());
        const LoadedGame game = test::loaded(bytes);
        QTEST(test::mainLine(game.record), "moves");
        VERIFY_WARNS(game, cause);
        const QString error = std::get<ReadError>(playTypedMoves({}, bytes)).message;
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void whatCannotBeReadIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("pente-capture.txt") << "Pente";
        QTest::newRow("[Game \"Speed Keryo-Pente\"]\n1. K10 L10") << "Keryo-Pente";
        QTest::newRow("gravity-column-digits.txt") << "gravity";
        QTest::newRow("3 . . X\n2 . O\n1 . . .") << "differ in length";
    }
    void whatCannotBeReadIsRefusedWithItsCause() {
        QFETCH(QString, cause);
        const QString error = test::errorOf(bytesOf(QTest::currentDataTag())).message;
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void aTypedLinkWithNoMovesIsAnError() {
        const Result<LoadedGame> typed = playTypedMoves({}, "https://example.org/game/123");
        QVERIFY(std::get<ReadError>(typed).message.contains("example.org"));
    }

    void utf16WithNoByteOrderMarkIsNamed() {
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding).encode(u"h8 i9 g9");
            QVERIFY(test::errorOf(bytes).message.contains("UTF-16"));
        }
    }

    void aWrappedGameIsOne_data() {
        QTest::addColumn<int>("games");
        QTest::addColumn<int>("moves");
        QTest::newRow("h8 i9 g9 i7 i8\ng8 h7 h9 j9 g6\nf10 e11") << 1 << 12;
        QTest::newRow("> h8, i9, g9, i7,\n> i8, g8, h7, h9,\n> j9 1-0") << 1 << 9;
        QTest::newRow("Hi,\n\nMy game: h8 i9 g9\ni7 i8 g8 h7 h9 j9\n\nRegards") << 1 << 9;
        QTest::newRow("1. h8 i9 2. g9 i7 3. i8\ng8 h7 h9") << 1 << 8;
        QTest::newRow("h8 i9 g9 i7 i8\ng8 h7 h9\n\nh8 h9 g9 i7 i8\ng8 h7 a1") << 2 << 8;
        QTest::newRow("h8 i9 g9 i7 i8\nh8 h9 j9 g6") << 2 << 5;
        QTest::newRow("h8 i9 g9 i7 1-0\ng8 h9 j9 g6") << 2 << 4;
        QTest::newRow("h8 i9 g9\ng8 h7 h9 j9 g6 f10") << 2 << 3;
    }
    void aWrappedGameIsOne() {
        QFETCH(int, games);
        QFETCH(int, moves);
        const QByteArray bytes = QTest::currentDataTag();
        QCOMPARE(test::opened(bytes).count(), games);
        const GameTree tree = test::loaded(bytes).record.tree;
        QCOMPARE(tree.moveNumber(tree.endOfLine()), moves);
    }

    void notesGoWithTheirOwnGame() {
        const QByteArray bytes =
            "First\n1. h8 i9\n2. g9\nWhite resigns\n\nSecond\n1. h8 h9\nThe end";
        QCOMPARE(test::opened(bytes).count(), 2);
        QCOMPARE(test::mainLine(test::loaded(bytes).record), "h8 i9 g9 resign");
        const GameTree second = test::loaded(bytes, {}, 1).record.tree;
        QCOMPARE(second.notes(NodeId::Root).comment, "Second");
        QCOMPARE(second.notes(second.endOfLine()).comment, "The end");
    }

    void movesPastAFullBoardAreCountedAndNotKept() {
        const LoadedGame game = test::loaded(QByteArray("h8i9").repeated(5000));
        QCOMPARE(game.skipped, 9998);
        VERIFY_WARNS(game, "move 3: h8 is already taken");
    }

    void bracketsNestOnlySoDeep() {
        const LoadedGame game = test::loaded("1. h8 " + QByteArray("(1. a1 ").repeated(1000) +
                                             QByteArray(")").repeated(1000) + " i9");
        QCOMPARE(test::mainLine(game.record), "h8 i9");
        VERIFY_WARNS(game, "was not read");
    }
};

INAROW_TEST(ListFormsTest)
#include "list_forms_test.moc"

#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::formats;

class SgfTest : public QObject {
    Q_OBJECT

private slots:
    void aGameWithVariationsAndNotes() {
        const LoadedGame game =
            test::loaded(test::fixture("sgf/variations.sgf"), {.rules = test::rules("caro")});
        const Record& record = game.record;
        VERIFY_WARNS(game, "");
        QCOMPARE(record.spec, test::rules("renju"));
        QCOMPARE(test::mainLine(record), "h8 i9 i10 pass g9 timeout");
        QCOMPARE(Game(record).position().outcome().winner, Colour::White);
        QCOMPARE(record.participants[0].name, "Zoë");
        QCOMPARE(record.event, "Club night");
        const std::vector<NodeId> line = record.tree.pathTo(record.tree.endOfLine());
        QCOMPARE(record.tree.notes(line[1]).comment, "First line\nsecond ] line");
        QCOMPARE(record.tree.children(line[1]).size(), 2U);
        QCOMPARE(record.tree.notes(line[4]).marks.size(), 4U);
    }

    void aCollectionWithASetupAndConnect6() {
        const QByteArray bytes = test::fixture("sgf/setup-collection.sgf");
        QCOMPARE(test::opened(bytes).count(), 2);
        const Record first = test::loaded(bytes).record;
        QCOMPARE(first.spec, (GameSpec{7, 6, 4}));
        QCOMPARE(first.setup,
                 (Setup{{{test::cell("a6"), Colour::Black}, {test::cell("c4"), Colour::White}},
                        Colour::White}));
        const LoadedGame second = test::loaded(bytes, {}, 1);
        QCOMPARE(second.record.spec, test::rules("connect6"));
        VERIFY_WARNS(second, "read as connect6");
    }

    void odditiesOfRealPrograms_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("skipped");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* sgf, const char* moves, int skipped = 0,
                            const char* warning = "") {
            QTest::newRow(sgf) << moves << skipped << warning;
        };
        row("(;GM[1];B[hh];;W[tt];)", "h8 pass");
        row("(;SZ[20];B[tt])", "t1");
        row("(;SZ[52];B[Za])", "az52");
        row("(;GM[511];B[JJ])", "j10");
        row("(;B[aa]W[bb]SZ[9])", "a9 b8");
        row("(GM[4]SiZe[9];b[aa])", "a9");
        row("(;W[aa];B[bb])", "a15 b14");
        row("(;RE[B+Draw];B[aa])", "a15 draw");
        row("(;RE[W+F];B[aa](;)(;W[bb]))", "a15 forfeit");
        row("(;RU[Sudoku];B[aa])", "a15", 0, "“Sudoku” are not known");
        row("(;B[aa];W[bb];B[c", "a15 b14", 0, "stops in the middle");
        row("(;RE[B+];B[aa];W[aa];B[cc])", "a15", 2, "move 2: a15 is already taken");
        row("(;B[aa];W[?])", "a15", 1, "“?” is not a move");
        row("(;B[aa];W[none])", "a15", 1, "“none” is not a move");
        row("(;B[aa];B[bb])", "a15", 1, "b14 is played out of turn");
        row("(;B[aa];AW[cc];W[bb])", "a15", 1, "move 2: stones are added or removed");
        row("(;SZ[9](;AB[cc];W[aa])(;B[bb]))", "a9", 1, "move 1 of a variation");
        row("(;B[aa](;W[zz];B[cc])(;W[bb]))", "a15", 2, "off the board");
        row("(;SZ[3]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca])", "a3 a2 b3 b2 c3", 0, "another result");
    }
    void odditiesOfRealPrograms() {
        QFETCH(QString, warning);
        const LoadedGame game = test::loaded(QTest::currentDataTag());
        QTEST(test::mainLine(game.record), "moves");
        QTEST(game.skipped, "skipped");
        VERIFY_WARNS(game, warning);
    }

    void notesOnAnEarlierMoveJoinItsOwn() {
        const Record record =
            test::loaded("(;B[aa]C[a]XY[1](;W[bb]C[b])(;C[c]XY[2];W[cc]))").record;
        QCOMPARE(record.tree.notes(NodeId{1}), (Notes{"a\nc", {}, {{"XY", {"1", "2"}}}}));
        QCOMPARE(record.tree.notes(NodeId{2}).comment, "b");
    }

    void aBadVariationDoesNotCostTheOthers() {
        const LoadedGame game = test::loaded("(;B[aa](;W[bb])(;W[aa];B[cc])(;W[dd];B[ee]))");
        QCOMPARE(game.skipped, 2);
        QCOMPARE(test::movesTo(game.record.tree, NodeId{4}), "a15 d12 e11");
    }

    void textIsDecodedBeforeItIsSplit_data() {
        QTest::addColumn<QByteArray>("properties");
        const auto row = [](const char* text, const char* sgf) {
            QTest::newRow(text) << QByteArray(sgf);
        };
        row("誡", "C[\xd5\x5d]CA[gb2312]");
        row("連珠", "CA[gb2312]C[連珠]");
        row("表", "CA[Shift_JIS]C[\x95\x5c]");
        row("Я", "CA[windows-1251]C[\xdf]");
        row("soft break", "C[soft \\\r\nbreak]");
    }
    void textIsDecodedBeforeItIsSplit() {
        QFETCH(QByteArray, properties);
        const Record record = test::loaded("(;" + properties + ";B[hh])").record;
        QCOMPARE(QString::fromStdString(record.tree.notes(NodeId::Root).comment),
                 QTest::currentDataTag());
        QCOMPARE(test::mainLine(record), "h8");
    }

    void anUnnamedCharsetIsDetected_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto file = [](const char* name, const QString& sample) {
            QTest::newRow(name) << test::fixture("sgf/" + sample + "-names-no-charset.sgf");
        };
        file("김하늘", "korean");
        file("Štěpán Hráč", "czech");
        file("黑方棋手", "big5");
        file("张三", "gbk-comment");
        file("山田", "shift-jis-comment");
        file("王伟", "gbk");
        file("天元", "gbk-labels");
        file("田中", "shift-jis");
        file("林書玄", "big5-short");
        file("Оля", "windows-1251");
        file("Иван Петров", "koi8-r");
        file("Пётр", "windows-1251-comment");
        file("Jürgen Müller", "windows-1252");
    }
    void anUnnamedCharsetIsDetected() {
        QFETCH(QByteArray, bytes);
        const LoadedGame game = test::loaded(bytes);
        QCOMPARE(QString::fromStdString(game.record.participants[0].name), QTest::currentDataTag());
        QCOMPARE(test::mainLine(game.record), "h8 i9");
        VERIFY_WARNS(game, "it was read as");
    }

    void connect6IsKnownBeforeTheSize_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("winner");
        const auto row = [](const char* sgf, const char* moves, int winner = 0) {
            QTest::newRow(sgf) << QByteArray(sgf) << moves << winner;
        };
        QTest::newRow("Little Golem") << test::fixture("sgf/connect6-two-points-a-move.sgf")
                                      << "j10 i9 k9 k10 l10 h8 g12 m10 n10 c3 d3 o10" << 1;
        QTest::newRow("no size") << test::fixture("sgf/connect6-no-size.sgf") << "j10 i9 k9 q3 j8"
                                 << 0;
        row("(;EV[connect6.ch.1];B[s19])", "s19");
        row("(;RU[Connect 6];B[ss])", "s1");
        row("(;B[J10];W[I9 K9];B[s1,a19])", "j10 i9 k9 s1 a19");
        row("(;SZ[19];B[jj];W[ikkk])", "j10 i9 k9");
        row("(;B[jj];W[ik][kk])", "j10 i9 k9");
        row("(;B[j10];W[i9k9];B[resign])", "j10 i9 k9 resign", 2);
    }
    void connect6IsKnownBeforeTheSize() {
        QFETCH(QByteArray, bytes);
        const LoadedGame game = test::loaded(bytes);
        QCOMPARE(game.record.spec, test::rules("connect6"));
        QTEST(test::mainLine(game.record), "moves");
        QTEST(static_cast<int>(Game(game.record).position().outcome().winner), "winner");
        QCOMPARE(game.skipped, 0);
    }

    void eachGameOfACollectionHasItsOwnCharset() {
        const QByteArray bytes = "(;CA[gb2312]PB[\xce\xe5])(;PB[五])";
        for (const int index : {0, 1})
            QCOMPARE(test::loaded(bytes, {}, index).record.participants[0].name, "五");
    }
};

INAROW_TEST(SgfTest)
#include "sgf_test.moc"

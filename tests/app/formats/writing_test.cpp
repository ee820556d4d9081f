#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QTemporaryDir>

using namespace inarow;
using namespace inarow::formats;

class WritingTest : public QObject {
    Q_OBJECT

    static Record sample() {
        return test::loaded(test::fixture("inarow-v1/renju-swap2.inarow")).record;
    }

private slots:
    void eachFormatHasItsOwnSpelling() {
        Game game = test::gameAfter(test::rules("standard"), "h8 i10 resign");
        game.setParticipant(Seat::First, {"Ann"});
        QCOMPARE(write(game.record(), Format::Sgf),
                 "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Standard]PB[Ann]RE[W+R]\n;B[hh];W[if];)\n");
        QCOMPARE(write(game.record(), Format::Psq),
                 "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,6,0\r\nAnn\r\n?\r\n-1\r\n2,Standard\r\n");
        QCOMPARE(write(game.record(), Format::MoveList), "h8 i10\n");
        QCOMPARE(movesAsText(game.record(), NodeId{1}), "h8");
    }

    void lossesAreNamed() {
        QCOMPARE(losses(sample(), Format::InARow).lost, QStringList());
        QCOMPARE(
            losses(sample(), Format::Sgf).lost.join(", "),
            "the opening rule, the move times, the clock, the computer's level, the series score");
        const QStringList lost = losses(sample(), Format::MoveList).lost;
        for (const char* what :
             {"the rules", "the names", "the result", "the comments", "the date"})
            QVERIFY2(lost.contains(what), what);
        for (const Format format : writableFormats) {
            const GameSpec spec = test::rules(format == Format::RenLib ? "renju" : "freestyle");
            QCOMPARE(losses(test::gameAfter(spec, "h8").record(), format).lost, QStringList());
        }
    }

    void whatCannotBeWrittenSaysWhy() {
        const auto refused = [](const Record& record, Format format, const char* cause) {
            return losses(record, format).obstacle.contains(cause) &&
                   write(record, format).isEmpty();
        };
        QVERIFY(refused({.spec = {53, 9, 5}}, Format::Sgf, "up to 52×52"));
        QVERIFY(refused({.spec = {9, 9, 5, 3}}, Format::Sgf, "two players"));
        QVERIFY(refused({.spec = {9, 9, 5, 3}}, Format::Psq, "two players"));
        QVERIFY(refused({.spec = test::rules("connect6")}, Format::Psq, "one stone a turn"));
        QVERIFY(refused(sample(), Format::Psq, "a pass"));
        const Setup oneStone{{{{1, 1}, Colour::Black}}, Colour::White};
        QVERIFY(refused({.setup = oneStone}, Format::MoveList, "set-up"));
        QVERIFY(refused({.spec = {15, 15, 5}, .setup = oneStone}, Format::RenLib, "set-up"));
        QVERIFY(refused({}, Format::RenLib, "15×15"));
        QVERIFY(refused({.spec = {15, 15, 5, 3}}, Format::RenLib, "two players"));
        QVERIFY(
            refused({.spec = {15, 15, 5}, .setup = {{}, Colour::White}}, Format::RenLib, "Black"));
        QVERIFY(refused({}, Format::Rif, "not written"));
    }

    void theTitleEventAndRoundAreKeptOrNamedAsLost() {
        Record record = test::gameAfter(test::rules("freestyle"), "h8 i9").record();
        record.title = "The \"h8 i9 g7\" trap] 五";
        record.event = "Club cup";
        record.round = "3.1";
        for (const Format format : writableFormats) {
            const LoadedGame again = test::loaded(write(record, format));
            const bool kept = format != Format::Psq && format != Format::RenLib;
            VERIFY_WARNS(again, "");
            QCOMPARE(test::mainLine(again.record), "h8 i9");
            QCOMPARE(again.record.title + again.record.event + again.record.round,
                     kept ? record.title + "Club cup3.1" : "");
            QCOMPARE(losses(record, format).lost.contains("the title, event and round"), !kept);
        }
        record.title = "\"] a1";
        QCOMPARE(write(record, Format::MoveList), "h8 i9\n");
        QCOMPARE(losses(record, Format::MoveList).lost, QStringList("the title, event and round"));
    }

    void aStoredOnlineGameKeepsItsKeyAndHasNoTitle() {
        const Record record = test::loaded("(;SZ[15]GN[Online 0123456789ab-1];B[hh])").record;
        QCOMPARE(record.title, "");
        QVERIFY(write(record, Format::InARow).contains("ONLINE[Online 0123456789ab-1]"));
    }

    void aKeptPropertyNeverTurnsIntoAMove() {
        const Record record = test::loaded("(;B[hh]M[aa]5A[a\\:b])").record;
        QVERIFY(write(record, Format::InARow).contains(";M[h8]XM[aa]5A[a\\:b])"));
        const Record clash = test::loaded("(;B[hh]M[aa]XM[bb])").record;
        QVERIFY(write(clash, Format::InARow).contains(";M[h8]XXM[aa]XM[bb])"));
    }

    void aColonInALabelIsEscaped() {
        const Record record = test::loaded(R"x((;LB[hh:1:0 \]\\]))x").record;
        QVERIFY(write(record, Format::Sgf).contains(R"(LB[hh:1\:0 \]\\])"));
        for (const Format format : {Format::Sgf, Format::InARow})
            QCOMPARE(test::loaded(write(record, format))
                         .record.tree.notes(NodeId::Root)
                         .marks.at(0)
                         .label,
                     "1:0 ]\\");
    }

    void theExtensionPicksTheFormat() {
        QCOMPARE(formatOfPath("a.psq/Game.SGF"), Format::Sgf);
        QCOMPARE(formatOfPath("sgf"), std::nullopt);
    }

    void aFileIsReplacedWholeOrLeftAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.inarow");
        QCOMPARE(writeFile(path, sample(), Format::InARow), std::nullopt);
        QVERIFY(writeFile(path, sample(), Format::Psq));
        QCOMPARE(test::contentsOf(path), write(sample(), Format::InARow));
        QVERIFY(writeFile(folder.filePath("missing/game.inarow"), sample(), Format::InARow));

        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("(;INAROW[2])") > 0 && file.flush());
        QVERIFY(writeFile(path, sample(), Format::InARow).value().contains("newer version"));
        QCOMPARE(test::contentsOf(path), "(;INAROW[2])");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"game.inarow"});
    }

    void aGameGoesBackInItsPlace_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* before, const char* old,
                            const char* after) {
            QTest::newRow(name) << QByteArray(before) << QByteArray(old) << QByteArray(after);
        };
        row("SGF", "Club games\n(;B[aa]XY[z])\r\n", "(;B[bb])", " and (;B[cc];W[cc])\n");
        row("legacy text", "(;CA[gb2312]PB[\xce\xe5])", "(;B[bb])", "(;CA[koi8-r]PB[\xf1])");
        row("psq", "Piskvorky 9x9, 7:7, 0\n1,1,5\n", "Piskvorky 9x9, 0:0, 0\n2,2",
            "\nPiskvorky 9x9, 0:0, 0\n3,3\n");
        row("list", "# mine\na1 b2 c3 {best}\n", "a1 b2 d4", "\nA1B2E5\n");
    }

    void aGameGoesBackInItsPlace() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, after);
        const QTemporaryDir folder;
        const QString path = folder.filePath("games");
        QVERIFY(!gamesAt(path));
        QCOMPARE(replaceFile(path, before + old + after), std::nullopt);
        QCOMPARE(gamesAt(path).value().count(), 3);

        const Record record = test::gameAfter(test::rules("freestyle"), "h8 i9 g9").record();
        QVERIFY(replaceGame(path, 3, record).value().contains("no longer has a game 4"));
        QCOMPARE(replaceGame(path, 1, record), std::nullopt);
        const QByteArray bytes = test::contentsOf(path);
        QVERIFY2(bytes.startsWith(before) && bytes.endsWith(after), bytes);
        QCOMPARE(test::mainLine(test::loaded(bytes, {}, 1).record), "h8 i9 g9");
    }
};

INAROW_TEST(WritingTest)
#include "writing_test.moc"

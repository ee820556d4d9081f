#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QTemporaryFile>

using namespace inarow;
using namespace inarow::formats;

class InarowFileTest : public QObject {
    Q_OBJECT

    static Result<GameSummary> summaryOf(const QByteArray& bytes) {
        QTemporaryFile file;
        if (!file.open())
            throw std::runtime_error("no temporary file could be made");
        file.write(bytes);
        file.close();
        return readSummary(file.fileName());
    }

private slots:
    void aCommentThatQuotesAnotherFormatStaysAComment_data() {
        QTest::addColumn<QString>("quoted");
        QTest::newRow("psq") << "\nPiskvorky 20x20, 0:0, 0\n1,3,0\n";
        QTest::newRow("sgf") << "\n(;GM[4]SZ[15];B[hh])\n";
        QTest::newRow("tags") << "\n[Event \"Cup\"]\n1. h8 i9\n";
    }
    void aCommentThatQuotesAnotherFormatStaysAComment() {
        QFETCH(QString, quoted);
        Game game = test::gameAfter({}, "a1 b2");
        game.setNotes(NodeId::Root, {quoted.toStdString()});
        for (const auto format : {Format::InARow, Format::Sgf}) {
            const Record record = test::loaded(write(game.record(), format)).record;
            QCOMPARE(test::mainLine(record), "a1 b2");
            QCOMPARE(record.tree.notes(NodeId::Root).comment, quoted.toStdString());
        }
    }

    void version1FilesAreWrittenBackWhole() {
        for (const QString name : {"tic-tac-toe", "renju-swap2", "three-player-gravity"}) {
            QByteArray bytes = test::fixture("inarow-v1/" + name + ".inarow");
            const LoadedGame game = test::loaded(bytes, {.k = 2, .players = 8});
            VERIFY_WARNS(game, "");
            // The event is part of the header, where a list of games finds it.
            bytes.replace(R"(EV[Spring \] cup][a\:b])", "")
                .replace("DRAWS[1]", R"(EV[Spring \] cup, a:b]DRAWS[1])");
            QCOMPARE(write(game.record, Format::InARow), bytes);
        }
    }

    void aGameKeepsItsPlayersClockAndNotes() {
        const Record record = test::loaded(test::fixture("inarow-v1/renju-swap2.inarow")).record;
        QCOMPARE(record.spec, test::rules("renju", Opening::Swap2));
        QCOMPARE(test::mainLine(record), "h8 h9 j10 add-two g7 i7 white i9 pass timeout");
        QCOMPARE(record.participants[0], (Participant{"Zoë", 0, 2}));
        QCOMPARE(record.participants[1], (Participant{"五目", 3, 1}));
        QCOMPARE(record.draws, 1);
        QCOMPARE(record.date, "2026-03-14");
        QCOMPARE(record.clock,
                 (TimeControl{TimeControl::Kind::Total, Milliseconds(300000), Milliseconds(2000)}));
        const std::vector<NodeId> line = record.tree.pathTo(record.tree.endOfLine());
        QCOMPARE(record.tree.ply(line[0]).spent.count(), 1200);
        QCOMPARE(record.tree.notes(line[7]).comment, "Two lines,\na ] and a \\");
        QCOMPARE(record.tree.notes(line[7]).marks.front(),
                 (Mark{test::cell("g9"), Mark::Shape::Label, "A"}));
    }

    void playResumesAtTheHead() {
        const Record record =
            test::loaded(test::fixture("inarow-v1/three-player-gravity.inarow")).record;
        QCOMPARE(record.setup.stones[1], (Stone{test::cell("a2"), colourAt(2)}));
        QCOMPARE(record.thinking, Milliseconds(4500));
        QCOMPARE(test::mainLine(record), "a3 b1 resign c1");
        QVERIFY(Game(record).redo());
    }

    void aSummaryNeedsOnlyTheStartOfTheFile() {
        QByteArray bytes = test::fixture("inarow-v1/renju-swap2.inarow");
        bytes.replace("Club night", QByteArray(100'000, 'x'));
        const auto summary = std::get<GameSummary>(summaryOf(bytes));
        QCOMPARE(summary.spec, test::rules("renju", Opening::Swap2));
        QCOMPARE(summary.participants[1].name, "五目");
        QCOMPARE(summary.date, "2026-03-14");
        QCOMPARE(summary.moves, 7);
        QCOMPARE(summary.ending, Ending::Timeout);
        QCOMPARE(summary.winner, Seat::Second);
        QCOMPARE(std::get<ReadError>(summaryOf("h8 i9")).kind, ReadError::Kind::Damaged);
    }

    void aNewerVersionIsToldFromDamage() {
        for (const char* bytes :
             {"(;INAROW[2]SZ[hexagon]", "(;INAROW[1.1])", "(;K[5]INAROW[10])"}) {
            QCOMPARE(test::errorOf(bytes).kind, ReadError::Kind::NewerVersion);
            QCOMPARE(std::get<ReadError>(summaryOf(bytes)).kind, ReadError::Kind::NewerVersion);
        }
    }

    void aDamagedHeaderNamesItsFault_data() {
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("cause");
        QTest::newRow("INAROW[1]") << "INAROW[x]"
                                   << "INAROW cannot be “x”";
        QTest::newRow("SZ[3]") << "SZ[1001]"
                               << "the width must be 2 to 1000";
        QTest::newRow("K[3]") << ""
                              << "K is missing";
        QTest::newRow("WIN[at-least]") << "WIN[always]"
                                       << "WIN cannot be “always”";
        QTest::newRow("MOVES[5]") << "CLOCK[total:-1:0]"
                                  << "CLOCK cannot be “-1”";
        QTest::newRow("RESULT[row:1]") << "SETUP[a1:3]"
                                       << "the colour at a1 is not in the game";
    }
    void aDamagedHeaderNamesItsFault() {
        QFETCH(QString, replacement);
        QFETCH(QString, cause);
        const ReadError error =
            test::errorOf(test::fixture("inarow-v1/tic-tac-toe.inarow")
                              .replace(QTest::currentDataTag(), replacement.toUtf8()));
        QCOMPARE(error.kind, ReadError::Kind::Damaged);
        QVERIFY2(error.message.contains(cause), qPrintable(error.message));
    }

    void aFileCutAnywhereNeverPassesForWhole() {
        const QByteArray bytes = test::fixture("inarow-v1/renju-swap2.inarow").trimmed();
        for (qsizetype length = 0; length < bytes.size(); ++length) {
            const Result<LoadedGame> result = read(bytes.first(length));
            if (const auto* const game = std::get_if<LoadedGame>(&result))
                VERIFY_WARNS(*game, "stops in the middle");
        }
    }
};

INAROW_TEST(InarowFileTest)
#include "inarow_file_test.moc"

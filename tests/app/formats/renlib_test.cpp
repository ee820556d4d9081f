#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/cursor.hpp>

using namespace inarow;
using namespace inarow::formats;

class RenLibTest : public QObject {
    Q_OBJECT

    /// Every move with its depth and its notes.
    static QStringList outlineOf(const GameTree& tree) {
        QStringList lines;
        for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.following(node)) {
            const Notes notes = tree.packedNotes(node).unpacked();
            QStringList marks;
            for (const Mark& mark : notes.marks)
                marks << QString::fromStdString(cellName(mark.cell) + ':' + mark.label);
            marks.sort();
            lines << QString::fromStdString(std::to_string(tree.moveNumber(node)) +
                                            moveName(tree.ply(node).move) + notes.comment) +
                         marks.join(' ');
        }
        return lines;
    }

private slots:
    void itIsWrittenAsRenLibWritesIt_data() {
        QTest::addColumn<QByteArray>("sgf");
        QTest::addColumn<QByteArray>("records");
        const auto row = [](const char* moves, const char* hex) {
            QTest::newRow(moves) << "(;SZ[15]RU[Renju]" + QByteArray(moves) + ')'
                                 << QByteArray::fromHex(hex);
        };
        row("", "0040");
        row(";B[hh](;W[hg]C[Hi])(;W[ig])", "0000 7800 68c8 48690000 6940");
        row(";B[hh]LB[ig:A]", "0000 7800 6943 0001 4100");
        row(";B[hh]LB[aa:A][ig:BC]CR[ig];W[ig]C[x]",
            "0000 7800 69d9 0001 7800 42430000 0143 0001 4100");
        row("C[a\nb];B[];W[oo]", "0008 08610d0a6200 0000 ef40");
    }
    void itIsWrittenAsRenLibWritesIt() {
        QFETCH(QByteArray, sgf);
        QFETCH(QByteArray, records);
        const Record record = test::loaded(sgf).record;
        const QByteArray bytes = write(record, Format::RenLib);
        QCOMPARE(bytes, "\xFFRenLib\xFF\3\4" + QByteArray(10, '\xFF') + records);
        QCOMPARE(outlineOf(test::loaded(bytes).record.tree), outlineOf(record.tree));
        QCOMPARE(losses(record, Format::RenLib).lost, QStringList());
    }

    void choicesAndEndingsLeaveTheirComments() {
        Game game =
            test::gameAfter(test::rules("renju", Opening::Swap2), "h8 h9 h7 black g8 resign");
        game.setNotes(NodeId{4}, {"Took black", {{test::cell("a1"), Mark::Shape::Cross}}});
        game.setNotes(game.head(), {"Gave up 五"});
        const Record again = test::loaded(write(game.record(), Format::RenLib)).record;
        QCOMPARE(outlineOf(again.tree).mid(1).join(' '), "1h8 2h9 3h7Took black 4g8Gave up 五");
        QCOMPARE(losses(game.record(), Format::RenLib).lost.join(", "),
                 "the opening rule, the result, the squares, triangles and crosses, letters beyond "
                 "ASCII in a form that the RenLib program can show");
    }

    void thePublicLibrariesComeBackWhole() {
        SKIP_WITHOUT_PUBLIC_DATA();
        const QDir folder(test::publicData().filePath("games/lib"), "*.lib");
        QVERIFY(!folder.isEmpty());
        for (const QFileInfo& file : folder.entryInfoList()) {
            const Record record = test::loaded(test::contentsOf(file.filePath())).record;
            const LoadedGame again = test::loaded(write(record, Format::RenLib));
            VERIFY_WARNS(again, "");
            QCOMPARE(outlineOf(again.record.tree), outlineOf(record.tree));
        }
    }

    void theTreeHasItsCommentsLabelsAndMarks() {
        const LoadedGame game = test::loaded(test::fixture("renlib/variations.lib"));
        const GameTree& tree = game.record.tree;
        VERIFY_WARNS(game, "");
        QCOMPARE(test::mainLine(game.record), "h8 h9 pass");
        QCOMPARE(tree.size(), 5U);
        QCOMPARE(test::movesTo(tree, NodeId{4}), "h8 i9");
        QCOMPARE(tree.notes(NodeId{2}).comment, "Hi\nthere");
        const std::vector<Mark> marks{{test::cell("g10"), Mark::Shape::Label, "B"},
                                      {test::cell("i9"), Mark::Shape::Label, "A"},
                                      {test::cell("i9"), Mark::Shape::Circle}};
        QCOMPARE(tree.notes(NodeId{1}).marks, marks);
    }

    void aLibraryIsRenjuUnlessOtherRulesAreGiven() {
        const QByteArray bytes = test::fixture("renlib/variations.lib");
        QCOMPARE(test::loaded(bytes).record.spec, test::rules("renju"));
        const GameSpec freestyle = test::rules("freestyle");
        QCOMPARE(test::loaded(bytes, {.rules = freestyle}).record.spec, freestyle);
    }

    void theFileMayEndAnywhereAfterItsHeader() {
        const QByteArray bytes = test::fixture("renlib/variations.lib");
        for (qsizetype length = 20; length < bytes.size(); ++length)
            QVERIFY(QString("h8 h9 pass")
                        .startsWith(test::mainLine(test::loaded(bytes.first(length)).record)));
        QVERIFY(test::errorOf(bytes.first(12)).message.contains("header"));
    }

    void theOldestFilesHaveNoHeader() {
        const Record record = test::loaded(QByteArray::fromHex("7800 6860 4869 8080 6940")).record;
        QCOMPARE(test::mainLine(record), "h8 h9");
        QCOMPARE(record.tree.notes(NodeId{2}).comment, "Hi");
    }

    void aVariationMayGoOnPastAFoul() {
        const QByteArray foulAndReply = "7900 1100 6a00 1300 5a00 1500 7a00 1740";
        const LoadedGame game = test::loaded(QByteArray::fromHex("7800 88c0 2100" + foulAndReply));
        QCOMPARE(game.record.spec, test::rules("renju"));
        QCOMPARE(game.skipped, 0);
        const GameTree& tree = game.record.tree;
        Cursor cursor(game.record.spec);
        cursor.seek(tree, static_cast<NodeId>(tree.size() - 1));
        cursor.seek(tree, tree.parent(cursor.node()));
        QCOMPARE(cursor.position().outcome().ending, Ending::Foul);

        const LoadedGame played = test::loaded(QByteArray::fromHex("7800 2100" + foulAndReply));
        QCOMPARE(played.skipped, 0);
        VERIFY_WARNS(played, "do not fit renju");
    }

    void aLaterVersionIsRefused() {
        QVERIFY(
            test::errorOf(test::fixture("renlib/variations.lib").replace("\x03\x04", "\x03\x05"))
                .message.contains("3.5"));
    }
};

INAROW_TEST(RenLibTest)
#include "renlib_test.moc"

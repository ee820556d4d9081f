#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/cursor.hpp>

using namespace inarow;
using namespace inarow::formats;

class RenLibTest : public QObject {
    Q_OBJECT

private slots:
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

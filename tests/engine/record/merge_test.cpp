#include "engine/record/merge.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class MergeTest : public QObject {
    Q_OBJECT

    static Record gameOf(const QString& moves, const Notes& last = {},
                         const GameSpec& spec = rules("renju")) {
        Game game = gameAfter(spec, moves);
        game.setNotes(game.head(), last);
        return game.record();
    }

    static QString endsOf(const GameTree& tree) {
        QStringList lines;
        for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.following(node)) {
            if (tree.firstChild(node) == NodeId::None)
                lines << movesTo(tree, node);
        }
        return lines.join(", ");
    }

private slots:
    void linesJoinAndNoNoteIsLostOrDoubled() {
        Record tree = gameOf("h8 i9", {"Good move", {{cell("a1"), Mark::Shape::Label, "A"}}});
        const Record same = gameOf(
            "h8 i9",
            {"Good", {{cell("a1"), Mark::Shape::Label, "B"}, {cell("a1"), Mark::Shape::Cross}}});
        for (int twice = 0; twice < 2; ++twice) {
            QVERIFY(!merge(tree, same));
            QVERIFY(!merge(tree, gameOf("h8 h9 resign", {"Too soon"})));
        }
        QCOMPARE(endsOf(tree.tree), "h8 i9, h8 h9");
        const Notes notes{
            "Good move\nGood",
            {{cell("a1"), Mark::Shape::Label, "A/B"}, {cell("a1"), Mark::Shape::Cross}}};
        QVERIFY(tree.tree.notes(NodeId{2}) == notes);
        QCOMPARE(tree.tree.notes(NodeId{3}).comment, "Too soon");
    }

    void differentOpeningRulesLeaveAFreeOne() {
        Record tree = gameOf("h8 h9 h7 black", {"Swapped"}, rules("renju", Opening::Swap2));
        tree.participants[1].name = "Has black";
        QVERIFY(!merge(tree, gameOf("h8 h9 h7 g8", {}, rules("freestyle"))));
        QCOMPARE(tree.spec, rules("renju"));
        QCOMPARE(endsOf(Game(tree).tree()), "h8 h9 h7 g8");
        QCOMPARE(tree.tree.notes(NodeId{3}).comment, "Swapped");
        QCOMPARE(tree.participants[0].name, "Has black");
    }

    void offersBecomeLabelsInATreeWithNoSteps() {
        Game game =
            gameAfter(rules("renju", Opening::Rif), "h8 h9 h7 swap h6 offer:g8 offer:g9 g8");
        game.setNotes(game.tree().parent(game.head()), {"Loses"});
        Record tree = gameOf("h8");
        QVERIFY(!merge(tree, game.record()) && !merge(tree, game.record()));
        QCOMPARE(endsOf(tree.tree), "h8 h9 h7 h6 g8");
        const Notes fourth{
            "g9: Loses",
            {{cell("g8"), Mark::Shape::Label, "5"}, {cell("g9"), Mark::Shape::Label, "5"}}};
        QVERIFY(tree.tree.notes(NodeId{4}) == fourth);
        QVERIFY(numberedMovesOf(game.tree()).notes(NodeId{4}) == fourth);
    }

    void aReviewIsKeptOnlyUnderItsOwnRules() {
        const Notes reviewed{.properties = {{"REVIEW", {"proved 0 1000 e8"}}}};
        const auto survives = [&](Record tree, const Record& game) {
            return !merge(tree, game) && tree.tree.notes(NodeId{4}) == reviewed;
        };
        const Record swapped = gameOf("h8 h9 h7 swap h6", reviewed, rules("renju", Opening::Rif));
        QVERIFY(survives(gameOf("h8"), gameOf("h8 h9 h7 h6", reviewed)));
        QVERIFY(survives(gameOf("h8 h9 h7 h6", reviewed), gameOf("h8", {}, rules("standard"))));
        QVERIFY(!survives(gameOf("h8"), gameOf("h8 h9 h7 h6", reviewed, rules("freestyle"))));
        QVERIFY(!survives(gameOf("h8"), swapped));
        QVERIFY(!survives(swapped, gameOf("h8")));
    }

    void aGameThatDoesNotFitChangesNothing() {
        Record tree = gameOf("h8", {}, rules("freestyle"));
        QCOMPARE(merge(tree, {}).value().text(), "its board is 3×3, and the tree's is 15×15");
        QVERIFY(merge(tree, {.spec = {15, 15, 6}}));
        QVERIFY(merge(tree, {.spec = tree.spec, .setup = setupOf("a1", "")}));
        QVERIFY(merge(tree, gameOf("a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 h8", {}, rules("standard"))));
        QCOMPARE(tree.tree.size(), 2U);
    }
};

INAROW_TEST(MergeTest)
#include "merge_test.moc"

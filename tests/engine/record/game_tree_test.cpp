#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class GameTreeTest : public QObject {
    Q_OBJECT

    static NodeId add(GameTree& tree, NodeId parent, const char* name) {
        return tree.append(parent, {.move = Move::stone(cell(name))});
    }

    static QString depthFirst(const GameTree& tree) {
        std::vector<Cell> cells;
        for (NodeId node = tree.following(NodeId::Root); node != NodeId::None;
             node = tree.following(node))
            cells.push_back(tree.ply(node).move.cell());
        return names(cells);
    }

private slots:
    void promotingReordersOnlyTheSiblings() {
        GameTree tree;
        QCOMPARE(depthFirst(tree), "");
        const NodeId a = add(tree, NodeId::Root, "a1");
        const NodeId b = add(tree, NodeId::Root, "b1");
        const NodeId c = add(tree, NodeId::Root, "c1");
        add(tree, add(tree, a, "a2"), "a3");
        QCOMPARE(depthFirst(tree), "a1 a2 a3 b1 c1");
        tree.promote(b);
        QCOMPARE(depthFirst(tree), "b1 a1 a2 a3 c1");
        tree.promote(c);
        const NodeId d = add(tree, NodeId::Root, "d1");
        QVERIFY(tree.children(NodeId::Root) == std::vector({c, b, a, d}));
        QCOMPARE(tree.childWith(NodeId::Root, Move::stone(cell("a1"))), a);
        QCOMPARE(tree.childWith(NodeId::Root, Move::pass()), NodeId::None);
    }

    void notesBelongToOneNode() {
        GameTree tree;
        const NodeId node = add(tree, NodeId::Root, "a1");
        tree.setNotes(node, {.comment = "good"});
        QVERIFY(tree.notes(node).comment == "good");
        QVERIFY(tree.notes(NodeId::Root) == Notes{});
        tree.setNotes(node, {});
        QVERIFY(tree.notes(node) == Notes{});
    }

    void packingKeepsAnyNotes() {
        const Notes notes{std::string(300, '\0'),
                          {{{-1, 999}, Mark::Shape::Label, "é"}, {{0, 0}, Mark::Shape::Cross}},
                          {{"A", {"", "1"}}, {"B", {}}, {"A", {"2"}}}};
        QVERIFY(PackedNotes(notes).unpacked() == notes);
    }

    void addedNotesJoinThoseThere() {
        PackedNotes packed;
        for (const char* const text : {"1", "2"}) {
            QVERIFY(packed.view() == packed.unpacked());
            packed.addProperty("A");
            packed.addComment(text);
            packed.addValue(text);
        }
        QVERIFY(packed.view() == (Notes{"1\n2", {}, {{"A", {"1", "2"}}}}));
    }

    void timeSpentSaturates() {
        GameTree tree;
        const NodeId node = add(tree, NodeId::Root, "a1");
        tree.setSpent(node, std::chrono::hours(1000));
        QCOMPARE(tree.ply(node).spent.count(), INT32_MAX);
        tree.setSpent(node, Milliseconds(-1));
        QCOMPARE(tree.ply(node).spent.count(), 0);
    }

    void aCopySharesStorageUntilEitherSideWrites() {
        GameTree original;
        const NodeId first = add(original, NodeId::Root, "a1");
        original.setNotes(first, {.comment = "old"});
        NodeId last = first;
        for (int i = 0; i < 2000; ++i)
            last = add(original, last, "b1");

        GameTree copy = original;
        add(original, last, "c1");
        add(copy, NodeId::Root, "d1");
        original.setNotes(first, {.comment = "new"});

        QCOMPARE(copy.endOfLine(), last);
        QVERIFY(copy.notes(first).comment == "old");
        QCOMPARE(original.children(NodeId::Root).size(), 1U);
        QCOMPARE(&copy.ply(NodeId{1000}), &original.ply(NodeId{1000}));
    }
};

INAROW_TEST(GameTreeTest)
#include "game_tree_test.moc"

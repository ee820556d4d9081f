#include "engine/record/transformation.hpp"
#include "tests/support/games.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class TransformationTest : public QObject {
    Q_OBJECT

    static Record image(const Record& record, const Transformation& how) {
        return std::get<TransformedGame>(transformed(record, how)).record;
    }

    static QString refusal(const Game& game, const Transformation& how) {
        return QString::fromStdString(std::get<Message>(transformed(game.record(), how)).text());
    }

    static QStringList linesOf(const GameTree& tree) {
        QStringList lines;
        for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.following(node))
            lines << movesTo(tree, node);
        return lines;
    }

private slots:
    void everythingTurnsTogether() {
        Game game({.spec = rules("renju"), .setup = setupOf("a1", "b1"), .title = "Kept"});
        QCOMPARE(game.play(Move::stone(cell("h9")), Milliseconds(7)), Refusal::None);
        const NodeId aside = game.addVariation(NodeId::Root, {Move::stone(cell("g9"))});
        game.setNotes(aside, {"D4: h9, not z9 or ah9x",
                              {{cell("a2"), Mark::Shape::Label, "a1"}},
                              {{"REVIEW", {"proved 0 1000 h9"}}, {"XY", {"h9"}}}});

        const Record turned = image(game.record(), {Symmetry::Clockwise});
        QCOMPARE(linesOf(turned.tree), QStringList({"", "i8", "i9"}));
        QVERIFY(turned.setup == setupOf("a15", "a14"));
        QCOMPARE(turned.title, "Kept");
        QCOMPARE(turned.tree.ply(turned.head).spent.count(), 7);
        const Notes notes{"D4: i8, not z9 or ah9x",
                          {{cell("b15"), Mark::Shape::Label, "a1"}},
                          {{"REVIEW", {"proved 0 1000 i8"}}, {"XY", {"h9"}}}};
        QVERIFY(turned.tree.notes(aside) == notes);

        const Record shifted = image(game.record(), {.shift = {2, 1}});
        QCOMPARE(linesOf(shifted.tree), QStringList({"", "j10", "i10"}));
        QCOMPARE(shifted.tree.notes(aside).properties.size(), 1U);
    }

    void offersTurnAndTheOtherStepsStay() {
        const Game game = gameAfter(rules("renju", Opening::Soosyrv8),
                                    "h8 h9 h7 swap h6 declare:2 keep offer:g9 offer:g8 g8");
        QCOMPARE(linesOf(image(game.record(), {Symmetry::Clockwise}).tree).last(),
                 "h8 i8 g8 swap f8 declare:2 keep offer:i9 offer:h9 h9");
    }

    void whatWouldNotBeTheSameGameIsRefused() {
        Game game = gameAfter(rules("freestyle"), "h8 a9");
        QCOMPARE(refusal(game, {.shift = {-1, 0}}), "a9 would leave the board");
        game.setNotes(game.head(), {.marks = {{cell("o1"), Mark::Shape::Cross}}});
        QCOMPARE(refusal(game, {.shift = {1, 0}}), "the mark on o1 would leave the board");
        QCOMPARE(refusal(Game({.setup = setupOf("a3", "")}), {.shift = {0, 1}}),
                 "a3 would leave the board");
        QVERIFY(refusal(gameAfter(rules("freestyle", Opening::Pro), "h8"), {.shift = {1, 0}})
                    .contains("centre"));
        QVERIFY(refusal(Game({.spec = {.restriction = Restriction::Gravity}}), {Symmetry::HalfTurn})
                    .contains("stones fall"));

        Game foul = gameAfter(rules("renju"), "b8 o1 c8 o3 d9 o5 d10 o7");
        QCOMPARE(foul.play(Move::stone(cell("d8")), {}, Judging::Record), Refusal::None);
        QCOMPARE(refusal(foul, {.shift = {-1, 0}}), "d8 would have another result");
    }

    void theInverseBringsAnyGameBack() {
        Dice dice(1);
        for (int round = 0; round < 100; ++round) {
            GameSpec spec = randomSpec(dice, 9);
            spec.opening = Opening::Free;
            Game game({.spec = spec});
            while (!game.position().outcome().over() && !dice.oneIn(20))
                std::ignore = game.play(randomMove(dice, game.position()));
            addRandomVariations(dice, game, 3);
            for (const Symmetry symmetry : symmetriesOf({.restriction = spec.restriction})) {
                const Game turned(image(game.record(), {symmetry}));
                QCOMPARE(turned.position().outcome().winner, game.position().outcome().winner);
                const Game back(image(turned.record(), {inverse(symmetry)}));
                QVERIFY(back.position().board() == game.position().board());
                QCOMPARE(linesOf(back.tree()), linesOf(game.tree()));
            }
        }
    }
};

INAROW_TEST(TransformationTest)
#include "transformation_test.moc"

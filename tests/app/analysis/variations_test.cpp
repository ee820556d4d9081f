#include "app/analysis/variation_editor.hpp"
#include "app/analysis/variation_layout.hpp"
#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "tests/support/property.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <rapidcheck.h>

using namespace inarow;
using namespace inarow::test;

class VariationsTest : public QObject {
    Q_OBJECT

    /// The main line is b2 c1 a3, and b2 a1 c3 was played before it.
    struct Forked : Table {
        VariationEditor editor{controller};
        NodeId side;

        Forked() {
            play("b2 a1 c3");
            side = model.line()[2];
            controller.continueFrom(model.line()[1]);
            play("c1 a3");
        }
    };

    static QByteArray saved(const GameModel& model) {
        return formats::write(model.record(), formats::Format::InARow);
    }

    static NodeId anyNode(Dice& dice, const GameTree& tree) {
        std::vector<NodeId> nodes;
        for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.following(node))
            nodes.push_back(node);
        return dice.pick(nodes);
    }

private slots:
    void promotingMakesTheLineTheGames() {
        Forked table;
        QVERIFY(!table.editor.canPromote());
        table.model.view(table.side);
        table.editor.promote();
        QCOMPARE(table.played(), "b2 a1 c3");
        QCOMPARE(table.viewed(), "b2 a1");
        QCOMPARE(table.model.tree().endOfLine(), table.model.game().head());
    }

    void theTreeLeavesTheRecordOfAFinishedGameAlone() {
        Table table;
        VariationEditor editor(table.controller);
        table.play("a1 a2 b1 b2 c1");
        table.model.viewIndex(1);
        QVERIFY(!editor.canRemove());
        table.play("c3");
        QVERIFY(!editor.canPromote());
        table.model.viewIndex(1);
        table.play("b3 c2");
        const QByteArray before = saved(table.model);
        editor.promote();
        QCOMPARE(table.played(), "a1 a2 b1 b2 c1");
        QCOMPARE(table.model.tree().endOfLine(), table.model.game().head());
        QCOMPARE(table.model.tree().children(table.model.line()[1])[1], table.model.line()[2]);
        table.controller.undo();
        QCOMPARE(saved(table.model), before);
    }

    void promotingExtendsAnImportedGame() {
        Table table({.imported = true});
        VariationEditor editor(table.controller);
        table.play("a1 a2");
        QCOMPARE(table.played(), "");
        editor.promote();
        QCOMPARE(table.played(), "a1 a2");
    }

    void undoTakesBackPromotionsAndDeletions() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            Game game = randomGame(dice, randomSpec(dice, 6), 8);
            addRandomVariations(dice, game, 6);
            game.setImported(dice.oneIn(2));
            Table table;
            table.controller.open(game);
            table.controller.forgetChanges();
            VariationEditor editor(table.controller);
            const QByteArray before = saved(table.model);
            for (int count = 0; count < 4; ++count) {
                table.model.view(anyNode(dice, table.model.tree()));
                dice.oneIn(3) ? editor.remove() : editor.promote();
            }
            while (table.controller.undoableChange())
                table.controller.undo();
            RC_ASSERT(saved(table.model).toStdString() == before.toStdString());
        }));
    }

    void aDeletedVariationIsNotSaved() {
        Forked table;
        table.model.view(table.side);
        table.editor.remove();
        QCOMPARE(table.viewed(), "b2");
        QCOMPARE(table.played(), "b2 c1 a3");
        // The game's random id may hold "c3" too.
        QVERIFY(!saved(table.model).replace(table.model.record().id.c_str(), "").contains("c3"));
        QVERIFY(formats::losses(table.model.record(), formats::Format::Psq)
                    .lost.filter("variations")
                    .isEmpty());
    }

    void deletingTheGamesOwnMovesTakesThemBack() {
        Forked table;
        table.model.viewIndex(2);
        table.editor.remove();
        QCOMPARE(table.played(), "b2");
        table.editor.undo();
        QCOMPARE(table.played(), "b2 c1 a3");
    }

    void aMovePlayedAgainIsNotRestoredBesideItself() {
        Forked table;
        table.model.view(table.side);
        table.editor.remove();
        table.play("a1");
        QVERIFY(!table.editor.canUndo());
    }

    void undoingDeletionsGivesBackTheSameFile() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            Game game = randomGame(dice, randomSpec(dice, 6), 8);
            addRandomVariations(dice, game, 4);
            Table table;
            table.controller.open(game);
            VariationEditor editor(table.controller);
            const QByteArray before = saved(table.model);
            for (int count = 0; count < 3; ++count) {
                table.model.view(anyNode(dice, table.model.tree()));
                editor.remove();
                RC_ASSERT(
                    std::holds_alternative<formats::LoadedGame>(formats::read(saved(table.model))));
            }
            while (editor.canUndo())
                editor.undo();
            RC_ASSERT(saved(table.model).toStdString() == before.toStdString());
        }));
    }

    void everyMoveOfASmallTreeHasAPlaceOfItsOwn() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            Game game = randomGame(dice, randomSpec(dice, 6), 8);
            addRandomVariations(dice, game, 6);
            GameModel model;
            model.load(game);
            const VariationLayout layout(model);
            RC_ASSERT(layout.places.size() == game.tree().size());
            for (const VariationLayout::Place& place : layout.places) {
                RC_ASSERT(layout.at(place.row, place.lane) == &place);
                RC_ASSERT((place.lane == 0) == (model.indexInLine(place.node) >= 0));
                if (place.node != NodeId::Root)
                    RC_ASSERT(layout.at(place.row - 1, place.parentLane) ==
                              layout.find(game.tree().parent(place.node)));
            }
        }));
    }

    void aLargeTreeIsUnfoldedOnlyAlongTheLineOnView() {
        Game game({.spec = {.width = 40, .height = 40, .k = 5}});
        for (int first = 0; first < 40; ++first) {
            for (int second = 0; second < 40; ++second)
                game.addVariation(NodeId::Root,
                                  {Move::stone({first, 0}), Move::stone({second, 1})});
        }
        GameModel model;
        model.load(game);
        const NodeId last = game.tree().children(NodeId::Root).back();
        QCOMPARE(VariationLayout(model).places.size(), 81U);
        QVERIFY(VariationLayout(model).find(last)->folded);
        model.view(last);
        QVERIFY(VariationLayout(model).find(game.tree().firstChild(last)) != nullptr);
    }
};

INAROW_TEST(VariationsTest)
#include "variations_test.moc"

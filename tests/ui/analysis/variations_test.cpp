#include "property.hpp"
#include "reading.hpp"
#include "suites.hpp"
#include "table.hpp"
#include "variation_editor.hpp"
#include "variation_layout.hpp"
#include "writing.hpp"

#include <rapidcheck.h>

using namespace inarow;
using namespace inarow::test;

class VariationsTest : public QObject {
    Q_OBJECT

    /// The main line is b2 c1 a3, and b2 a1 c3 was played before it.
    struct Forked : Table {
        VariationEditor editor{match};
        NodeId side;

        Forked() {
            play("b2 a1 c3");
            side = model.line()[2];
            model.viewIndex(1);
            play("c1 a3");
        }
    };

    static QByteArray saved(const GameModel& model) {
        return formats::write(model.record(), formats::Format::InARow);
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

    void aDeletedVariationIsNotSaved() {
        Forked table;
        table.model.view(table.side);
        table.editor.remove();
        QCOMPARE(table.viewed(), "b2");
        QCOMPARE(table.played(), "b2 c1 a3");
        QVERIFY(!saved(table.model).contains("c3"));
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
            table.match.open(game);
            VariationEditor editor(table.match);
            const QByteArray before = saved(table.model);
            for (int count = 0; count < 3; ++count) {
                std::vector<NodeId> nodes;
                for (NodeId node = NodeId::Root; node != NodeId::None;
                     node = table.model.tree().following(node))
                    nodes.push_back(node);
                table.model.view(dice.pick(nodes));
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

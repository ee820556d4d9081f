#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

#include <rapidcheck.h>

using namespace inarow;
using namespace inarow::test;

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void undoRedoAndReplayRetraceTheGame_data() {
        QTest::addColumn<GameSpec>("spec");
        for (const RuleSet& each : ruleSets()) {
            for (const std::string_view opening : openingNames()) {
                const GameSpec spec = rules(each.name, openingNamed(opening).value());
                if (!validate(spec))
                    QTest::addRow("%s, %s", each.name.data(), opening.data()) << spec;
            }
        }
    }
    void undoRedoAndReplayRetraceTheGame() {
        QFETCH(GameSpec, spec);
        Dice dice(1);
        // Enough games to go down each branch of Swap2.
        for (int round = 0; round < 8; ++round) {
            Game game({.spec = spec});
            std::vector<Position> seen{game.position()};
            while (!game.position().outcome().over()) {
                QCOMPARE(game.play(randomMove(dice, game.position())), Refusal::None);
                seen.push_back(game.position());
            }
            for (std::size_t ply = seen.size() - 1; ply > 0; --ply)
                QVERIFY(game.undo() && samePosition(game.position(), seen[ply - 1]));
            QVERIFY(!game.undo());
            for (std::size_t ply = 1; ply < seen.size(); ++ply)
                QVERIFY(game.redo() && samePosition(game.position(), seen[ply]));
            QVERIFY(!game.redo());
            QVERIFY(samePosition(Game(game.record()).position(), seen.back()));
        }
    }

    void aCursorFindsThePositionThatTheMovesLeadTo() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            const GameSpec spec = randomSpec(dice);
            const Setup setup = dice.oneIn(4) ? randomSetup(dice, spec) : Setup{};
            Game game({.spec = spec, .setup = setup});
            addRandomVariations(dice, game, 30);
            const GameTree& tree = game.tree();
            RC_ASSERT(std::ranges::count(tree.pathTo(tree.endOfLine()), game.head()) == 1);

            Cursor cursor(spec, setup);
            for (int jump = 0; jump < 20; ++jump) {
                cursor.seek(
                    tree, static_cast<NodeId>(dice.between(0, static_cast<int>(tree.size()) - 1)));
                Position replayed(spec, setup);
                for (const NodeId node : tree.pathTo(cursor.node()))
                    RC_ASSERT(replayed.play(tree.ply(node).move) == Refusal::None);
                RC_ASSERT(samePosition(cursor.position(), replayed));
            }
        }));
    }

    void aMillionMovesNeedNoRecursion() {
        // Six players who fill the board in reading order never get two in a row.
        constexpr int cells = maxSide * maxSide;
        Game game({.spec = {maxSide, maxSide, 5, 6}});
        int played = 0;
        while (game.play(Move::stone({played % maxSide, played / maxSide})) == Refusal::None)
            ++played;
        QCOMPARE(played, cells);
        QCOMPARE(game.position().outcome().ending, Ending::FullBoard);
        QCOMPARE(game.tree().following(game.head()), NodeId::None);

        const Game replayed(game.record());
        QVERIFY(replayed.position().board() == game.position().board());
        game.continueFrom(NodeId::Root);
        QCOMPARE(game.position().board().stones(), 0);
    }
};

INAROW_TEST(ReplayTest)
#include "replay_test.moc"

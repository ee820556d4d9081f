#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusedMoveLeavesNoTrace() {
        Game game = gameAfter({}, "b2");
        QCOMPARE(game.play(Move::stone(cell("b2"))), Refusal::Taken);
        QCOMPARE(game.tree().size(), 2U);
    }

    void anotherMoveKeepsTheOldLineAsAVariation() {
        Game game = gameAfter({}, "a1 a2 b1 b2 c1");
        const NodeId win = game.head();
        QVERIFY(game.undo() && game.undo());
        QCOMPARE(game.play(Move::stone(cell("c1"))), Refusal::None);
        QCOMPARE(movesTo(game.tree(), game.tree().endOfLine()), "a1 a2 b1 c1");
        QVERIFY(!game.redo());

        game.continueFrom(win);
        QCOMPARE(movesTo(game.tree(), game.tree().endOfLine()), "a1 a2 b1 b2 c1");
        QCOMPARE(game.position().outcome().winner, Colour::Black);
    }

    void theSameMoveAgainRejoinsItsLine() {
        Game game = gameAfter({}, "a1 a2 b1");
        QVERIFY(game.undo() && game.undo());
        QCOMPARE(game.play(Move::stone(cell("a2")), Milliseconds(70)), Refusal::None);
        QCOMPARE(game.tree().size(), 4U);
        QCOMPARE(game.tree().ply(game.head()).spent.count(), 70);
        QVERIFY(game.redo());
    }

    void aRecordResumesAtItsHead() {
        Game game = gameAfter({}, "a1 a2 b1");
        QVERIFY(game.undo());
        Record record = game.record();
        record.thinking = Milliseconds(5);
        const Game resumed(record);
        QVERIFY(samePosition(resumed.position(), game.position()));
        QCOMPARE(resumed.record().thinking.count(), 5);

        record.head = NodeId::None;
        QCOMPARE(Game(record).position().plies(), 3);
    }

    void aRecordThatCannotBePlayedThrows() {
        Record record = gameAfter({}, "a1").record();
        record.head = NodeId{2};
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Game{record});
        record.tree.append(NodeId{1}, {.move = Move::stone(cell("a1"))});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Game{record});
    }

    void aRecordedFoulCanBeRedoneButNotPlayed() {
        Record record{.spec = rules("renju"), .setup = setupOf("f8 g8 h6 h7", "")};
        const Move foul = Move::stone(cell("h8"));
        QCOMPARE(Cursor(record.spec, record.setup).append(record.tree, foul, Judging::Record),
                 Refusal::None);
        Game game(record);
        QVERIFY(game.undo());
        QCOMPARE(game.play(foul), Refusal::DoubleThree);
        QVERIFY(game.redo());
        QCOMPARE(game.position().outcome().ending, Ending::Foul);
    }

    void aPlyKnowsItsSeatColourAndNumber() {
        const Game game = gameAfter(rules("standard", Opening::Swap2), "a1 b1 c1 black d1 e1");
        QStringList plies;
        for (const NodeId node : game.tree().pathTo(game.head())) {
            const Ply& ply = game.tree().ply(node);
            plies.append(QString::number(game.tree().moveNumber(node)) + "AB"[indexOf(ply.seat)] +
                         "xo"[indexOf(ply.colour)] + (ply.endsTurn ? "." : ""));
        }
        QCOMPARE(plies.join(' '), "1Ax 2Ao 3Ax. 3Bx. 4Ao. 5Bx.");
    }
};

INAROW_TEST(GameTest)
#include "game_test.moc"

#include "engine/rules/legal_moves.hpp"
#include "engine/rules/standing_threats.hpp"
#include "engine/rules/threats.hpp"
#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/suites.hpp"

#include <rapidcheck/Assertions.h>

using namespace inarow;
using namespace inarow::test;

class StandingThreatsTest : public QObject {
    Q_OBJECT

    using Kind = StandingThreat::Kind;

    static std::vector<StandingThreat> allOf(const Position& position) {
        return threatsIn(position, {-5, -5}, {maxSide, maxSide});
    }

    static std::vector<Cell> cellsOf(const Position& position, Kind kind, Colour colour) {
        std::vector<Cell> cells;
        for (const StandingThreat& threat : allOf(position)) {
            if (threat.kind == kind && threat.colour == colour)
                cells.push_back(threat.cell);
        }
        return cells;
    }

    static Position playedOn(Dice& dice, Position position, int stones) {
        while (position.board().stones() < stones && !position.outcome().over())
            std::ignore = position.play(randomPlacement(dice, position));
        if (position.outcome().over())
            position.undo();
        return position;
    }

    static bool winsThisTurn(Position& position) {
        const Colour colour = position.toMove();
        return std::ranges::any_of(legalMoves(position), [&](Move move) {
            std::ignore = position.play(move);
            const bool wins = position.outcome().over()
                                  ? position.outcome().ending == Ending::Row
                                  : position.toMove() == colour && winsThisTurn(position);
            position.undo();
            return wins;
        });
    }

private slots:
    void blacksThreatsAreFound_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("fours");
        QTest::addColumn<QString>("threes");
        const auto row = [](const char* name, const GameSpec& spec, const char* black,
                            const char* white, const char* fours, const char* threes) {
            QTest::newRow(name) << spec << black << white << fours << threes;
        };
        const GameSpec free = rules("freestyle");
        const GameSpec six = rules("connect6");
        const GameSpec falling{
            .width = 7, .height = 6, .k = 4, .restriction = Restriction::Gravity};
        GameSpec fallingTwo = falling;
        fallingTwo.stonesPerTurn = 2;
        row("an open four", free, "e8 f8 g8 h8", "", "d8 i8", "");
        row("an open three", free, "f8 g8 h8", "", "", "e8 i8");
        row("a split three", free, "f8 g8 i8", "", "", "h8");
        row("a closed three", free, "f8 g8 h8", "e8", "", "");
        row("a cramped three", free, "f8 g8 h8", "d8 j8", "", "");
        row("a three by the edge", free, "b8 c8 d8", "", "", "e8");
        row("an overline wins", free, "f8 g8 h8 k8", "d8", "", "i8");
        row("an overline does not", rules("standard"), "f8 g8 h8 k8", "d8", "", "");
        row("Caro's five could be shut in", rules("caro"), "f8 g8 h8", "c8", "", "i8");
        row("Caro's four is shut in", rules("caro"), "e8 f8 g8 h8", "d8 j8", "", "");
        row("no foul", free, "f8 g8 i8 h5 h6 h7", "h4", "", "h8");
        row("the four would be a foul", rules("renju"), "f8 g8 i8 h5 h6 h7", "h4", "", "");
        row("Connect6, a three", six, "f8 g8 h8", "", "", "");
        row("Connect6, a four", six, "f8 g8 h8 i8", "", "d8 e8 j8 k8", "");
        row("Connect6, a split four", six, "e8 f8 i8 j8", "", "g8 h8", "");
        row("Connect6, no room", six, "f8 g8 h8 i8", "e8 k8", "", "");
        row("Connect6, a five", six, "e8 f8 g8 h8 i8", "d8", "j8", "");
        row("gravity, in the air", falling, "a1 a2 b2 c2", "b1 c1", "", "");
        row("gravity, a stone to rest on", fallingTwo, "a2 b2 c2", "a1 b1 c1", "d2", "");
        row("gravity, two on top", fallingTwo, "a1 a2", "", "a3 a4", "");
    }
    void blacksThreatsAreFound() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, black);
        QFETCH(QString, white);
        const Position position(spec, setupOf(black, white));
        QTEST(names(cellsOf(position, Kind::Four, Colour::Black)), "fours");
        QTEST(names(cellsOf(position, Kind::OpenThree, Colour::Black)), "threes");
    }

    void onlyTheRectangleIsRead() {
        const Position position(rules("freestyle"), setupOf("e8 f8 g8 h8", ""));
        const std::vector<StandingThreat> expected{
            {Kind::Four, cell("i8"), Colour::Black, {cell("e8"), directions[0], 4}}};
        QVERIFY(threatsIn(position, cell("h1"), cell("o15")) == expected);
    }

    void inMisereOnlyTheMoversOwnRowIsADanger() {
        const Position position({.win = WinCondition::Misere}, setupOf("a1 a2", "c1 c2"));
        QCOMPARE(allOf(position).size(), 1U);
        QCOMPARE(allOf(position).front().cell, cell("a3"));
    }

    void thereIsAFourJustWhereTheMoverCanWinThisTurn() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            GameSpec spec = randomSpec(dice, 7);
            spec.opening = Opening::Free;
            Position position =
                playedOn(dice, Position(spec), dice.between(3, spec.width * spec.height));
            if (spec.win != WinCondition::Misere && position.stonesLeft() == spec.stonesPerTurn &&
                spec.k > spec.stonesPerTurn)
                RC_ASSERT(cellsOf(position, Kind::Four, position.toMove()).empty() !=
                          winsThisTurn(position));
        }));
    }

    void anOpenThreeIsWhereAStoneWouldMakeAnOpenFour() {
        int threes = 0;
        QVERIFY(holdsForAnyDice([&threes](Dice& dice) {
            const GameSpec spec =
                rules(dice.pick(std::array{"freestyle", "standard", "renju", "caro"}));
            const Position position = playedOn(dice, Position(spec), 90);
            const Colour colour = position.toMove();
            std::vector<Cell> expected;
            for (const Move move : legalMoves(position)) {
                const Threats made =
                    move.isStone() ? threatsOfStone(position, move.cell(), colour) : Threats();
                if (made.openFour && !made.row)
                    expected.push_back(move.cell());
            }
            std::sort(expected.begin(), expected.end());
            RC_ASSERT(cellsOf(position, Kind::OpenThree, colour) == expected);
            threes += static_cast<int>(expected.size());
        }));
        QCOMPARE_GT(threes, 20);
    }

    void foursThatAreKeptUpToDateAreThoseReadAfresh() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            Position position(randomSpec(dice, 20));
            StandingFours kept(position.spec(), position.board());
            for (int count = 0; count < 150; ++count) {
                const bool back =
                    position.outcome().over() || (position.plies() > 0 && dice.oneIn(5));
                const Move move =
                    back ? position.moveAt(position.plies() - 1) : randomPlacement(dice, position);
                if (back)
                    position.undo();
                else
                    RC_ASSERT(position.play(move) == Refusal::None);
                if (move.isStone())
                    kept.update(position.board(), move.cell());
                if (count % 5 == 0)
                    RC_ASSERT(kept.nearest(position, {}, 9999) ==
                              StandingFours(position.spec(), position.board())
                                  .nearest(position, {}, 9999));
            }
        }));
    }

    void theNearestFoursComeFirstHoweverFarTheyAre() {
        const Position position({.width = 1000, .height = 1000, .k = 3},
                                setupOf("a1 a2 a500 a501", "all999 all1000"));
        const StandingFours fours(position.spec(), position.board());
        std::vector<Cell> cells;
        for (const StandingThreat& four : fours.nearest(position, cell("a1"), 9))
            cells.push_back(four.cell);
        QCOMPARE(names(cells), "a3 a499 a502 all998");
        QCOMPARE(fours.nearest(position, cell("a1"), 2).back().cell, cell("a499"));
    }
};

INAROW_TEST(StandingThreatsTest)
#include "standing_threats_test.moc"

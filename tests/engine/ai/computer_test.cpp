#include "engine/variants/area.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

QString moveOf(const Position& position, int level = ai::maxLevel) {
    return QString::fromStdString(moveName(ai::chooseMove(position, thinking(level, 1, 100)).move));
}

/// Whether the computer, in the seat, can lose to any play at all.
bool canLose(Position& position, Seat seat) {
    if (position.outcome().over())
        return minimax(position, seat) == ai::Value::Loss;
    std::vector<Move> moves = legalMoves(position);
    if (position.seatToMove() == seat)
        moves = {ai::chooseMove(position, thinking(8, position.plies() * moves.size(), 200)).move};
    return std::ranges::any_of(moves, [&](Move move) {
        std::ignore = position.play(move);
        const bool loses = canLose(position, seat);
        position.undo();
        return loses;
    });
}

} // namespace

class ComputerTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveAndLineIsLegalInAnyGame() {
        for (int seed = 0; seed < sampleSize(250, 2500); ++seed) {
            Dice dice(seed);
            const GameSpec spec = randomSpec(dice, seed % 10 == 0 ? 60 : 9);
            Position position(spec, dice.oneIn(3) ? randomSetup(dice, spec) : Setup{});
            while (!position.outcome().over() && position.plies() < 40) {
                const ai::SearchResult decision = ai::chooseMove(
                    position, thinking(dice.between(1, 8), seed, dice.between(0, 8)));
                QCOMPARE(decision.line.at(0), decision.move);
                Position ahead = position;
                for (const Move move : decision.line)
                    QVERIFY2(ahead.play(move) == Refusal::None,
                             qPrintable(QString("seed %1").arg(seed)));
                QCOMPARE(position.play(dice.oneIn(3) ? randomMove(dice, position) : decision.move),
                         Refusal::None);
            }
        }
    }

    void everyLevelTakesAWinInOne() {
        int wins = 0;
        for (int seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const GameSpec spec = randomSpec(dice);
            Position position = filledUntil(dice, Position(spec), spec.width * spec.height / 3);
            if (winningCells(position).empty())
                continue;
            ++wins;
            QCOMPARE(position.play(ai::chooseMove(position, thinking(1 + seed % 8, seed, 0)).move),
                     Refusal::None);
            QCOMPARE(position.outcome().ending, Ending::Row);
        }
        QCOMPARE_GT(wins, 50);
    }

    void theTopLevelStopsTheNextPlayersThreatEvenWithNoTime() {
        int threats = 0;
        for (int seed = 0; seed < 1500; ++seed) {
            Dice dice(seed);
            GameSpec spec = randomSpec(dice);
            spec.stonesPerTurn = 1;
            Position position = filledUntil(dice, Position(spec), spec.width * spec.height / 2);
            Position idle = position;
            if (idle.play(Move::pass(), Judging::Record) != Refusal::None ||
                !winningCells(position).empty())
                continue;
            const std::vector<Cell> threat = winningCells(idle);
            if (threat.size() != 1 || position.isForbidden(threat[0]))
                continue;
            ++threats;
            QCOMPARE(position.play(ai::chooseMove(position, thinking(8, seed, seed % 2 * 5)).move),
                     Refusal::None);
            QCOMPARE(std::ranges::count(winningCells(position), threat[0]), 0);
        }
        QCOMPARE_GT(threats, 50);
    }

    void theTopLevelMakesAnOpenFourEvenWithNoTime_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"freestyle", "standard", "renju", "caro"})
            QTest::newRow(name) << name;
    }
    void theTopLevelMakesAnOpenFourEvenWithNoTime() {
        QFETCH(QString, name);
        Position position = positionAfter(rules(name.toStdString()), "h8 a1 g8 o1 i8 a15");
        QCOMPARE(position.play(ai::chooseMove(position, thinking(8, 1, 0)).move), Refusal::None);
        QCOMPARE(position.play(Move::pass(), Judging::Record), Refusal::None);
        QCOMPARE(winningCells(position).size(), 2U);
    }

    void theTopLevelNeverLosesTicTacToe() {
        for (const char* name : {"tictactoe", "misere"}) {
            Position position(rules(name));
            QVERIFY(!canLose(position, Seat::First));
            QVERIFY(!canLose(position, Seat::Second));
        }
    }

    void itMovesWhenLostOrCornered() {
        const Position lost = setUp(rules("freestyle"), "a1", "e8 f8 g8 h8");
        QVERIFY(QStringList({"d8", "i8"}).contains(moveOf(lost)));
        QCOMPARE(moveOf(positionAfter({}, "a1 b1 c1 b2 a2 c2 b3 a3")), "c3");
        const Position foul = setUp(rules("renju"), "f8 g8 h6 h7 c13", "d12 e11 f10 g9");
        QVERIFY(foul.isForbidden(cell("h8")));
        for (int level = ai::minLevel; level <= ai::maxLevel; ++level)
            QCOMPARE(foul.check(ai::chooseMove(foul, thinking(level)).move), Refusal::None);
    }

    void itPassesWhenEveryCellIsAFoul() {
        const GameSpec spec{6, 2, 5, 2, {}, Restriction::Renju};
        QCOMPARE(moveOf(setUp(spec, "a1 b1 c1 e1 f1 a2 c2 e2", "b2 d2 f2")), "pass");
    }

    void itSeesAThreatFarFromThePlayOnAHugeBoard() {
        Position position = setUp({1000, 1000, 5}, "a1 sf500", "b1 c1 d1 e1 ald990", Colour::White);
        QCOMPARE(position.play(Move::stone(cell("sg500"))), Refusal::None);
        QCOMPARE(moveOf(position), "f1");
        position = setUp({1000, 1000, 5}, "sf500", "c9 d9 e9", Colour::White);
        QCOMPARE(position.play(Move::stone(cell("sg500"))), Refusal::None);
        QVERIFY(QStringList({"b9", "f9"}).contains(moveOf(position)));
    }

    void itBlocksAndCompletesVeryLongRows() {
        Setup setup{{}, Colour::White};
        for (int i = 1; i < 300; ++i)
            setup.stones.push_back({{i, i}, Colour::Black});
        QCOMPARE(moveOf(Position({300, 300, 300}, setup)), "a1");
        setup.toMove = Colour::Black;
        QCOMPARE(moveOf(Position({300, 300, 300}, setup), 1), "a1");
    }

    void twoStonesAreOneTurn() {
        Position position = setUp(rules("connect6"), "a1 c1", "h8 i8 j8 k8");
        const ai::SearchResult defence = ai::chooseMove(position, thinking(8, 1, 30));
        QCOMPARE(position.play(defence.line.at(0)), Refusal::None);
        QCOMPARE(position.play(defence.line.at(1)), Refusal::None);
        QVERIFY(!search::isWin(ai::chooseMove(position, thinking(4)).score));

        position = setUp(rules("connect6"), "h8 i8 j8 k8", "h9 i9 j9 k9 l9");
        for (const Move move : ai::chooseMove(position, thinking(8, 1, 30)).line)
            QCOMPARE(position.play(move), Refusal::None);
        QCOMPARE(position.outcome().winner, Colour::Black);
    }

    void itTakesTheBetterColour() {
        for (const Opening opening : {Opening::Swap, Opening::Swap2}) {
            QCOMPARE(moveOf(positionAfter(rules("standard", opening), "h8 a1 h9")), "black");
            QCOMPARE(moveOf(positionAfter(rules("standard", opening), "a1 h8 o15")), "white");
        }
        const GameSpec swap2 = rules("standard", Opening::Swap2);
        QCOMPARE(moveOf(positionAfter(swap2, "a1 h8 o15 add-two h9 a15")), "white");
    }

    void itsSwapOpeningsAreMoreEvenThanItsBestPlay() {
        int even = 0;
        int greedy = 0;
        for (int seed = 0; seed < 4; ++seed) {
            for (const Opening opening : {Opening::Swap, Opening::Free}) {
                Position position(rules("standard", opening));
                while (position.plies() < 3)
                    QCOMPARE(position.play(ai::chooseMove(position, thinking(6, seed)).move),
                             Refusal::None);
                (opening == Opening::Swap ? even : greedy) +=
                    std::abs(ai::chooseMove(position, thinking(6)).score);
            }
        }
        QCOMPARE_LT(even, greedy);
    }

    void theTopLevelUsesItsTimeAndNoMore() {
        for (const char* name : {"freestyle", "connect6"}) {
            const ai::SearchOptions limits = thinking(8, 1, 200);
            ai::chooseMove(positionAfter(rules(name), "h8 i9 j8"), limits);
            QCOMPARE_GE(limits.clock(), 200ms);
            QCOMPARE_LE(limits.clock(), 215ms);
        }
    }

    void itsShareOfAClockNeverRunsItOut() {
        const Position position(rules("connect6"));
        ai::Time left = 10s;
        for (int move = 0; move < 200; ++move)
            left -= ai::timeForMove(position, left);
        QCOMPARE_GT(left, 20ms);
        QCOMPARE_GT(ai::timeForMove(position, 60s, 2s), ai::timeForMove(position, 60s));
        QCOMPARE_LT(ai::timeForMove(position, 1s, 60s), 1s);
        QCOMPARE(ai::timeForMove(position, -1s), 0ms);
        QCOMPARE_LT(ai::timeWithinTurn(positionAfter(position.spec(), "h8"), 1s), 600ms);
    }

    void itAcceptsADrawOnlyWithNothingToPlayFor() {
        const Position winning = setUp(rules("freestyle"), "f8 g8 h8", "a1 a15");
        QVERIFY(!ai::acceptsDraw(winning, Seat::First, thinking(5)));
        QVERIFY(ai::acceptsDraw(winning, Seat::Second, thinking(5)));
        QVERIFY(!ai::acceptsDraw(Position(rules("freestyle")), Seat::Second, thinking(5)));
        QVERIFY(
            ai::acceptsDraw(positionAfter({}, "b2 a1 c1 a3 a2 c2 b1"), Seat::First, thinking(5)));
    }
};

INAROW_TEST(ComputerTest)
#include "computer_test.moc"

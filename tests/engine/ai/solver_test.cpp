#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;
using ai::Value;

namespace {

ai::Solution solved(const Position& position, std::int64_t nodes = 1'000'000) {
    search::Budget budget = nodeBudget(nodes);
    return ai::solve(position, budget);
}

Value valueAfter(Position position, Move move) {
    const Seat seat = position.seatToMove();
    return position.play(move) == Refusal::None ? minimax(position, seat) : Value::Unknown;
}

void compareWithMinimax(Position position, std::array<int, 4>& seen) {
    const Value truth = minimax(position, position.seatToMove());
    const ai::Solution solution = solved(position, 20'000);
    ++seen.at(static_cast<int>(solution.value));
    if (playersLeft(position) > 2 && (truth != Value::Win || position.inOpening())) {
        QCOMPARE(solution.value, Value::Unknown);
        return;
    }
    QCOMPARE(solution.value, truth);
    QCOMPARE(valueAfter(position, solution.line.at(0)), truth);
    if (playersLeft(position) == 2 && !position.inOpening())
        QCOMPARE(valueAfter(position, ai::chooseMove(position, thinking(8, 1, 200)).move), truth);
    for (const Move move : solution.line)
        QCOMPARE(position.play(move), Refusal::None);
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void itAndTheTopLevelAgreeWithMinimaxInAnyGame() {
        std::array<int, 4> seen{};
        const int seeds = qEnvironmentVariableIsSet("INAROW_THOROUGH") ? 5000 : 250;
        for (int seed = 0; seed < seeds; ++seed) {
            Dice dice(seed);
            GameSpec spec = randomSpec(dice, 7);
            if (!dice.oneIn(4))
                spec.players = 2;
            const int empty = spec.restriction == Restriction::Renju ? 4 : 6;
            const Position position = filledUntil(dice, Position(spec), empty);
            if (position.board().emptyCells() <= empty)
                compareWithMinimax(position, seen);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
        QCOMPARE_GT(std::ranges::min(seen), 5);
    }

    void knownGamesHaveTheirKnownValues_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("value");
        constexpr auto misere = WinCondition::Misere;
        constexpr auto gravity = Restriction::Gravity;
        QTest::newRow("3,3,3") << GameSpec{} << "draw";
        QTest::newRow("4,3,3") << GameSpec{4, 3, 3} << "win";
        QTest::newRow("4,4,4") << GameSpec{4, 4, 4} << "draw";
        QTest::newRow("5,4,4") << GameSpec{5, 4, 4} << "draw";
        QTest::newRow("5,5,4") << GameSpec{5, 5, 4} << "draw";
        QTest::newRow("6,5,4") << GameSpec{6, 5, 4} << "win";
        QTest::newRow("5,5,5") << GameSpec{5, 5, 5} << "draw";
        QTest::newRow("misère 3×3") << GameSpec{3, 3, 3, 2, misere} << "draw";
        QTest::newRow("misère 4×4") << GameSpec{4, 4, 3, 2, misere} << "loss";
        QTest::newRow("gravity 5×4") << GameSpec{5, 4, 4, 2, {}, gravity} << "draw";
        QTest::newRow("gravity 6×4") << GameSpec{6, 4, 4, 2, {}, gravity} << "loss";
    }
    void knownGamesHaveTheirKnownValues() {
        SKIP_UNDER_SANITIZERS();
        QFETCH(GameSpec, spec);
        Position position(spec);
        const ai::Solution solution = solved(position);
        QTEST(QString::fromUtf8(ai::valueName(solution.value)), "value");
        for (const Move move : solution.line)
            QCOMPARE(position.play(move), Refusal::None);
        QVERIFY(position.outcome().over());
        QCOMPARE(minimax(position, Seat::First), solution.value);
    }

    void itSaysUnknownRatherThanGuess() {
        for (const GameSpec& spec :
             {rules("freestyle"), GameSpec{8, 7, 4, 2, {}, Restriction::Gravity}, GameSpec{6, 5, 4},
              rules("freestyle", Opening::Swap2), GameSpec{30, 30, 8}}) {
            const ai::Solution solution = solved(Position(spec), 1000);
            QCOMPARE(solution.value, Value::Unknown);
            QVERIFY(solution.line.empty());
        }
    }

    void theChooserTakesTheWinningColour() {
        const Position position = positionAfter(rules("freestyle", Opening::Swap), "h8 a1 h9");
        QCOMPARE(solved(position, 1000).value, Value::Unknown);
        const GameSpec spec{4, 4, 3, 2, {}, {}, 1, Opening::Swap};
        const ai::Solution solution = solved(positionAfter(spec, "b2 a4 c2"));
        QCOMPARE(solution.value, Value::Win);
        QCOMPARE(solution.line.at(0), Move::takeBlack());
    }

    void aFinishedGameIsLostForThePlayerWhoWouldMoveNext() {
        QCOMPARE(solved(positionAfter({}, "a1 b1 a2 b2 a3")).value, Value::Loss);
        QCOMPARE(solved(positionAfter(rules("misere"), "a1 b1 a2 b2 a3")).value, Value::Win);
    }
};

INAROW_TEST(SolverTest)
#include "solver_test.moc"

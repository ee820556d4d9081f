#include "engine/ai/exhaustive_prover.hpp"
#include "engine/ai/gravity_prover.hpp"
#include "engine/gravity/bits.hpp"
#include "engine/gravity/solver.hpp"
#include "engine/review/analysis.hpp"
#include "engine/review/review.hpp"
#include "engine/rules/threats.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paced_clock.hpp"
#include "tests/support/suites.hpp"

#include <QFile>

#include <set>

using namespace inarow;
using namespace inarow::test;
using ai::Value;
using gravity::Book;

namespace {

GameSpec underGravity(int width, int height, int k) {
    return {.width = width, .height = height, .k = k, .restriction = Restriction::Gravity};
}

/// Columns are given as "dde" or as "445".
Position afterColumns(std::string_view columns, const GameSpec& spec = Book::game) {
    Position position(spec);
    for (const char name : columns) {
        const int column = name - (name < 'a' ? '1' : 'a');
        if (position.play(Move::stone(landingCell(position, {column, 0}))) != Refusal::None)
            throw std::invalid_argument("an illegal move");
    }
    return position;
}

/// Stones of either colour, in any number, that make no row.
Position randomHeap(Dice& dice, const GameSpec& spec, int emptyCells) {
    Setup setup{{}, colourAt(dice.between(0, 1))};
    Board board(spec.width, spec.height);
    for (int tries = 0; tries < 1000 && board.emptyCells() > emptyCells; ++tries) {
        const std::optional<Cell> cell = board.lowestEmpty(dice.between(0, spec.width - 1));
        const Colour colour = colourAt(dice.between(0, 1));
        if (cell && !rowCompletedAt(spec, board, *cell, colour)) {
            board.place(*cell, colour);
            setup.stones.push_back({*cell, colour});
        }
    }
    return Position(spec, setup);
}

/// The value, and the plies to the end of the game.
using Result = std::pair<Value, int>;

Result resultOf(Position position, const ai::Solution& solution) {
    for (const Move move : solution.line) {
        if (position.play(move) != Refusal::None)
            return {Value::Unknown, 0};
    }
    return {solution.value, position.outcome().over() ? static_cast<int>(solution.line.size()) : 0};
}

Result resultOfSolve(const Position& position, std::int64_t nodes = 1'000'000) {
    search::Budget budget = nodeBudget(nodes);
    return resultOf(position, ai::solve(position, budget));
}

int valueFor(const gravity::Proof& proof) {
    return proof.low > 0 ? 1 : -int{proof.high < 0};
}

} // namespace

class GravityTest : public QObject {
    Q_OBJECT

    search::SearchTable table_{1 << 16, 1 << 22};

    /// 1, 0 or -1, for the player who has just moved.
    int valueOfLastMove(const Position& position) {
        if (position.outcome().over())
            return int{position.outcome().won()};
        search::Budget budget = nodeBudget(search::anyNodes);
        return -valueFor(gravity::Solver(position.spec(), table_).proveValue(position, budget));
    }

    int valueOfMove(Position position, Move move) {
        return position.play(move) == Refusal::None ? valueOfLastMove(position) : -2;
    }

private slots:
    void theBitboardSolverAgreesWithTheGeneralOne() {
        std::array<int, 4> seen{};
        // MSVC has no word of 128 bits, and leaves those boards to the general solver.
        constexpr int widest = gravity::bitsIn<gravity::Wide>;
        int wide = 0;
        const int seeds = sampleSize(600, 20'000);
        for (int seed = 0; seed < seeds; ++seed) {
            Dice dice(seed);
            const int height = dice.oneIn(3) ? 6 : dice.between(2, dice.oneIn(8) ? 64 : 11);
            const int width =
                dice.between(2, (dice.oneIn(3) ? 128 : std::max(56, 2 * height)) / height);
            const int k = dice.oneIn(2) ? 4 : dice.between(2, 7);
            const GameSpec spec = underGravity(width, height, std::min(k, std::max(width, height)));
            const int empty = dice.between(1, 20);
            const Position position = dice.oneIn(2) ? randomHeap(dice, spec, empty)
                                                    : filledUntil(dice, Position(spec), empty);
            // Most random positions have a win in one, which tests little.
            if (position.board().emptyCells() > 20 || width * height > widest ||
                (seed % 8 != 0 && !winningCells(position).empty()))
                continue;
            search::SearchTable table(20'000, 1 << 20);
            search::Budget plenty = nodeBudget(search::anyNodes / 4);
            const Result expected =
                resultOf(position, ai::proveExhaustively(position, table, plenty));
            QVERIFY(gravity::suits(position));
            QVERIFY2(resultOf(position, ai::proveUnderGravity(position, table_, plenty)) ==
                         expected,
                     qPrintable(QString("seed %1").arg(seed)));
            ++seen.at(static_cast<int>(expected.first));
            wide += int{width * height > widest / 2};
        }
        QCOMPARE(seen[0], 0);
        QCOMPARE_GT(std::min({seen[1], seen[2], seen[3], wide}), std::min(10, seeds / 60));
    }

    void emptyBoardsHaveTheirPublishedResults_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<int>("value");
        QTest::addColumn<int>("plies");
        QTest::newRow("4×4") << underGravity(4, 4, 4) << int(Value::Draw) << 16;
        QTest::newRow("5×5") << underGravity(5, 5, 4) << int(Value::Draw) << 25;
        QTest::newRow("6×4") << underGravity(6, 4, 4) << int(Value::Loss) << 24;
        QTest::newRow("4×8") << underGravity(4, 8, 4) << int(Value::Draw) << 32;
    }
    void emptyBoardsHaveTheirPublishedResults() {
        QFETCH(GameSpec, spec);
        const auto [value, plies] = resultOfSolve(Position(spec));
        QTEST(int(value), "value");
        QTEST(plies, "plies");
    }

    void aQuickWinIsFoundOnTheLargestBoards() {
        for (const GameSpec& spec :
             {underGravity(16, 8, 4), underGravity(11, 11, 4), underGravity(64, 2, 4)})
            QCOMPARE(resultOfSolve(afterColumns("ddee", spec), 20'000), Result(Value::Win, 3));
    }

    void aRowOfMostOfTheWordNeedsNoLongerShift() {
        QCOMPARE(resultOfSolve(Position(underGravity(2, 64, 64))).first, Value::Draw);
        QCOMPARE(resultOfSolve(Position(underGravity(32, 2, 30))).first, Value::Draw);
    }

    void otherGamesKeepTheGeneralSolver() {
        GameSpec spec = Book::game;
        spec.win = WinCondition::Exactly;
        QVERIFY(!gravity::suits(spec));
        QVERIFY(!gravity::suits(underGravity(13, 10, 4)));
        const Position withARow(underGravity(4, 4, 3), setupOf("a1 b1 c1", "a2 b2", Colour::White));
        QVERIFY(!gravity::suits(withARow));
        QCOMPARE(resultOfSolve(withARow), Result(Value::Win, 1));
    }

    void aLineIsWholeOnlyIfItsLengthIsExact() {
        const Position position = afterColumns("bdaffaeeebcc");
        const Result truth = resultOfSolve(position);
        QCOMPARE_GT(truth.second, 0);
        int cutShort = 0;
        for (std::int64_t nodes = 1; nodes < 1'000'000; nodes += nodes / 2 + 1) {
            const Result result = resultOfSolve(position, nodes);
            if (result == truth)
                break;
            QCOMPARE(result.second, 0);
            QVERIFY(result.first == Value::Unknown || result.first == truth.first);
            cutShort += int{result.first == truth.first};
        }
        QCOMPARE_GT(cutShort, 0);
    }

    void theTopLevelKeepsTheResult() {
        std::vector<Position> positions{afterColumns("bdaffaeeeb"), afterColumns("egcaedgdc")};
        Dice dice(1);
        for (int stones = 0; stones < 8; ++stones)
            positions.push_back(filledUntil(dice, Position(Book::game), 42 - stones));
        for (int stones = 12; stones < 30; ++stones)
            positions.push_back(filledUntil(dice, Position(Book::game), 42 - stones));
        for (const Position& position : positions) {
            const int ticks = position.plies() < 8 ? 10 : 4000;
            QCOMPARE(valueOfMove(position, ai::chooseMove(position, thinking(8, 1, ticks)).move),
                     -valueOfLastMove(position));
        }
    }

    void theTopLevelWinsSoonestAndLosesLast() {
        Position position = afterColumns("bdaffaeeebcc");
        const int end = position.plies() + resultOfSolve(position).second;
        while (!position.outcome().over())
            QCOMPARE(
                position.play(ai::chooseMove(position, thinking(8, position.plies(), 4000)).move),
                Refusal::None);
        QCOMPARE(position.plies(), end);
    }

    void theTopLevelVariesAmongEqualMoves() {
        const Position position(underGravity(5, 4, 4));
        std::set<int> columns;
        for (int seed = 0; seed < 12; ++seed) {
            const Move move = ai::chooseMove(position, thinking(8, seed, 1000)).move;
            QCOMPARE(valueOfMove(position, move), 0);
            columns.insert(move.cell().column);
        }
        QCOMPARE_GT(columns.size(), 1U);
    }

    void aReviewBlamesJustTheMovesThatWorsenTheResult() {
        Position position = afterColumns("dddddebbeeeeebbagcc");
        const review::Review steps = review::reviewMoves(position, position.plies(), {});
        QCOMPARE(steps.front().evaluation.line.size(), 41U);
        int blamed = 0;
        while (position.plies() > 0) {
            const review::Step& step = steps[position.plies()];
            const int after = valueOfLastMove(position);
            position.undo();
            const int before = -valueOfLastMove(position);
            QVERIFY(step.evaluation.proved);
            QCOMPARE(step.evaluation.of(position.seatToMove()), (after + 1) / 2.0);
            QCOMPARE(step.blamed(), after < before);
            if (step.blamed())
                QCOMPARE(valueOfMove(position, step.verdict->better.value()), before);
            blamed += int{step.blamed()};
        }
        QCOMPARE_GT(blamed, 0);
    }

    void anAnalysisOfTheEmptyBoardSolvesEveryMove() {
        ai::Solver solver(1'000'000);
        review::Analysis analysis;
        review::analyse(Position(Book::game), solver,
                        {.time = std::chrono::milliseconds(200), .clock = pacedClock()},
                        [&](const review::Analysis& found) { analysis = found; });
        std::array<double, 7> chances{};
        QCOMPARE(std::ranges::count(analysis.choices, true, &review::AnalysisLine::proved), 7);
        for (const review::AnalysisLine& choice : analysis.choices)
            chances.at(choice.move().cell().column) = choice.chance;
        QCOMPARE(chances, (std::array{0.0, 0.0, 0.5, 1.0, 0.5, 0.0, 0.0}));
    }

    void anAnalysisEndsOnceItHasEveryLength() {
        const Position position = afterColumns("bdaffaeeebcc");
        ai::Solver solver(1'000'000);
        review::Analysis analysis;
        review::analyse(position, solver, {.clock = pacedClock()},
                        [&](const review::Analysis& found) { analysis = found; });
        QCOMPARE(analysis.choices.size(), 7U);
        for (const review::AnalysisLine& choice : analysis.choices)
            QCOMPARE(choice.turns > 0, choice.chance != 0.5);
        QCOMPARE(std::ssize(analysis.choices.front().line), resultOfSolve(position).second);
    }

    void publishedPositionsHaveTheirScores_data() {
        QTest::addColumn<int>("every");
        const bool all = qEnvironmentVariableIsSet("INAROW_THOROUGH");
        QTest::newRow("L3_R1") << (all ? 1 : 5);
        QTest::newRow("L2_R1") << (all ? 1 : 5);
        QTest::newRow("L2_R2") << (all ? 1 : 10);
        QTest::newRow("L1_R1") << (all ? 1 : 10);
        QTest::newRow("L1_R2") << (all ? 1 : 100);
    }
    void publishedPositionsHaveTheirScores() {
        SKIP_WITHOUT_PUBLIC_DATA();
        QFETCH(int, every);
        QFile file(
            publicData().filePath(QString("connect-four/%1.txt").arg(QTest::currentDataTag())));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QList<QByteArray> lines = file.readAll().trimmed().split('\n');
        for (qsizetype index = every - 1; index < lines.size(); index += every) {
            const QList<QByteArray> fields = lines[index].split(' ');
            const Position position = afterColumns(fields.at(0).toStdString());
            const int score = fields.at(1).toInt();
            search::Budget budget = nodeBudget(search::anyNodes);
            const auto [value, plies] =
                resultOf(position, ai::proveUnderGravity(position, table_, budget));
            const int winnersStones = (position.plies() + plies + 1) / 2;
            const int sign = static_cast<int>(value) - static_cast<int>(Value::Draw);
            QVERIFY2(sign * (22 - winnersStones) == score, lines[index].constData());
        }
    }
};

INAROW_TEST(GravityTest)
#include "gravity_test.moc"

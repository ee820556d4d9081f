#include "engine/variants/five_board.hpp"
#include "engine/variants/window_board.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/renju.hpp>

using namespace inarow;
using namespace inarow::ai;
using namespace inarow::test;

namespace {

CroppedPosition uncropped(const Position& position) {
    return {position, Area::of(position.board())};
}

/// All that can be asked of the board, in an order that does not depend on its history.
std::vector<std::uint64_t> stateOf(const FiveBoard& board, const Area& area) {
    std::vector<std::uint64_t> state{board.hash(), static_cast<std::uint64_t>(board.evaluate())};
    board.forEachLivePoint([&](int point) { state.push_back(point); });
    for (int side = 0; side < 2; ++side) {
        area.forEachCell(
            [&](Cell cell) { state.push_back(board.code(side, board.pointOf(cell))); });
        for (int threat = 0; threat < threatLevelCount; ++threat) {
            std::vector<int> points = board.points(side, static_cast<ThreatLevel>(threat));
            std::ranges::sort(points);
            state.insert(state.end(), points.begin(), points.end());
        }
    }
    return state;
}

std::vector<std::int64_t> stateOf(const WindowBoard& board) {
    std::vector<std::int64_t> state;
    Area::of(board.board()).forEachCell([&](Cell cell) {
        state.push_back(board.heat(board.pointOf(cell)));
    });
    for (int index = 0; index < maxPlayers; ++index) {
        state.push_back(board.worth(colourAt(index)));
        state.push_back(0);
        board.findNearlyFull(colourAt(index), [&](const Row& row, int missing) {
            state.back() += board.pointOf(row.first) + 1000 * missing;
            return false;
        });
    }
    return state;
}

} // namespace

class BoardsTest : public QObject {
    Q_OBJECT

private slots:
    void theFiveBoardAgreesWithTheThreatReader() {
        int openThrees = 0;
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            GameSpec spec = rules(std::array{"freestyle", "standard", "renju", "caro"}[seed % 4]);
            spec.width = spec.height = 9;
            const Position position = filledUntil(dice, Position(spec), 50);
            const FiveBoard board(uncropped(position));
            for (const Move move : legalMoves(position)) {
                if (!move.isStone())
                    continue;
                const Threats threats = threatsOfStone(position, move.cell(), position.toMove());
                const Shape& shape = board.shape(board.us(), board.pointOf(move.cell()));
                QCOMPARE(threats.row.has_value(), shape.threat == ThreatLevel::Five);
                if (threats.row || shape.mayBeFoul)
                    continue;
                QCOMPARE(!threats.fours.empty(), shape.threat >= ThreatLevel::Four);
                QVERIFY(!threats.openFour || shape.threat == ThreatLevel::OpenFour);
                QVERIFY(threats.openThrees.empty() || shape.threat >= ThreatLevel::Three);
                QVERIFY(threats.openThrees.size() < 2 || shape.threat >= ThreatLevel::DoubleThree);
                openThrees += int{!threats.openThrees.empty()};
            }
        }
        QCOMPARE_GT(openThrees, 50);
    }

    void theFiveBoardFollowsTheRules_data() {
        QTest::addColumn<GameSpec>("spec");
        for (const char* name : {"freestyle", "standard", "renju", "caro", "caro-overline"})
            QTest::newRow(name) << rules(name);
    }
    void theFiveBoardFollowsTheRules() {
        QFETCH(GameSpec, spec);
        spec.width = 10;
        spec.height = 8;
        int fives = 0;
        for (int seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            const Position end = filledUntil(dice, Position(spec), 15);
            Position position(spec);
            const Area area = Area::of(position.board());
            FiveBoard board(uncropped(position), FiveBoard::Tally::Kept);
            std::vector<std::vector<std::uint64_t>> states;
            for (int ply = 0; ply < end.plies() && end.moveAt(ply).isStone(); ++ply) {
                states.push_back(stateOf(board, area));
                QCOMPARE(stateOf(FiveBoard(uncropped(position), FiveBoard::Tally::Kept), area),
                         states.back());
                const std::vector<Cell> winning = winningCells(position);
                QCOMPARE(board.points(board.us(), ThreatLevel::Five).size(), winning.size());
                for (const Cell cell : winning)
                    QCOMPARE(board.shape(board.us(), board.pointOf(cell)).threat,
                             ThreatLevel::Five);
                fives += static_cast<int>(winning.size());
                area.forEachCell([&](Cell cell) {
                    if (position.board().at(cell) == Colour::None)
                        QCOMPARE(board.isLegal(board.pointOf(cell)), !position.isForbidden(cell));
                });
                QCOMPARE(position.play(end.moveAt(ply)), Refusal::None);
                board.play(board.pointOf(end.moveAt(ply).cell()));
            }
            for (; !states.empty(); states.pop_back()) {
                board.undo();
                QCOMPARE(stateOf(board, area), states.back());
            }
        }
        QCOMPARE_GT(fives, 20);
    }

    void aPointsForceIsWhatAStoneThereWouldMake_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QByteArray>("black");
        QTest::addColumn<QByteArray>("white");
        QTest::addColumn<int>("threat");
        const auto row = [](const char* name, const char* game, const char* black,
                            const char* white, ThreatLevel threat) {
            QTest::newRow(name) << rules(game) << QByteArray(black) << QByteArray(white)
                                << static_cast<int>(threat);
        };
        row("open three", "freestyle", "f8 g8", "", ThreatLevel::Three);
        row("three with no room", "freestyle", "f8 g8", "d8 j8", ThreatLevel::Slight);
        row("double three", "freestyle", "f8 g8 h6 h7", "", ThreatLevel::DoubleThree);
        row("closed four", "freestyle", "e8 f8 g8", "d8", ThreatLevel::Four);
        row("four and three", "freestyle", "e8 f8 g8 h6 h7", "d8", ThreatLevel::FourThree);
        row("open four", "freestyle", "e8 f8 g8", "", ThreatLevel::OpenFour);
        row("one end makes six", "standard", "c8 e8 f8 g8", "", ThreatLevel::Four);
        row("one end can be closed", "caro", "e8 f8 g8", "c8", ThreatLevel::Four);
        row("two fours in a line", "freestyle", "e8 g8 i8 k8", "", ThreatLevel::OpenFour);
        row("the same as a foul", "renju", "e8 g8 i8 k8", "", ThreatLevel::None);
    }
    void aPointsForceIsWhatAStoneThereWouldMake() {
        QFETCH(GameSpec, spec);
        QFETCH(QByteArray, black);
        QFETCH(QByteArray, white);
        const FiveBoard board(uncropped(setUp(spec, black, white)));
        QTEST(static_cast<int>(board.shape(0, board.pointOf(cell("h8"))).threat), "threat");
    }

    void theEvaluatorCanBeReplaced() {
        const Shapes countingThrees([](PatternCode /*code*/, ThreatLevel threat) {
            return PatternScore{static_cast<std::int16_t>(threat == ThreatLevel::Three)};
        });
        const Position position = setUp(rules("freestyle"), "g8 h8", "");
        QCOMPARE(FiveBoard(uncropped(position), FiveBoard::Tally::Kept, countingThrees).evaluate(),
                 4);
    }

    void theWindowBoardIsTheSameHoweverItIsReached() {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Position position(randomSpec(dice, 7));
            WindowWeights weights;
            while (std::ssize(weights) <= position.spec().k)
                weights.push_back(dice.between(1, 99));
            WindowBoard board(uncropped(position), weights);
            std::vector<std::pair<Cell, std::vector<std::int64_t>>> history;
            while (!position.outcome().over()) {
                const Move move = randomPlacement(dice, position);
                if (move.isStone()) {
                    history.emplace_back(move.cell(), stateOf(board));
                    board.place(move.cell(), position.toMove());
                }
                QCOMPARE(position.play(move), Refusal::None);
                QCOMPARE(stateOf(board), stateOf(WindowBoard(uncropped(position), weights)));
            }
            for (; !history.empty(); history.pop_back()) {
                board.remove(history.back().first);
                QCOMPARE(stateOf(board), history.back().second);
            }
        }
    }
};

INAROW_TEST(BoardsTest)
#include "boards_test.moc"

#include "engine/rules/win_strategy.hpp"
#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/suites.hpp"

#include <rapidcheck.h>

using namespace inarow;
using namespace inarow::test;

namespace {

bool endsTheGame(const GameSpec& spec, const Board& board, const Row& run) {
    const bool closed = board.at(step(run.first, run.direction, -1)) != Colour::None &&
                        board.at(step(run.last(), run.direction)) != Colour::None;
    const bool renjuBlack =
        spec.restriction == Restriction::Renju && board.at(run.first) == Colour::Black;
    if (run.length > spec.k)
        return !renjuBlack && spec.win != WinCondition::Exactly && spec.win != WinCondition::Caro;
    const bool caro = spec.win == WinCondition::Caro || spec.win == WinCondition::CaroOverline;
    return run.length == spec.k && !(caro && closed);
}

/// The slow twin: reads the whole board for rows, and keeps those through the cell.
std::vector<Row> rowsByWholeBoardScan(const GameSpec& spec, const Board& board, Cell through) {
    std::vector<Row> rows;
    for (int index = 0; index < spec.width * spec.height; ++index) {
        const Cell first{index % spec.width, index / spec.width};
        const Colour colour = board.at(first);
        for (const Direction direction : directions) {
            if (colour == Colour::None || board.at(step(first, direction, -1)) == colour)
                continue;
            Row run{first, direction, 1};
            while (board.at(step(first, direction, run.length)) == colour)
                ++run.length;
            if (endsTheGame(spec, board, run) && std::ranges::count(run.cells(), through) > 0)
                rows.push_back(run);
        }
    }
    return rows;
}

/// Places and removes stones in any order, past any win. Returns how many rows were made.
int compareWithWholeBoardScan(Dice& dice, const GameSpec& spec, WinStrategy& strategy) {
    Board board(spec.width, spec.height);
    // One colour gets most stones, or long rows would never form.
    const int favourite = dice.between(0, spec.players - 1);
    int made = 0;
    for (int i = 0; i < 100; ++i) {
        const Cell cell{dice.between(0, spec.width - 1), dice.between(0, spec.height - 1)};
        if (board.at(cell) == Colour::None) {
            const Colour colour =
                colourAt(dice.oneIn(3) ? dice.between(0, spec.players - 1) : favourite);
            board.place(cell, colour);
            const std::optional<Row> row = strategy.place(board, cell, colour);
            const std::vector<Row> expected = rowsByWholeBoardScan(spec, board, cell);
            RC_ASSERT((row ? std::ranges::count(expected, *row) == 1 : expected.empty()));
            made += int{row.has_value()};
        } else if (dice.oneIn(3)) {
            strategy.undo(cell, board.at(cell));
            board.remove(cell);
        }
    }
    return made;
}

template <typename Strategy>
bool isChosenFor(const GameSpec& spec) {
    return dynamic_cast<Strategy*>(makeWinStrategy(spec).get()) != nullptr;
}

} // namespace

class WinStrategyTest : public QObject {
    Q_OBJECT

private slots:
    void theSpecChoosesTheStrategy() {
        QVERIFY(isChosenFor<SignedCounters>({1000, 1000, 1000, 2}));
        QVERIFY(isChosenFor<PlayerCounters>({4, 4, 4, 3}));
        QVERIFY(isChosenFor<OutwardScan>({4, 4, 3, 2}));
        QVERIFY(isChosenFor<OutwardScan>({4, 3, 4, 2}));
    }

    void signedCountersAgreeWithAWholeBoardScan() {
        int rows = 0;
        QVERIFY(holdsForAnyDice([&](Dice& dice) {
            const int n = dice.between(2, 7);
            SignedCounters strategy(n);
            rows += compareWithWholeBoardScan(dice, {n, n, n, 2, randomSpec(dice).win}, strategy);
        }));
        QVERIFY(rows > 100);
    }

    void playerCountersAgreeWithAWholeBoardScan() {
        int rows = 0;
        QVERIFY(holdsForAnyDice([&](Dice& dice) {
            const int n = dice.between(2, 7);
            const GameSpec spec{n, n, n, dice.between(2, maxPlayers), randomSpec(dice).win};
            PlayerCounters strategy(n, spec.players);
            rows += compareWithWholeBoardScan(dice, spec, strategy);
        }));
        QVERIFY(rows > 100);
    }

    void theOutwardScanAgreesWithAWholeBoardScan() {
        int rows = 0;
        QVERIFY(holdsForAnyDice([&](Dice& dice) {
            const GameSpec spec = randomSpec(dice);
            OutwardScan strategy(spec);
            rows += compareWithWholeBoardScan(dice, spec, strategy);
        }));
        QVERIFY(rows > 100);
    }

    void aPositionAgreesWithAWholeBoardScanThroughMovesAndUndos() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            const GameSpec spec = randomSpec(dice);
            Position position(spec, dice.oneIn(4) ? randomSetup(dice, spec) : Setup{});
            for (int i = 0; i < 100; ++i) {
                if (position.outcome().over() || dice.oneIn(5)) {
                    position.undo();
                    continue;
                }
                const Colour mover = position.toMove();
                const Move move = randomPlacement(dice, position);
                RC_ASSERT(position.play(move) == Refusal::None);
                const bool row = move.isStone() &&
                                 !rowsByWholeBoardScan(spec, position.board(), move.cell()).empty();
                const bool misere = spec.win == WinCondition::Misere;
                RC_ASSERT(row == (misere ? !position.isPlaying(mover)
                                         : position.outcome().winner == mover));
            }
        }));
    }
};

INAROW_TEST(WinStrategyTest)
#include "win_strategy_test.moc"

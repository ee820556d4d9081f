#include "tests/support/suites.hpp"

#include <inarow/tic_tac_toe.hpp>

using namespace inarow;

class TicTacToeTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheWinningMoveNamesItsPlayer() {
        TicTacToe game(3);
        const QList<int> answers{game.move(0, 0, 1), game.move(0, 2, 2), game.move(2, 2, 1),
                                 game.move(1, 1, 2), game.move(2, 0, 1), game.move(1, 0, 2),
                                 game.move(2, 1, 1)};
        QCOMPARE(answers, QList<int>({0, 0, 0, 0, 0, 0, 1}));
    }

    void aMillionInARowWins() {
        constexpr int n = 1'000'000;
        TicTacToe game(n);
        int earlyWins = 0;
        for (int i = 1; i < n; ++i)
            earlyWins += game.move(i, n - 1 - i, 2);
        QCOMPARE(earlyWins, 0);
        QCOMPARE(game.move(0, n - 1, 2), 2);
    }

    void argumentsOutOfRangeThrow_data() {
        QTest::addColumn<int>("row");
        QTest::addColumn<int>("col");
        QTest::addColumn<int>("player");
        QTest::newRow("row below") << -1 << 0 << 1;
        QTest::newRow("row above") << 3 << 0 << 1;
        QTest::newRow("column below") << 0 << -1 << 1;
        QTest::newRow("column above") << 0 << 3 << 1;
        QTest::newRow("player 0") << 0 << 0 << 0;
        QTest::newRow("player 3") << 0 << 0 << 3;
    }
    void argumentsOutOfRangeThrow() {
        QFETCH(int, row);
        QFETCH(int, col);
        QFETCH(int, player);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, TicTacToe(3).move(row, col, player));
    }

    void aBoardNeedsACell() { QVERIFY_THROWS_EXCEPTION(std::invalid_argument, TicTacToe(0)); }
};

INAROW_TEST(TicTacToeTest)
#include "tic_tac_toe_test.moc"

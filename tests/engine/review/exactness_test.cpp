#include "engine/review/review.hpp"
#include "tests/engine/review/minimax.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paced_clock.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

#include <set>

using namespace inarow;
using namespace inarow::test;
using review::Grade;

class ExactnessTest : public QObject {
    Q_OBJECT

    /// Where the review of the position's last move disagrees with minimax, in words.
    static QString dispute(Position position, const review::Step& step, Minimax& minimax) {
        const Move move = position.moveAt(position.plies() - 1);
        position.undo();
        const int before = Minimax::sign(minimax.of(position));
        const int after = Minimax::sign(minimax.afterMove(position, move));
        const review::Verdict& verdict = step.verdict.value();
        bool right =
            step.evaluation.proved && step.evaluation.of(verdict.seat) == (after + 1) / 2.0;
        if (after == before)
            right = right && !verdict.blames();
        else
            right = right && verdict.grade == (after < 0 ? Grade::Blunder : Grade::MissedWin) &&
                    Minimax::sign(minimax.afterMove(position, verdict.better.value())) == before;
        if (right)
            return {};
        QString moves;
        for (int ply = 0; ply < position.plies(); ++ply)
            moves += QString::fromStdString(moveName(position.moveAt(ply))) + ' ';
        return moves + QString::fromStdString(moveName(move)) + " is " +
               QString::fromUtf8(review::gradeName(verdict.grade));
    }

private slots:
    void blameAgreesWithMinimaxOnEveryMoveOfTicTacToe() {
        Minimax minimax;
        std::set<std::string> seen;
        int moves = 0;
        for (std::vector<Position> open{Position()}; !open.empty();) {
            const Position position = std::move(open.back());
            open.pop_back();
            for (const Move move : legalStones(position)) {
                Position next = position;
                QCOMPARE(next.play(move), Refusal::None);
                const review::Review steps =
                    review::reviewMoves(next, 1, {std::chrono::milliseconds(20), pacedClock()});
                QCOMPARE(dispute(next, steps[1], minimax), QString());
                ++moves;
                if (seen.insert(keyOf(next)).second)
                    open.push_back(std::move(next));
            }
        }
        QCOMPARE(seen.size() + 1, 5478U);
        QCOMPARE(moves, 16'167);
    }

    void blameAgreesWithMinimaxInRandomGames_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::newRow("4×3") << GameSpec{.width = 4};
        QTest::newRow("misère") << rules("misere");
        QTest::newRow("gravity") << GameSpec{.width = 4, .restriction = Restriction::Gravity};
        QTest::newRow("misère under gravity") << GameSpec{
            .width = 4, .win = WinCondition::Misere, .restriction = Restriction::Gravity};
    }

    void blameAgreesWithMinimaxInRandomGames() {
        QFETCH(GameSpec, spec);
        Minimax minimax;
        Dice dice(6);
        int blamed = 0;
        const int games = sampleSize(40, 400);
        for (int game = 0; game < games; ++game) {
            Position position(spec);
            while (!position.outcome().over())
                QCOMPARE(position.play(randomPlacement(dice, position)), Refusal::None);
            const review::Review steps =
                review::reviewMoves(position, position.plies(), {.clock = pacedClock()});
            for (; position.plies() > 0; position.undo()) {
                QCOMPARE(dispute(position, steps[position.plies()], minimax), QString());
                blamed += int{steps[position.plies()].blamed()};
            }
        }
        QCOMPARE_GT(blamed, games / 2);
    }
};

INAROW_TEST(ExactnessTest)
#include "exactness_test.moc"

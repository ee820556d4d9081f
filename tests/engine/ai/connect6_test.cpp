#include "engine/ai/exhaustive_prover.hpp"
#include "engine/review/summary.hpp"
#include "engine/variants/double_threats.hpp"
#include "tests/engine/ai/six_replay.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class Connect6Test : public QObject {
    Q_OBJECT

    using Value = ai::Value;

    static GameSpec sixOn(int width, int height) {
        GameSpec spec = rules("connect6");
        spec.width = width;
        spec.height = height;
        return spec;
    }

    static ai::CroppedPosition whole(const Position& position) {
        return {position, ai::Area::of(position.board())};
    }

    static Colour waiting(const Position& position) {
        return colourAt(indexOf(position.toMove()) ^ 1);
    }

    /// Random stones, away from the edge where there is room, that make no threat.
    static Position calmPosition(Dice& dice, const GameSpec& spec, int stones) {
        Position position(spec);
        const auto within = [&](int side) {
            return (dice.between(0, side - 1) + dice.between(0, side)) / 2;
        };
        for (int tries = 0; tries < 500 && position.plies() < stones; ++tries) {
            const Colour colour = position.toMove();
            if (position.play(Move::stone({within(spec.width), within(spec.height)})) ==
                    Refusal::None &&
                !plainThreats(position.board(), colour).empty())
                position.undo();
        }
        return position;
    }

    /// Black has more stones and no threat. Either side is on move, with one stone left or two.
    static Position lopsidedPosition(Dice& dice) {
        const GameSpec spec = sixOn(9, 9);
        Setup setup{{}, colourAt(dice.between(0, 1))};
        Board board(spec.width, spec.height);
        const int black = dice.between(8, 16);
        for (const int all = black + dice.between(5, 10); board.stones() < all;) {
            const Colour colour = board.stones() < black ? Colour::Black : Colour::White;
            const Cell cell{dice.between(0, spec.width - 1), dice.between(0, spec.height - 1)};
            if (board.at(cell) != Colour::None)
                continue;
            board.place(cell, colour);
            if (plainThreats(board, colour).empty())
                setup.stones.push_back({cell, colour});
            else
                board.remove(cell);
        }
        Position position(spec, setup);
        if (dice.oneIn(3))
            std::ignore = position.play(randomPlacement(dice, position));
        return position;
    }

    static int plainStonesToStop(const Position& position) {
        if (plainThreats(position.board(), waiting(position)).empty())
            return 0;
        return !plainDefences(position, 1).empty() ? 1
                                                   : 3 - int{!plainDefences(position, 2).empty()};
    }

    static ai::Solution solutionOf(const Position& position, std::int64_t nodes = 60'000) {
        search::Budget budget = nodeBudget(nodes);
        return ai::solve(position, budget);
    }

    static ai::Ranking ranked(const Position& position, const ai::SearchRequest& request) {
        search::SearchTable table(5000, 1 << 20);
        search::Budget budget = nodeBudget(5000);
        return ai::Searcher{table}.search(position, request, budget);
    }

private slots:
    void theFastBoardAgreesWithTheRules() {
        std::array<int, 4> seen{};
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            Position position(sixOn(dice.between(6, 10), dice.between(4, 10)));
            ai::SixState state(whole(position));
            while (!position.outcome().over()) {
                const ai::SixState fresh(whole(position));
                QCOMPARE(state.hash(), fresh.hash());
                QCOMPARE(state.evaluate(), fresh.evaluate());
                const ai::SixBoard& board = state.board();
                const int needed = board.threats(board.them()).stonesToStop();
                QCOMPARE(needed, plainStonesToStop(position));
                ++seen.at(needed);
                state.play(state.actionOf(randomPlacement(dice, position).cell()));
                state.undo();
                const Move move = randomPlacement(dice, position);
                QCOMPARE(position.play(move), Refusal::None);
                state.play(state.actionOf(move.cell()));
                QCOMPARE(board.hasRow(), position.outcome().won());
                QCOMPARE(state.isOver(), position.outcome().over());
            }
        }
        QCOMPARE_GT(std::ranges::min(seen), 5);
    }

    void itFindsADoubleThreatWhereverThereIsOne() {
        int found = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const Position position = calmPosition(dice, sixOn(10, 10), dice.between(8, 30));
            ai::SixBoard board(whole(position));
            const auto threatsAfter = [&](ai::Pair stones) {
                board.play(stones);
                const int threats = board.threats(board.them()).stonesToStop();
                board.undo(stones);
                return threats;
            };
            int most = 0;
            for (const auto [one, other] : plainDefences(position, position.stonesLeft()))
                most = std::max(most, threatsAfter({one == other ? 0 : board.grid().pointOf(one),
                                                    board.grid().pointOf(other)}));
            search::ScoredMoves turns;
            const bool triple = ai::addDoubleThreats(board, std::nullopt, 3, turns);
            QCOMPARE(triple, most == 3);
            QCOMPARE(turns.empty(), most < 2);
            for (const search::ScoredMove& turn : turns)
                QCOMPARE(threatsAfter(ai::Pair::of(turn.action)), most);
            found += int{most >= 2};
        }
        QCOMPARE_GT(found, 15);
    }

    void everyProofStandsAgainstEveryDefence() {
        const bool thorough = qEnvironmentVariableIsSet("INAROW_THOROUGH");
        // By the stones that the defender had free.
        std::array<int, 3> replayed{};
        for (int seed = 0; seed < (thorough ? 600 : 40); ++seed) {
            Dice dice(seed);
            SixReplay replay(lopsidedPosition(dice), Colour::Black);
            const int turns = replay.claim(thorough ? 6000 : 3000);
            if (turns == 0)
                continue;
            const SixReplay::Result result = replay.check(turns, thorough ? 20'000 : 5000);
            QVERIFY2(result != SixReplay::Result::Fails, qPrintable(QString::number(seed)));
            replayed.at(replay.freeStones()) += int{result == SixReplay::Result::Holds};
        }
        qInfo("replayed in full: %d, %d and %d", replayed[0], replayed[1], replayed[2]);
        QCOMPARE_GT(std::ranges::min(replayed), 0);
    }

    void aSearchOfEveryMoveConfirmsItsProofs() {
        int confirmed = 0;
        for (int seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const Position position = calmPosition(dice, sixOn(8, 8), dice.between(28, 40));
            const int turns = SixReplay(position, position.toMove()).claim(500);
            if (turns == 0)
                continue;
            search::SearchTable table(50'000, 1 << 20);
            search::Budget budget = nodeBudget(50'000);
            const Value truth = ai::proveExhaustively(position, table, budget).value;
            QVERIFY(truth == Value::Win || truth == Value::Unknown);
            confirmed += int{truth == Value::Win};
        }
        QCOMPARE_GT(confirmed, 10);
    }

    void solveGivesTheShortestWinAgainstTheLongestDefence_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("value");
        QTest::addColumn<int>("turns");
        QTest::newRow("a four") << "j10 a1 a19 k10 l10 s1 s19 m10 c3 j1 j19"
                                << "win" << 1;
        QTest::newRow("two threes") << "j10 a1 a19 k10 l10 s1 s19 j11 j12 j1 j19"
                                    << "win" << 2;
        QTest::newRow("in mid-turn") << "j10 a1 a19 k10 l10 s1 s19 j11 j12 j1 j19 m10"
                                     << "win" << 2;
        QTest::newRow("too late to stop them")
            << "j10 a1 a19 k10 l10 s1 s19 j11 j12 j1 j19 m10 j13 i10"
            << "loss" << 1;
        const QString game = "j10 m7 k9 k10 j13 j8 l10 j11 m11 i7 k7 h6 j12";
        QTest::newRow("double threats") << game + " j14 l7 j7 l9"
                                        << "win" << 5;
        QTest::newRow("a single threat") << game << "win" << 6;
    }
    void solveGivesTheShortestWinAgainstTheLongestDefence() {
        QFETCH(QString, moves);
        // The same far from the corner of a large board.
        for (const int shift : {0, 200}) {
            const Position small = positionAfter(rules("connect6"), moves);
            Position position(sixOn(19 + 2 * shift, 19 + 2 * shift));
            for (int ply = 0; ply < small.plies(); ++ply)
                QCOMPARE(position.play(Move::stone(step(small.moveAt(ply).cell(), {shift, shift}))),
                         Refusal::None);
            const ai::Solution solution = solutionOf(position);
            QTEST(QString::fromUtf8(ai::valueName(solution.value)), "value");
            const Colour winner =
                solution.value == Value::Win ? position.toMove() : waiting(position);
            QTEST(ai::turnsIn(position, solution.line, position.seatOf(winner)), "turns");
        }
    }

    void distantThreesTurnALossIntoAWin() {
        const char* const black = "d3 e3 f3 m6 m7 m8 d12 e13 f14";
        const GameSpec spec = sixOn(300, 300);
        QCOMPARE(solutionOf(setUp(spec, black, "ga200", Colour::White)).value, Value::Loss);
        const Position race = setUp(spec, black, "ga200 gb200 gc200 c250 c251 c252", Colour::White);
        const ai::Solution solution = solutionOf(race);
        QCOMPARE(solution.value, Value::Win);
        QCOMPARE(ai::turnsIn(race, solution.line, race.seatToMove()), 2);
    }

    void levelEightCarriesAWinThroughAStoneAtATime() {
        int won = 0;
        for (int seed = 0; seed < 40 && won < 6; ++seed) {
            Dice dice(seed);
            Position position = calmPosition(dice, sixOn(13, 13), dice.between(16, 30));
            const Colour attacker = position.toMove();
            search::Budget budget = nodeBudget(200);
            if (ai::SixState(whole(position)).quickWin(budget) < 9)
                continue;
            while (!position.outcome().over())
                QCOMPARE(position.play(ai::chooseMove(position, thinking(8, 1, 20)).move),
                         Refusal::None);
            QCOMPARE(position.outcome().winner, attacker);
            ++won;
        }
        QCOMPARE(won, 6);
    }

    void requestsAreByTheStone_data() {
        QTest::addColumn<QString>("moves");
        QTest::newRow("a turn") << "j10 i9 k9";
        QTest::newRow("mid-turn") << "j10 i9 k9 j11";
        QTest::newRow("a double threat to stop") << "j10 i9 k9 k10 l10 a1 a3 m10 j12";
    }
    void requestsAreByTheStone() {
        QFETCH(QString, moves);
        const Position position = positionAfter(rules("connect6"), moves);
        const ai::Ranking three = ranked(position, {.multiPv = 3});
        QCOMPARE(three.lines.size(), 3U);
        const Move best = three.lines[0].move();
        QVERIFY(three.lines[1].move() != best && three.lines[2].move() != three.lines[1].move());
        QVERIFY(ranked(position, {.excluded = {best}}).lines.at(0).move() != best);
        const Move corner = Move::stone(cell("s19"));
        const ai::PrincipalVariation idle = ranked(position, {.only = corner}).lines.at(0);
        QCOMPARE(idle.move(), corner);
        QCOMPARE_LT(idle.score, three.lines[0].score);
    }

    void theReviewBlamesTheStoneThatLostWithItsLine() {
        Position position = positionAfter(rules("connect6"), "j10 i9 k9 k11 k12 a1 a19 l11 m10");
        const review::Review steps = review::reviewMoves(position, 4, {.nodes = 8000});
        const int point = review::summarise(steps).turningPoint.value();
        QVERIFY(steps[point].evaluation.lostBy(Seat::Second));
        for (int index = 4; index > point; --index)
            position.undo();
        QCOMPARE_GT(ai::turnsIn(position, steps[point].evaluation.line, Seat::First), 1);
        position.undo();
        QCOMPARE(position.play(steps[point].verdict->better.value()), Refusal::None);
        QCOMPARE(solutionOf(position).value, Value::Unknown);
    }
};

INAROW_TEST(Connect6Test)
#include "connect6_test.moc"

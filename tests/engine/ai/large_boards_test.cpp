#include "engine/ai/exhaustive_prover.hpp"
#include "engine/review/hint.hpp"
#include "engine/review/review.hpp"
#include "engine/search/alpha_beta.hpp"
#include "engine/variants/five_board.hpp"
#include "engine/variants/general_attack.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;
using ai::Area;
using ai::Value;

namespace {

GameSpec onSide(int side, GameSpec spec) {
    spec.width = spec.height = side;
    return spec;
}

/// The stones of a random game that is not over, in a square with a1 for its corner.
Setup randomFight(Dice& dice, const GameSpec& spec, int side, int stones) {
    const Position position = filledUntil(dice, Position(onSide(side, spec)), side * side - stones);
    Setup setup{{}, position.toMove()};
    for (const Cell cell : ai::stonesIn(position.board(), Area::of(position.board())))
        setup.stones.push_back({cell, position.board().at(cell)});
    return setup;
}

Setup shifted(Setup setup, Direction by) {
    for (auto& stone : setup.stones)
        stone.cell = step(stone.cell, by);
    return setup;
}

Setup together(Setup setup, const Setup& more) {
    setup.stones.insert(setup.stones.end(), more.stones.begin(), more.stones.end());
    return setup;
}

/// They keep clear of one another, and far from the stones that are there.
Setup withLoneStones(Dice& dice, Setup setup, const GameSpec& spec, int count) {
    const Board board(spec.width, spec.height);
    const Area fight = ai::occupiedArea(Position(spec, setup).board()).grown(spec.k + 20, board);
    const bool falls = spec.restriction == Restriction::Gravity;
    for (; count > 0; --count) {
        const Cell cell{dice.between(0, spec.width - 1),
                        falls ? 0 : dice.between(0, spec.height - 1)};
        const auto isNear = [&](const auto& stone) { return distance(stone.cell, cell) <= spec.k; };
        if (!fight.contains(cell) && std::ranges::none_of(setup.stones, isNear))
            setup.stones.push_back({cell, colourAt(dice.between(0, spec.players - 1))});
    }
    return setup;
}

ai::Solution solvedWithin(const Position& position, std::int64_t nodes) {
    search::Budget budget = nodeBudget(nodes);
    return ai::solve(position, budget);
}

/// The plies to the end that the analysis sees, which are negative for a loss; or 0.
int forcedPlies(const Position& position) {
    search::SearchTable table(2000, 1 << 20);
    search::Budget budget = nodeBudget(2000);
    const search::Score score = ai::Searcher{table}.search(position, {}, budget).lines.at(0).score;
    return search::isDecisive(score) ? search::pliesOf(score) * (score > 0 ? 1 : -1) : 0;
}

Colour winnerAfter(Position position, const std::vector<Move>& line) {
    for (const Move move : line) {
        if (position.play(move) != Refusal::None)
            return Colour::None;
    }
    return position.outcome().winner;
}

QString bestMoveIn(const Position& position) {
    return QString::fromStdString(moveName(ai::chooseMove(position, thinking(8, 1, 100)).move));
}

} // namespace

class LargeBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void itWinsInOneFightWhileAThreeStandsInAnother() {
        const Position position = positionAfter(onSide(100, rules("freestyle")),
                                                "ca80 cb80 bh90 cc80 cl60 cd80 e5 ce81 f5 ce82 g5");
        QCOMPARE(bestMoveIn(position), "ce80");
        QCOMPARE(review::hintFor(position, thinking(8, 1, 100), {}).move,
                 Move::stone(cell("ce80")));
        const ai::Solution solution = solvedWithin(position, 10'000);
        QCOMPARE(solution.value, Value::Win);
        QCOMPARE(winnerAfter(position, solution.line), Colour::White);
    }

    void itStopsAFourThreeFarFromTheLastStone() {
        Position position = positionAfter(onSide(100, rules("freestyle")),
                                          "e8 d8 f8 h4 g8 bh60 h5 ax75 h6 bw50 h7 br85 cl90");
        QCOMPARE(position.play(Move::stone(cell(bestMoveIn(position)))), Refusal::None);
        const Threats threats = threatsOfStone(position, cell("h8"), Colour::Black);
        QCOMPARE_LT(threats.fours.size(), 2U);
    }

    void theReviewBlamesAMissedWinInADistantFight() {
        const Position end =
            positionAfter(onSide(1000, rules("freestyle")),
                          "ca80 cb80 zz900 cc80 cl600 cd80 e5 ce81 f5 ce82 g5 h5 ce80");
        const review::Review steps = review::reviewMoves(end, 2, {.nodes = 1000});
        QVERIFY(steps.at(0).evaluation.wonBy(Seat::Second));
        QCOMPARE(steps.at(0).evaluation.line.at(0), Move::stone(cell("ce80")));
    }

    void movingAFightOrAddingLoneStonesChangesNoForcedResult_data() {
        QTest::addColumn<GameSpec>("spec");
        for (const char* name : {"freestyle", "standard", "renju", "caro", "connect6", "gravity"})
            QTest::newRow(name) << rules(name);
        QTest::newRow("six") << GameSpec{9, 9, 6};
        QTest::newRow("three players") << GameSpec{9, 9, 4, 3};
    }
    void movingAFightOrAddingLoneStonesChangesNoForcedResult() {
        QFETCH(GameSpec, spec);
        const int rise = spec.restriction == Restriction::Gravity ? 0 : 1;
        const GameSpec large = onSide(80, spec);
        const GameSpec huge = onSide(maxSide, spec);
        const int wanted = sampleSize(4, 40);
        int forced = 0;
        for (int seed = 0; seed < 50 * (forced + 4) && forced < wanted; ++seed) {
            Dice dice(seed);
            const Setup fight = randomFight(dice, spec, 7, spec.k * dice.between(2, 5));
            const Position plain(large, shifted(fight, {35, 35 * rise}));
            const Setup moved =
                shifted(fight, {dice.between(30, 960), dice.between(30, 960) * rise});
            const Position strewn(huge, withLoneStones(dice, moved, huge, dice.between(2, 500)));
            const int plies = forcedPlies(plain);
            QCOMPARE(forcedPlies(strewn), plies);
            if (std::abs(plies) < 3)
                continue;
            ++forced;
            if (spec.players > 2 || spec.stonesPerTurn > 1)
                continue;
            const ai::Solution known = solvedWithin(plain, 5000);
            if (!known.proved())
                continue;
            const ai::Solution found = solvedWithin(strewn, 5000);
            QCOMPARE(found.value, known.value);
            QCOMPARE(found.line.size(), known.line.size());
            QCOMPARE(winnerAfter(strewn, found.line), winnerAfter(plain, known.line));
        }
        QCOMPARE(forced, wanted);
    }

    void aFourThreeInAnyFightSpoilsAWinByThrees() {
        const GameSpec spec = onSide(maxSide, rules("freestyle"));
        const Setup twos = setupOf("sf500 sg500 sh501 sh502", "");
        QCOMPARE(solvedWithin(Position(spec, twos), 5000).value, Value::Win);
        // White answers any three with a four and a three.
        const Setup counter = setupOf("a5", "b5 c5 d5 e6 e7");
        const ai::Solution solution = solvedWithin(Position(spec, together(twos, counter)), 5000);
        QVERIFY(!solution.proved() || solution.line.at(0).cell().column < 10);
    }

    void itSeesTheOneWinAmongManyFights() {
        const GameSpec spec = onSide(maxSide, rules("freestyle"));
        for (const Direction along : {Direction{1, 1}, {1, 0}, {0, 1}}) {
            Setup setup = shifted(setupOf("b1 c1 d1 e2 e3", "a1"), {994, 990});
            for (int fight = 0; fight < 100; ++fight)
                setup = together(setup, shifted(setupOf("", "a1 b1"), {9 * fight * along.columns,
                                                                       9 * fight * along.rows}));
            const Position position(spec, setup);
            QCOMPARE(bestMoveIn(position), "alk991");
            QCOMPARE(solvedWithin(position, 5000).value, Value::Win);
        }
    }

    void pairsStrewnAboutDoNotCrowdOutAFight() {
        Setup setup = shifted(setupOf("a1 b1 c2 c3", ""), {20, 950});
        for (int pair = 0; pair < 100; ++pair)
            setup = together(setup,
                             shifted(setupOf("a1 b1", ""), {100 * (pair % 10), 90 * (pair / 10)}));
        const Position position(onSide(maxSide, rules("freestyle")), setup);
        QCOMPARE(forcedPlies(position), 5);
        QCOMPARE(solvedWithin(position, 5000).line.size(), 5U);
    }

    void aLongRowIsWonByForce_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::newRow("20 on 30") << GameSpec{30, 30, 20};
        QTest::newRow("exactly 20") << GameSpec{60, 60, 20, 2, WinCondition::Exactly};
        QTest::newRow("100 on 1000") << GameSpec{maxSide, maxSide, 100};
    }
    /// Two open rows that lack three stones each, and meet at an empty cell.
    void aLongRowIsWonByForce() {
        QFETCH(GameSpec, spec);
        const Cell meeting{spec.k + 3, spec.k + 3};
        Setup setup;
        for (int steps = 1; steps <= spec.k - 3; ++steps) {
            for (const Direction direction : {Direction{1, 0}, {0, 1}})
                setup.stones.push_back({step(meeting, direction, -steps), Colour::Black});
        }
        Position position(spec, setup);
        const ai::Solution solution = solvedWithin(position, 20'000);
        QCOMPARE(solution.value, Value::Win);
        QCOMPARE(solution.line.at(0), Move::stone(meeting));
        QCOMPARE(solution.line.size(), 5U);
        QCOMPARE(winnerAfter(position, solution.line), Colour::Black);
        QCOMPARE(review::hintFor(position, thinking(8, 1, 100), {}).move, Move::stone(meeting));

        QCOMPARE(position.play(Move::stone(meeting)), Refusal::None);
        QCOMPARE(solvedWithin(position, 20'000).value, Value::Loss);
        QVERIFY(
            review::reviewMoves(position, 1, {.nodes = 2000}).at(0).evaluation.wonBy(Seat::First));
    }

    void itBuildsALongRowAndStopsOne() {
        const GameSpec spec{30, 30, 20};
        Position unopposed(spec);
        while (!unopposed.outcome().over() && unopposed.plies() < 120) {
            const Move move = ai::chooseMove(unopposed, thinking(8, 1, 4)).move;
            QCOMPARE(unopposed.play(move), Refusal::None);
            std::ignore = unopposed.play(Move::pass(), Judging::Record);
        }
        QCOMPARE(unopposed.outcome().winner, Colour::Black);

        Setup open{{}, Colour::White};
        for (int column = 5; column < 23; ++column)
            open.stones.push_back({{column, 9}, Colour::Black});
        QVERIFY(QStringList({"e10", "x10"}).contains(bestMoveIn(Position(spec, open))));
    }

    void aRowTooLongToForceIsProvedDrawn() {
        QCOMPARE(solvedWithin(Position({30, 30, 20}), 1000).value, Value::Draw);
        QCOMPARE(solvedWithin(positionAfter({300, 300, 100}, "h8 i9 j8"), 1000).value, Value::Draw);
    }

    void aWinByForksHoldsAgainstEveryDefence() {
        int proofs = 0;
        int withQuietMoves = 0;
        const int seeds = qEnvironmentVariableIsSet("INAROW_THOROUGH") ? 6000 : 300;
        for (int seed = 0; seed < seeds; ++seed) {
            Dice dice(seed);
            GameSpec spec{dice.between(4, 7), dice.between(4, 5), dice.between(3, 4)};
            spec.win = dice.pick(std::array{WinCondition::AtLeast, WinCondition::Exactly,
                                            WinCondition::Caro, WinCondition::CaroOverline});
            spec.restriction = dice.oneIn(2) ? Restriction::Gravity : Restriction::None;
            const Position position = filledUntil(dice, Position(spec), dice.between(10, 16));
            const ai::CroppedPosition crop(position, Area::of(position.board()));
            ai::GeneralAttack attack(crop, position.toMove());
            std::vector<search::RootMove> moves = search::likeliestFirst(attack);
            if (moves.empty())
                continue;
            search::SearchTable table(20'000, 1 << 20);
            search::Budget budget = nodeBudget(1'000'000);
            const search::Result claim =
                search::AlphaBeta(attack, table, search::Breadth::Full, moves).deepen(budget);
            if (!search::isWin(claim.score) || claim.score == search::winIn(1))
                continue;
            ++proofs;
            Position after = position;
            QCOMPARE(after.play(attack.moveOf(claim.pv.front())), Refusal::None);
            QCOMPARE(ai::proveExhaustively(after, table, budget).value, Value::Loss);
            attack.play(claim.pv.front());
            withQuietMoves += int{attack.tension() == search::Tension::Calm};
        }
        QCOMPARE_GT(proofs, 20);
        QCOMPARE_GT(withQuietMoves, 0);
    }

    void everyPartOfACropSeesWhatTheWholeBoardDoes() {
        for (int seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            const GameSpec spec = onSide(90, rules(dice.pick(std::array{"renju", "caro"})));
            Setup setup;
            for (const Direction corner : {Direction{0, 0}, {83, 83}, {0, 42}, {42, 83}, {42, 42}})
                setup = together(setup, shifted(randomFight(dice, spec, 7, 18), corner));
            const Position position(spec, setup);
            const ai::CroppedPosition crop = ai::cropOf(position, ai::Margin::ForPlay);
            const ai::CroppedPosition all(position, Area::of(position.board()));
            QCOMPARE(crop.parts.size(), 5U);
            const ai::FiveBoard part(crop);
            const ai::FiveBoard whole(all);
            const ai::WindowWeights weights{0, 1, 10, 100, 1000, 0};
            const ai::WindowBoard partWindows(crop, weights);
            const ai::WindowBoard wholeWindows(all, weights);
            crop.grid.forEachCell([&](Cell cell) {
                const Cell real = crop.onBoard(cell);
                QCOMPARE(crop.inCrop(real), cell);
                QCOMPARE(partWindows.heat(partWindows.pointOf(cell)),
                         wholeWindows.heat(wholeWindows.pointOf(real)));
                if (position.board().at(real) != Colour::None)
                    return;
                QCOMPARE(part.isLegal(part.pointOf(cell)), !position.isForbidden(real));
                for (const int side : {0, 1})
                    QCOMPARE(part.threat(side, part.pointOf(cell)),
                             whole.threat(side, whole.pointOf(real)));
            });
        }
    }

    void theSurveyOfASparseBoardMissesNoProspect() {
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            const GameSpec spec{dice.between(60, 90), dice.between(60, 90), dice.between(3, 30)};
            const Position position =
                filledUntil(dice, Position(spec), spec.width * spec.height - 60);
            const Board& board = position.board();
            std::size_t expected = 0;
            Area::of(board).forEachCell([&](Cell first) {
                for (const Direction direction : directions) {
                    std::array<int, 3> counts{};
                    for (int i = 0;
                         i < spec.k && board.contains(step(first, direction, spec.k - 1)); ++i)
                        ++counts.at(static_cast<int>(board.at(step(first, direction, i))));
                    expected +=
                        std::size_t{counts[1] * counts[2] == 0 && counts[1] + counts[2] >= 2};
                }
            });
            search::Budget budget = nodeBudget(1);
            QCOMPARE(ai::prospectsWith(2, position, budget).soonestFirst.size(), expected);
        }
    }
};

INAROW_TEST(LargeBoardsTest)
#include "large_boards_test.moc"

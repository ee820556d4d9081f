#include "engine/review/analysis.hpp"
#include "tests/engine/review/minimax.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paced_clock.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    static std::vector<review::Analysis> roundsOf(const Position& position, std::size_t most,
                                                  review::AnalysisOptions options = {}) {
        std::vector<review::Analysis> rounds;
        std::stop_source stop;
        const auto hear = [&](const review::Analysis& analysis) {
            rounds.push_back(analysis);
            if (rounds.size() == most)
                stop.request_stop();
        };
        options.clock = pacedClock();
        ai::Solver solver(100'000);
        review::analyse(position, solver, options, hear, stop.get_token());
        return rounds;
    }

private slots:
    void everyCellOfASmallBoardIsSolvedWithItsDistance_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::newRow("3×3") << GameSpec();
        QTest::newRow("misère") << rules("misere");
        QTest::newRow("gravity") << GameSpec{.width = 4, .restriction = Restriction::Gravity};
    }

    void everyCellOfASmallBoardIsSolvedWithItsDistance() {
        QFETCH(GameSpec, spec);
        Minimax minimax;
        Dice dice(3);
        for (int game = 0; game < 5; ++game) {
            for (Position position(spec); !position.outcome().over();
                 std::ignore = position.play(randomPlacement(dice, position))) {
                const review::Analysis analysis = roundsOf(position, 10).back();
                QVERIFY(analysis.finished);
                QCOMPARE(analysis.choices.size(), legalStones(position).size());
                QCOMPARE(minimax.afterMove(position, analysis.choices.front().move()),
                         minimax.of(position));
                for (const review::AnalysisLine& choice : analysis.choices) {
                    const int value = minimax.afterMove(position, choice.move());
                    QVERIFY(choice.proved);
                    QCOMPARE(choice.chance, (Minimax::sign(value) + 1) / 2.0);
                    QCOMPARE(choice.turns,
                             value == 0 ? 0 : (Minimax::win - std::abs(value)) / 2 + 1);
                }
            }
        }
    }

    void aLargeBoardGetsItsBestFewMovesEverDeeper() {
        const auto rounds = roundsOf(positionAfter(rules("freestyle"), "h8 h9 i10"), 3);
        QCOMPARE(rounds.size(), 3U);
        QVERIFY(rounds.back().depth > rounds.front().depth);
        QVERIFY(rounds.back().nodesPerSecond > 0);
        const std::vector<review::AnalysisLine>& choices = rounds.back().choices;
        QCOMPARE(choices.size(), 4U);
        QVERIFY(std::ranges::is_sorted(choices, std::greater(), &review::AnalysisLine::chance));
        for (const review::AnalysisLine& choice : choices)
            QCOMPARE(std::ranges::count(choices, choice.move(), &review::AnalysisLine::move), 1);
    }

    void itGivesAsManyLinesAsAreAskedFor() {
        const Position position = positionAfter(rules("renju"), "h8 h9 i10");
        for (const int lines : {1, review::mostAnalysisLines})
            QCOMPARE(std::ssize(roundsOf(position, 1, {.lines = lines}).back().choices), lines);
    }

    void itGoesOnFromWhatWasKnown() {
        SKIP_UNDER_SANITIZERS();
        const Position position = positionAfter(rules("freestyle"), "h8 h9 i10");
        const review::Analysis known = roundsOf(position, 3).back();
        const review::Analysis resumed = roundsOf(position, 1, {.known = known}).back();
        QCOMPARE_GE(resumed.depth, known.depth);
        QCOMPARE_GT(resumed.nodes, known.nodes);
    }

    void inASwapOpeningItNamesTheBetterColour_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("colour");
        QTest::newRow("White is far off") << "h8 a1 h9"
                                          << "black";
        QTest::newRow("Black is in the corners") << "a1 h8 o15"
                                                 << "white";
    }
    void inASwapOpeningItNamesTheBetterColour() {
        QFETCH(QString, moves);
        const review::Analysis analysis =
            roundsOf(positionAfter(rules("standard", Opening::Swap2), moves), 1).back();
        QTEST(QString::fromStdString(moveName(analysis.choices.front().move())), "colour");
        QCOMPARE(analysis.choices.size(), 3U);
        QCOMPARE_GT(analysis.depth, 4);
    }

    void addingTwoIsJudgedByTheStonesItWouldAdd() {
        Position position = positionAfter(rules("standard", Opening::Swap2), "h8 i9 k5");
        const std::vector<review::AnalysisLine> choices = roundsOf(position, 1).back().choices;
        const auto adding = std::ranges::find(choices, Move::addTwo(), &review::AnalysisLine::move);
        QVERIFY(adding != choices.end());
        QCOMPARE(review::Trial(position, adding->line).line().size(), 3U);
        const double black = adding->forBlack.value();
        QCOMPARE(adding->chance, std::min(black, 1 - black));
    }

    void inASwapOpeningItOffersEvenPlacings_data() {
        QTest::addColumn<QString>("moves");
        QTest::newRow("the third stone") << "h8 i9";
        QTest::newRow("the fourth and fifth") << "h8 i9 k5 add-two";
    }
    void inASwapOpeningItOffersEvenPlacings() {
        QFETCH(QString, moves);
        const Position position = positionAfter(rules("standard", Opening::Swap2), moves);
        const review::AnalysisLine best = roundsOf(position, 2).back().choices.front();
        QCOMPARE_LT(std::abs(best.forBlack.value() - 0.5), 0.05);
        Position placed = position;
        QVERIFY(review::Trial(placed, best.line).line() == best.line);
    }

    void itEndsOnceADrawnGameHasItsLines() {
        const auto rounds = roundsOf(positionAfter({20, 20, 17}, "h8 h9"), 50);
        QVERIFY(rounds.back().finished);
    }

    void aWinInOneLeavesRoomForTheOtherLines() {
        const Position position = positionAfter(rules("freestyle"), "h8 a1 i8 a3 j8 a5 k8 a7");
        const std::vector<review::AnalysisLine> choices = roundsOf(position, 3).back().choices;
        QCOMPARE(choices.size(), 4U);
        QCOMPARE(choices[1].turns, 1);
        QCOMPARE(choices[2].turns, 2);
    }

    void aWinComesBeforeABlock() {
        const Position position = positionAfter(rules("freestyle"), "a1 h8 a2 i8 a3 j8 a4 k8");
        const review::AnalysisLine best = roundsOf(position, 3).back().choices.front();
        QCOMPARE(moveName(best.move()), "a5");
        QVERIFY(best.proved);
        QCOMPARE(best.turns, 1);
    }
};

INAROW_TEST(AnalysisTest)
#include "analysis_test.moc"

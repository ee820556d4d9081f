#include "engine/review/reason.hpp"
#include "engine/review/summary.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;
using review::Grade;

class VerdictsTest : public QObject {
    Q_OBJECT

    /// A small part of the default, which is enough for these games.
    static review::Effort quick(int threads = 1) { return {.nodes = 3000, .threads = threads}; }

    static review::Review reviewOf(const Position& end, const review::Effort& effort = quick()) {
        return review::reviewMoves(end, end.plies(), effort);
    }

    static review::Reason reasonAt(Position position, const review::Review& steps, int index) {
        const Move move = position.moveAt(index - 1);
        while (position.plies() >= index)
            position.undo();
        return review::explain(position, move, steps[index - 1].evaluation, steps[index]);
    }

private slots:
    void theMoveThatLostIsBlamedWithItsLine_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("turningPoint");
        QTest::newRow("not the later move that fails to stop a three")
            << rules("freestyle") << "h8 h9 i8 g8 i9 a1 i10 a15 i7 i6 i11" << 6;
        QTest::newRow("a win in one, where the block looks poor")
            << rules("connect6") << "j10 j11 k12 k10 l10 k11 k9 m10 n10 s1" << 10;
        QTest::newRow("a win in one under gravity") << rules("gravity") << "d1 d2 c1 b1 e1 c2" << 6;
    }
    void theMoveThatLostIsBlamedWithItsLine() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(int, turningPoint);
        const Position end = positionAfter(spec, moves);
        const review::Review steps = reviewOf(end);
        QCOMPARE(review::summarise(steps).turningPoint, turningPoint);
        QCOMPARE(steps[turningPoint].verdict->grade, Grade::Blunder);
        QVERIFY(!reasonAt(end, steps, turningPoint).line.empty());
        for (int index = turningPoint; index <= end.plies(); ++index)
            QVERIFY(steps[index].evaluation.proved);
    }

    void aWinThatOnlyTheProverSeesIsFoundAtTheEndOfAGame() {
        SKIP_UNDER_SANITIZERS();
        const Position end = positionAfter(rules("renju"), "h8 h9 i6 j9 g10 g8 j11");
        QVERIFY(review::evaluate(end, {.nodes = 50'000}).wonBy(Seat::Second));
    }

    /// Every move that Rapfi can refute here lies after the turning point.
    void aDeepLossIsTracedToItsMove_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("turningPoint");
        QTest::newRow("standard") << rules("standard") << "h8 h9 l10 i8 j7 i10 i7 j6" << 6;
        QTest::newRow("renju") << rules("renju") << "h8 h9 i6 j9 g10 g8 j11" << 7;
        QTest::newRow("a long win")
            << rules("standard") << "i8 j9 j10 i9 h10 i10 k9 l8 h11 h12 g9 f8 g10 g11" << 12;
    }
    void aDeepLossIsTracedToItsMove() {
        if (!qEnvironmentVariableIsSet("INAROW_THOROUGH"))
            QSKIP("it takes the default effort, so it needs INAROW_THOROUGH");
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(int, turningPoint);
        const Position end = positionAfter(spec, moves);
        const review::Review steps = reviewOf(end, {});
        QCOMPARE(review::summarise(steps).turningPoint, turningPoint);
        QVERIFY(!reasonAt(end, steps, turningPoint).line.empty());
    }

    void noMoveIsBestWhereTheChancesFall() {
        const Position end =
            positionAfter(rules("connect6"), "j10 j5 i6 i9 h10 h7 g8 f9 k4 i10 h9 j11 f8");
        const review::Review steps = reviewOf(end);
        for (int index = 1; index <= end.plies(); ++index) {
            const review::Verdict verdict = steps[index].verdict.value_or(review::Verdict{});
            const double fall = steps[index - 1].evaluation.of(verdict.seat) -
                                steps[index].evaluation.of(verdict.seat);
            QVERIFY2(verdict.grade != Grade::Best || fall < review::inaccuracyLoss,
                     qPrintable(QString::number(index)));
        }
    }

    void aReviewIsTheSameEveryTimeAndOnAnyThreads() {
        const Position end = positionAfter(rules("renju"), "h8 i9 h7 h6 i8 i6 g6 f5 f4");
        const review::Review first = reviewOf(end);
        QVERIFY(reviewOf(end) == first);
        QVERIFY(reviewOf(end, quick(2)) == first);
    }

    void aGameLostSlowlyNamesItsCostliestMoves() {
        review::Review steps(8);
        const std::array losses{0.0, 0.0, 0.04, 0.0, 0.08, 0.0, 0.06, 0.0};
        for (int index = 1; index < 8; ++index) {
            steps[index].evaluation = {{0.5 + index / 20.0, 0.5 - index / 20.0}};
            steps[index].verdict = {seatAt((index + 1) % 2), Grade::Good, losses.at(index)};
        }
        QVERIFY(!review::summarise(steps).turningPoint);
        steps.back().evaluation = {{1, 0}, true};
        const review::Summary summary = review::summarise(steps);
        QCOMPARE(summary.turningPoint, 4);
        QCOMPARE(summary.costliest, (std::vector{4, 6, 2}));
    }

    void aResignedGameHasATurningPointWithABetterMove() {
        const review::Review steps = reviewOf(positionAfter(rules("renju"), "h8 k8 i9 resign"));
        const std::optional<int> point = review::summarise(steps).turningPoint;
        QCOMPARE(point, 2);
        QVERIFY(steps[2].verdict->better.has_value());
    }

    void aDeeperLookAtAMoveMovesTheBlameBack() {
        const Position end = positionAfter(rules("freestyle"), "h8 h9 i8 g8 i9 a1 i10 a15");
        review::Review shallow(end.plies() + 1, {{{0.5, 0.5}}, review::Verdict{}});
        const review::Review steps = review::reviewAgain(end, shallow, 8, quick());
        QVERIFY(!steps[8].blamed());
        QCOMPARE(steps[6].verdict->grade, Grade::Blunder);
    }

    void theLastMoveOfThreePlayersIsBlamedIfItLoses() {
        const Position end = positionAfter({7, 7, 4, 3}, "d4 a1 g7 e4 a3 g5 c4 a7");
        QVERIFY(review::reviewMoves(end, 1, quick())[1].blamed());
    }

    void aLopsidedPlacingIsBlamed() {
        SKIP_UNDER_SANITIZERS();
        const Position end = positionAfter(rules("standard", Opening::Swap2), "h8 a1 h9");
        const review::Review steps = review::reviewMoves(end, 1, quick());
        QVERIFY(steps[1].blamed());
    }
};

INAROW_TEST(VerdictsTest)
#include "verdicts_test.moc"

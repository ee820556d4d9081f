#include "engine/puzzles/judge.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::puzzles;

class JudgeTest : public QObject {
    Q_OBJECT

    using Verdict = Judgement::Verdict;

    static Puzzle posed(Kind kind, std::string_view rules, std::string_view moves) {
        return {.spec = test::rules(rules), .moves = parseLine(moves), .kind = kind};
    }

    /// Of the last move, after the others.
    static Judgement judged(const Puzzle& puzzle, std::string_view moves,
                            std::int64_t nodes = 4000) {
        Position position = puzzle.position();
        const Line line = parseLine(moves);
        const review::Trial earlier(position, Line(line.begin(), line.end() - 1));
        return Judge(puzzle, nodes).judge(position, line.back());
    }

    static QString said(const Judgement& judgement) {
        return QString::fromStdString(judgement.reason.text.text());
    }

    /// Black has a three at h8 to j8, and another that is blocked at one end.
    static Puzzle openThree() {
        return posed(Kind::Win, "freestyle", "h8 b3 i8 a15 j8 o15 c3 o1 d3 m1 e3 a12");
    }

private slots:
    void theQuickestWinIsPlayedToItsEnd() {
        const Judgement first = judged(openThree(), "k8");
        QVERIFY(first.verdict == Verdict::Right && first.proved && !first.solved);
        QCOMPARE(first.turnsLeft, 1);
        QCOMPARE(std::ssize(first.reply), 1);
        const Judgement last = judged(openThree(), "k8 l8 g8");
        QVERIFY(last.verdict == Verdict::Right && last.solved && last.reply.empty());
    }

    void aSlowerWinIsRightToo() {
        const Judgement slower = judged(openThree(), "f3");
        QVERIFY(slower.verdict == Verdict::Right);
        QCOMPARE(lineName(slower.reply), "g3");
        QCOMPARE(slower.turnsLeft, 2);
    }

    void theReplyIsTheLongestDefence() {
        // Against the double three, White's four puts the end off by a turn.
        const Puzzle puzzle = posed(Kind::Win, "freestyle", "f8 a1 g8 b1 h9 c1 h10 o15");
        const Judgement judgement = judged(puzzle, "h8");
        QCOMPARE(judgement.turnsLeft, 3);
        QVERIFY(QStringList({"d1", "e1"}).contains(lineName(judgement.reply).c_str()));
    }

    void aTryThatLosesIsShownTheLoss() {
        const Puzzle puzzle = posed(Kind::Win, "freestyle", "h8 h3 i8 i3 j8 j3");
        const Judgement wrong = judged(puzzle, "a15");
        QVERIFY(wrong.verdict == Verdict::Wrong && wrong.proved);
        QCOMPARE(said(wrong), "left an open three unblocked");
        QCOMPARE(std::ssize(wrong.reason.line), 3);
        QVERIFY(wrong.reply == Line{wrong.reason.line.front()});
    }

    void aTryThatDrawsIsShownTheDraw() {
        const Judgement wrong = judged(posed(Kind::Win, "tictactoe", "a1 b2 b1 a2"), "c2");
        QVERIFY(wrong.verdict == Verdict::Wrong && wrong.proved);
        QCOMPARE(said(wrong), "let the win slip to a draw");
    }

    void aMissedRowIsCalledAMissedWin() {
        Puzzle puzzle = posed(Kind::Win, "freestyle", "d6 c6 e6 e7 f6 f5 g6 g7");
        puzzle.turns = 1;
        QCOMPARE(said(judged(puzzle, "a1", 500)), "missed a win in 1");
    }

    void withNoProofItSaysSo() {
        const Puzzle puzzle = posed(Kind::Win, "freestyle", "c3 h8 d3 i9 e3 g9");
        const Judgement idle = judged(puzzle, "o15", 500);
        QVERIFY(idle.verdict == Verdict::Wrong && !idle.proved);
        QCOMPARE(std::ssize(idle.reason.line), 1);
        // Three stones against two in the corners must win, but not within so few nodes.
        const Puzzle far = posed(Kind::Win, "freestyle", "h8 a1 i9 a15");
        QVERIFY(judged(far, "j8", 50).verdict == Verdict::Unclear);
    }

    void aStoppedLookSpoilsNoLaterOne() {
        Puzzle puzzle = openThree();
        puzzle.line = parseLine("k8 l8 g8");
        std::stop_source stopped;
        stopped.request_stop();
        Judge judge(puzzle);
        std::ignore = judge.judge(puzzle.position(), parseLine("f3").front(), stopped.get_token());
        QVERIFY(judge.judge(puzzle.position(), parseLine("f3").front()).verdict == Verdict::Right);
    }

    void aRefusedMoveIsWrongAndSaysWhy() {
        const Puzzle puzzle = posed(Kind::Win, "renju", "f8 a1 g8 a3 h9 a5 h10 a7");
        QCOMPARE(said(judged(puzzle, "h8")), "made a double three, which is a foul");
        QCOMPARE(said(judged(puzzle, "f8")), "f8 is already taken");
    }

    void aDefenceIsOneTurnThatDoesNotLose() {
        const Puzzle puzzle = posed(Kind::Defend, "tictactoe", "a1 b2 c3");
        for (const char* edge : {"a2", "b1", "b3", "c2"}) {
            const Judgement right = judged(puzzle, edge);
            QVERIFY(right.verdict == Verdict::Right && right.solved && right.proved);
        }
        QCOMPARE(said(judged(puzzle, "a3")), "allowed a fork at c1");
        QCOMPARE(std::ssize(Judge(puzzle).solution(puzzle.position())), 1);
    }

    void aWrongDefenceOfTheCollectionIsAnsweredWithoutAFreshProof() {
        Puzzle puzzle = posed(Kind::Defend, "freestyle", "h6 g6 h9 f7 h8 h5 e8 i8 i7 h7");
        puzzle.answers = puzzle.line = parseLine("f5");
        const Judgement wrong = judged(puzzle, "j9", 4);
        QVERIFY(wrong.verdict == Verdict::Wrong);
        QCOMPARE(said(wrong), "allowed a forced win");
        QCOMPARE(std::ssize(wrong.reason.line), 1);
    }

    void eitherStoneOfATurnMayGoFirst() {
        Puzzle puzzle = posed(Kind::Defend, "connect6", "h10 h11 j8 i10 j10 k12 f7 k10 a19");
        for (const char* line : {"", "g10 l10"}) {
            puzzle.line = parseLine(line);
            const Judgement half = judged(puzzle, "l10");
            QVERIFY(half.verdict == Verdict::Right && !half.solved && half.reply.empty());
            QVERIFY(judged(puzzle, "l10 g10").solved);
            QVERIFY(judged(puzzle, "l10 m10").verdict == Verdict::Wrong);
            QVERIFY(judged(puzzle, "a1").verdict == Verdict::Wrong);
        }
    }

    void theSolutionFollowsThePlay() {
        const Puzzle puzzle = openThree();
        Judge judge(puzzle, 4000);
        Position position = puzzle.position();
        const review::Trial played(position, parseLine("k8 l8"));
        QCOMPARE(lineName(judge.solution(position)), "g8");
        const Puzzle drawn = posed(Kind::Win, "tictactoe", "");
        QVERIFY(Judge(drawn).solution(drawn.position()).empty());
    }
};

INAROW_TEST(JudgeTest)
#include "judge_test.moc"

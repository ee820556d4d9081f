#include "engine/puzzles/judge.hpp"
#include "engine/puzzles/lessons.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::puzzles;

class LessonsTest : public QObject {
    Q_OBJECT

    using Verdict = Judgement::Verdict;
    static constexpr std::int64_t nodes = 4000;

    static void addSteps() {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<int>("index");
        for (const Lesson& lesson : lessons()) {
            const QByteArray id(lesson.id.data(), std::ssize(lesson.id));
            for (int index = 0; index < std::ssize(lesson.steps); ++index)
                QTest::addRow("%s %d", id.constData(), index + 1) << id << index;
        }
    }

    static Puzzle fetchStep() {
        QFETCH(QByteArray, id);
        QFETCH(int, index);
        return lessonWithId(id.constData())->steps.at(index).puzzle;
    }

    /// So that the solver has to find all for itself.
    static Puzzle withoutLine(Puzzle puzzle) {
        puzzle.line.clear();
        return puzzle;
    }

private slots:
    void anIdNamesOneLesson() {
        QCOMPARE_GE(std::ssize(lessons()), 24);
        for (const Lesson& lesson : lessons()) {
            QCOMPARE(lessonWithId(lesson.id), &lesson);
            QVERIFY(!lesson.steps.empty());
        }
        QCOMPARE(lessonWithId("castling"), nullptr);
    }

    void theSolverAgreesWithEachMoveOfTheLine_data() { addSteps(); }
    void theSolverAgreesWithEachMoveOfTheLine() {
        const Puzzle puzzle = fetchStep();
        Judge judge(withoutLine(puzzle), nodes);
        Position position = puzzle.position();
        const Seat learner = position.seatToMove();
        Judgement last;
        for (auto move = puzzle.line.begin(); move != puzzle.line.end(); ++move) {
            const bool own = position.seatToMove() == learner;
            if (own)
                last = judge.judge(position, *move);
            QVERIFY2(last.verdict == Verdict::Right, moveName(*move).c_str());
            QVERIFY(position.play(*move) == Refusal::None);
            if (own)
                QCOMPARE(last.turnsLeft,
                         ai::turnsIn(position, Line(move + 1, puzzle.line.end()), learner));
        }
        QVERIFY(last.solved);
    }

    void noWinIsQuickerThanTheLessons_data() { addSteps(); }
    void noWinIsQuickerThanTheLessons() {
        const Puzzle puzzle = fetchStep();
        const Position position = puzzle.position();
        const Line best = Judge(withoutLine(puzzle), nodes).solution(position);
        QVERIFY(!best.empty());
        QCOMPARE(ai::turnsIn(position, best, position.seatToMove()), puzzle.turns);
    }

    void aDefenceIsNeeded() {
        for (const Lesson& lesson : lessons()) {
            for (const auto& [text, puzzle] : lesson.steps) {
                if (puzzle.kind != Kind::Defend)
                    continue;
                const Position position = puzzle.position();
                const Line moves = legalMoves(position);
                Judge judge(puzzle, nodes);
                const auto loses = [&](Move move) {
                    return judge.judge(position, move).verdict == Verdict::Wrong;
                };
                QVERIFY2(std::ranges::any_of(moves, loses), text.pattern);
            }
        }
    }
};

INAROW_TEST(LessonsTest)
#include "lessons_test.moc"

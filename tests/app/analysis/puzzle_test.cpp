#include "app/analysis/puzzle.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;
using State = Puzzle::State;

class PuzzleTest : public QObject {
    Q_OBJECT

    /// The last of the moves is the mistake.
    static std::unique_ptr<Puzzle> puzzleOf(const QString& moves,
                                            search::Clock clock = search::steadyTime) {
        review::Effort effort{std::chrono::seconds(5)};
        Position position = positionAfter({}, moves);
        const review::Review steps = review::reviewMoves(position, 1, effort);
        const Move mistake = position.moveAt(position.plies() - 1);
        position.undo();
        effort.clock = std::move(clock);
        return std::make_unique<Puzzle>(position, mistake, steps[0].evaluation, steps[1], effort);
    }

    static State after(Puzzle& puzzle, Move move) {
        if (puzzle.attempt(move) != Refusal::None ||
            !QTest::qWaitFor([&] { return puzzle.state() != State::Thinking; }, 30'000))
            throw std::runtime_error("the try was not judged");
        return puzzle.state();
    }

private slots:
    void anyMoveAsGoodAsTheComputersIsAccepted_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("good");
        for (const char* corner : {"a1", "a3", "c1", "c3"})
            QTest::newRow(corner) << corner << true;
        for (const char* edge : {"a2", "b1", "b3", "c2"})
            QTest::newRow(edge) << edge << false;
    }

    void anyMoveAsGoodAsTheComputersIsAccepted() {
        QFETCH(QString, name);
        QFETCH(bool, good);
        const auto puzzle = puzzleOf("b2 a2");
        QCOMPARE(after(*puzzle, Move::stone(cell(name))), good ? State::Solved : State::Refuted);
        if (good) {
            QCOMPARE(puzzle->position().plies(), 3); // The computer has answered.
            return;
        }
        QCOMPARE(puzzle->reason().text.text(), "allowed a forced win in 3");
        puzzle->takeBack();
        QCOMPARE(puzzle->state(), State::Asking);
        QVERIFY(samePosition(puzzle->position(), positionAfter({}, "b2")));
    }

    void aMissedWinIsPlayedOutAgainstTheComputer() {
        const auto puzzle = puzzleOf("b2 a2 c2");
        QCOMPARE(puzzle->goal(), Puzzle::Goal::Win);
        QCOMPARE(after(*puzzle, Move::stone(cell("a1"))), State::Asking);
        QCOMPARE(puzzle->position().board().at(cell("c3")), Colour::White);

        QCOMPARE(after(*puzzle, Move::stone(cell("b3"))), State::Refuted);
        QVERIFY(puzzle->reason().line.empty());
        puzzle->takeBack();
        QCOMPARE(puzzle->position().plies(), 4);

        QCOMPARE(after(*puzzle, puzzle->solution().value()), State::Asking);
        QCOMPARE(after(*puzzle, puzzle->solution().value()), State::Solved);
        QCOMPARE(puzzle->position().outcome().winner, Colour::Black);
    }

    void aTryThatCannotBeJudgedIsTakenBack() {
        const auto puzzle = puzzleOf("b2 a2", []() -> search::Duration { throw std::bad_alloc(); });
        const QSignalSpy failures(puzzle.get(), &Puzzle::failed);
        QCOMPARE(after(*puzzle, Move::stone(cell("b1"))), State::Asking);
        QCOMPARE(failures.size(), 1);
        QVERIFY(samePosition(puzzle->position(), positionAfter({}, "b2")));
    }

    void aLosingTryIsRefutedThoughTheReviewOfferedIt() {
        const Move offered = Move::stone(cell("b1"));
        const review::Step step{
            {}, review::Verdict{Seat::Second, review::Grade::Blunder, 0.5, offered}};
        Puzzle puzzle(positionAfter({}, "b2"), Move::stone(cell("a2")), {{0.5, 0.5}}, step,
                      {.nodes = 5000});
        QCOMPARE(after(puzzle, offered), State::Refuted);
    }

    void aDefenceOffTheLineIsAnsweredHoweverSmallTheFirstBudget() {
        Puzzle puzzle(positionAfter(rules("freestyle"), "h8 a1 i8 a3 j9 a5 j10 o1"), {{1, 0}, true},
                      {.nodes = 10});
        QTRY_COMPARE_WITH_TIMEOUT(puzzle.state(), State::Asking, 30'000);
        const int turns = puzzle.turnsLeft();
        QVERIFY(turns > 1);
        for (const char* const idle : {"o15", "m15", "a15", "c15"})
            after(puzzle, Move::stone(cell(idle)));
        QCOMPARE(puzzle.state(), State::Lost);
        QCOMPARE(puzzle.position().outcome().winner, Colour::Black);
        while (puzzle.hasTries())
            puzzle.takeBack();
        QCOMPARE(puzzle.turnsLeft(), turns);
    }

    void aFalseProofIsReported() {
        Puzzle puzzle(positionAfter({}, "b2 a1"), {{1, 0}, true}, {.nodes = 5000});
        const QSignalSpy failures(&puzzle, &Puzzle::failed);
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY(puzzle.state() != State::Thinking);
    }

    void aTryThatMissesTheWinAndLosesHasItsRefutation() {
        const auto puzzle = puzzleOf("a1 a2 b1 b2 a3");
        QCOMPARE(after(*puzzle, Move::stone(cell("b3"))), State::Refuted);
        QVERIFY(puzzle->reason().line == review::Line{Move::stone(cell("c2"))});
    }

    void aTakenCellIsRefused() {
        const auto puzzle = puzzleOf("b2 a2");
        QCOMPARE(puzzle->attempt(Move::stone(cell("b2"))), Refusal::Taken);
        QCOMPARE(puzzle->state(), State::Asking);
    }
};

INAROW_TEST(PuzzleTest)
#include "puzzle_test.moc"

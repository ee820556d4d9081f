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
        puzzle->retry();
        QCOMPARE(puzzle->state(), State::Asking);
        QVERIFY(samePosition(puzzle->position(), positionAfter({}, "b2")));
    }

    void aMissedWinIsPlayedOutAgainstTheComputer() {
        const auto puzzle = puzzleOf("b2 a2 c2");
        QVERIFY(puzzle->asksForWin());
        QCOMPARE(after(*puzzle, Move::stone(cell("a1"))), State::Asking);
        QCOMPARE(puzzle->position().board().at(cell("c3")), Colour::White);

        QCOMPARE(after(*puzzle, Move::stone(cell("b3"))), State::Refuted);
        QVERIFY(puzzle->reason().line.empty());
        puzzle->retry();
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

    void aTakenCellIsRefused() {
        const auto puzzle = puzzleOf("b2 a2");
        QCOMPARE(puzzle->attempt(Move::stone(cell("b2"))), Refusal::Taken);
        QCOMPARE(puzzle->state(), State::Asking);
    }
};

INAROW_TEST(PuzzleTest)
#include "puzzle_test.moc"

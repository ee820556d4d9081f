#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/suites.hpp"

#include <inarow/row_prospects.hpp>

#include <rapidcheck.h>

using namespace inarow;
using namespace inarow::test;

namespace {

/// The slow twin: tries every way to go on.
bool someContinuationMakesARow(Position& position) {
    const int width = position.spec().width;
    const int cells = width * position.spec().height;
    const Colour mover = position.toMove();
    for (int i = 0; i <= cells; ++i) {
        if (position.play(i < cells ? Move::stone({i % width, i / width}) : Move::pass()) !=
            Refusal::None)
            continue;
        const bool row = position.outcome().won() || !position.isPlaying(mover) ||
                         someContinuationMakesARow(position);
        position.undo();
        if (row)
            return true;
    }
    return false;
}

bool aYesIsCertain(const GameSpec& spec) {
    return spec.restriction == Restriction::None && spec.win != WinCondition::Caro &&
           spec.win != WinCondition::CaroOverline;
}

} // namespace

class RowProspectsTest : public QObject {
    Q_OBJECT

private slots:
    void aRowNeedsRoomAndEnoughTurns() {
        RowProspects prospects;
        QVERIFY(prospects.anyoneCanMakeARow(positionAfter({}, "b2 a1 a3 c1 b1 b3")));
        // The top row is open to X alone, who has one turn left and needs two.
        QVERIFY(!prospects.anyoneCanMakeARow(
            Position({}, setupOf("a1 a3 b1 c2", "a2 b2 c1", Colour::White))));
        QVERIFY(!prospects.anyoneCanMakeARow(Position({3, 3, 3, 8})));
    }

    void aResignationCanGiveTheOthersEnoughTurns() {
        RowProspects prospects;
        QVERIFY(!prospects.anyoneCanMakeARow(positionAfter({3, 2, 3, 3}, "")));
        QVERIFY(prospects.anyoneCanMakeARow(positionAfter({3, 2, 3, 3}, "resign")));
    }

    void theAnswerAgreesWithTryingEveryContinuation() {
        std::array<int, 2> answers{};
        // One for all the games, since what it remembers must never change an answer.
        RowProspects prospects;
        QVERIFY(holdsForAnyDice([&](Dice& dice) {
            Position position(randomSpec(dice, 5));
            for (int i = 0; i < 60; ++i) {
                if (position.outcome().over() || dice.oneIn(6))
                    position.undo();
                else
                    RC_ASSERT(position.play(randomMove(dice, position)) == Refusal::None);
                const bool answer = prospects.anyoneCanMakeARow(position);
                RC_ASSERT(answer == RowProspects().anyoneCanMakeARow(position));
                if (position.outcome().over() || position.phase() != Phase::Play ||
                    position.board().emptyCells() > 5 ||
                    (answer && !aYesIsCertain(position.spec())))
                    continue;
                RC_ASSERT(answer == someContinuationMakesARow(position));
                ++answers.at(int{answer});
            }
        }));
        QVERIFY(answers[0] > 100 && answers[1] > 100);
    }
};

INAROW_TEST(RowProspectsTest)
#include "row_prospects_test.moc"

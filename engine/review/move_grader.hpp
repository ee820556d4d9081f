#pragma once

#include "engine/review/examiner.hpp"

namespace inarow::review {

/// Fills in the steps of one review. Each move is judged with the knowledge of what it led to, so
/// the work goes from the last move to the first, and a proof is carried as far back as it holds.
class MoveGrader {
public:
    /// The steps end at the position. Its effort is shared among so many moves.
    MoveGrader(Position end, Review& steps, int moves, const Effort& effort,
               const Progress& progress);

    /// Evaluates a step's position with no knowledge of what came next.
    void evaluate(int index, double looks);
    void evaluateEnd();
    /// The same with a deep look, which keeps what is known from the steps that follow.
    void lookAgain(int index);
    /// Grades a step, whose position has been evaluated, and evaluates the position before it.
    void grade(int index);
    /// Grades a step again, and then the earlier ones for as long as that changes them.
    void regrade(int index);
    /// Sees that the turning point, which only the whole review shows, has had a deep look, and if
    /// it can, a proof.
    void settleTurningPoint();

private:
    /// Puts the position at the one before the step's move.
    void seekBefore(int index);
    Move moveOf(int index) const { return moves_[index]; }
    bool isGraded(int index) const { return graded_[index]; }
    void offerPartner(int index);
    void report(int index);

    void carryLineForward(int index);

    void gradeByProof(int index);
    void gradeByEstimate(int index, const ai::Ranking& others);
    void gradeAsTurningPoint(int index);
    ExpectedScore lookCloserAfter(int index, double looks);
    void adopt(int index, const Evaluation& closer);
    void settleLaterSteps(int index);
    ExpectedScore reexamine(int index, ExpectedScore played);
    std::optional<Alternative> soundAlternative(int index, const ai::Ranking& others,
                                                ExpectedScore played, bool atTurningPoint);
    void proveLoss(int index);
    void setEstimate(int index, ExpectedScore played, const std::optional<Alternative>& other);

    Position position_;
    Review& steps_;
    int firstPly_;
    /// By step. A resignation has no grade, and nor has a move after the end of the game.
    std::vector<Move> moves_;
    std::vector<bool> graded_;
    const Effort& effort_;
    const Progress& progress_;
    Examiner examiner_;
    /// By step, the looks spent on its position.
    std::vector<double> looked_;
    /// By step, whether other moves have had the look that a turning point calls for.
    std::vector<bool> examined_;
    /// No later move has been blamed for a loss, so the next one may be the turning point.
    bool decisive_ = true;
};

} // namespace inarow::review

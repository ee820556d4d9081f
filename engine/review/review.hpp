#pragma once

#include "engine/review/effort.hpp"
#include "engine/review/evaluation.hpp"

namespace inarow::review {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, MissedWin };

inline constexpr std::array grades{Grade::Best,    Grade::Good,    Grade::Inaccuracy,
                                   Grade::Mistake, Grade::Blunder, Grade::MissedWin};

/// "best", "good", "inaccuracy", "mistake", "blunder" or "missed-win".
std::string_view gradeName(Grade grade);

/// The least that a move of each grade gives away, where the result is not proved.
inline constexpr ExpectedScore inaccuracyLoss = 0.10;
inline constexpr ExpectedScore mistakeLoss = 0.20;
inline constexpr ExpectedScore blunderLoss = 0.30;

/// With no more than this a game is as good as lost, so no move that leaves so little is offered.
inline constexpr ExpectedScore hopeless = 0.12;

struct Verdict {
    Seat seat = Seat::First;
    Grade grade = Grade::Best;
    /// The chances that the move gave away.
    ExpectedScore loss = 0;
    /// Every move that is blamed has one.
    std::optional<Move> better{};

    bool blames() const { return grade >= Grade::Inaccuracy; }

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// A move and the position it leads to.
struct Step {
    Evaluation evaluation{};
    /// There is none for the start, for a resignation or the like, and in a sketch.
    std::optional<Verdict> verdict{};

    bool blamed() const { return verdict && verdict->blames(); }

    friend bool operator==(const Step&, const Step&) = default;
};

/// The start, then a step for each move.
using Review = std::vector<Step>;

/// Hears of each step as it becomes known or changes, from the last to the first.
using Progress = std::function<void(int index, const Step& step)>;

/// Grades the last so many moves that led to the position. After a stop request, the steps that
/// were not reported are blank.
Review reviewMoves(Position end, int moves, const Effort& effort, const Progress& progress = {});

/// Judges one step of a review afresh, and then the earlier ones for as long as that changes them.
/// The review ends at the position. After a stop request, only what was reported is to be believed.
Review reviewAgain(Position end, Review steps, int index, const Effort& effort,
                   const Progress& progress = {});

/// A look at one position, as deep as that which a move must survive to be offered.
Evaluation evaluate(Position position, const Effort& effort);

/// The evaluations alone, roughly, in a small part of the time.
Review sketchMoves(Position end, int moves, Effort effort, const Progress& progress = {});

} // namespace inarow::review

#pragma once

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

struct Effort {
    /// On average: time that one move does not need goes to another.
    search::Duration perMove = std::chrono::milliseconds(500);
    search::Clock clock = search::steadyTime;
    std::stop_token stop{};
};

/// Hears of each step as it becomes known or changes, from the last to the first.
using Progress = std::function<void(int index, const Step& step)>;

/// Grades the last so many moves that led to the position. After a stop request, the steps that
/// were not reported are blank.
Review reviewMoves(Position end, int moves, const Effort& effort, const Progress& progress = {});

/// The outlooks alone, roughly, in a small part of the time.
Review sketchMoves(Position end, int moves, Effort effort, const Progress& progress = {});

} // namespace inarow::review

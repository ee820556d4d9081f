#pragma once

#include "engine/review/evaluation.hpp"

#include <stop_token>

namespace inarow::review {

/// The most turns in a win that a beginner can be asked to see coming: a double three takes three.
inline constexpr int shortWin = 3;

/// A turn that lets the next player force a short win, where another would not have.
struct Oversight {
    /// The turns that the win takes. With 1 it is there at once.
    int turns = 0;
    /// The moves that the turn was made of.
    int plies = 0;
    /// A turn to play in its place, after which no short win was found.
    Line better{};
};

/// Judges the turn that has just ended. The win is proved. The search is bounded by nodes, so the
/// answer is the same on any machine.
std::optional<Oversight> findOversight(Position position, const std::stop_token& stop = {});

} // namespace inarow::review

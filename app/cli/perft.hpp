#pragma once

#include <inarow/position.hpp>

#include <QtGlobal>

#include <functional>

namespace inarow::cli {

/// What can follow a position.
struct Perft {
    /// The sequences of stones that end the game.
    qint64 games = 0;
    /// By colour.
    std::vector<qint64> wins{};
    qint64 draws = 0;
    /// Distinct boards, with the start and the finished ones.
    qint64 positions = 0;
};

struct PerftLimits {
    qint64 positions = 20'000'000;
    qint64 games = std::numeric_limits<qint64>::max();
};

/// Hears now and then how many positions have been counted.
using PerftProgress = std::function<void(qint64 positions)>;

/// Plays every legal stone, to the end or to a depth, visiting each position once. Nobody passes
/// or resigns, and the chooser in a swap opening takes White. Throws Failure past a limit.
Perft runPerft(const Position& start, std::optional<int> depth, PerftLimits limits = {},
               const PerftProgress& progress = {});

} // namespace inarow::cli

#pragma once

#include "engine/rules/line_counters.hpp"

#include <inarow/board.hpp>
#include <inarow/game_spec.hpp>

#include <memory>

namespace inarow {

/// Finds the row, if any, that a new stone completes.
class WinStrategy {
public:
    virtual ~WinStrategy() = default;

    /// Call once for each stone, with the stone already on the board.
    virtual std::optional<Row> place(const Board& board, Cell cell, Colour colour) = 0;
    /// Takes back a place(), in any order.
    virtual void undo(Cell cell, Colour colour) = 0;
    virtual std::unique_ptr<WinStrategy> clone() const = 0;
};

/// Two players and K = N: one counts up and the other down. O(1).
class SignedCounters final : public WinStrategy {
public:
    explicit SignedCounters(int n) : counters_(n) {}

    std::optional<Row> place(const Board& board, Cell cell, Colour colour) override;
    void undo(Cell cell, Colour colour) override;
    std::unique_ptr<WinStrategy> clone() const override;

private:
    LineCounters counters_;
};

/// Any number of players and K = N: each has counters of their own. O(1).
class PlayerCounters final : public WinStrategy {
public:
    PlayerCounters(int n, int players) : counters_(players, LineCounters(n)) {}

    std::optional<Row> place(const Board& board, Cell cell, Colour colour) override;
    void undo(Cell cell, Colour colour) override;
    std::unique_ptr<WinStrategy> clone() const override;

private:
    std::vector<LineCounters> counters_;
};

/// Any game: walks outward from the stone. O(K), whatever the board's size.
class OutwardScan final : public WinStrategy {
public:
    explicit OutwardScan(const GameSpec& spec) : spec_(spec) {}

    std::optional<Row> place(const Board& board, Cell cell, Colour colour) override;
    void undo(Cell /*cell*/, Colour /*colour*/) override {}
    std::unique_ptr<WinStrategy> clone() const override;

private:
    /// Judges the runs through a stone. Few moves get this far.
    std::optional<Row> rowThrough(const Board& board, Cell cell) const;

    GameSpec spec_;
};

/// The cheapest strategy that is right for the spec.
std::unique_ptr<WinStrategy> makeWinStrategy(const GameSpec& spec);

/// Whether a run of K or more ends the game, given what lies just beyond its two ends.
bool runCounts(const GameSpec& spec, Colour colour, int length, Colour before, Colour after);

} // namespace inarow

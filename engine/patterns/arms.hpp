#pragma once

#include "engine/patterns/line_patterns.hpp"

#include <algorithm>

namespace inarow::ai {

/// Numbers what lies within so many steps of a point along one line: an arm behind it and an arm
/// ahead. Each arm counts in base three, so a stone changes the number by one addition.
template <int Length>
class Arms {
public:
    /// Nearest first.
    using Squares = std::array<Square, LinePatterns::reach>;

    /// The arm with no stones, and so many cells before the wall. Shorter arms come first.
    static constexpr int bare(int room) { return (powers[std::min(room, Length)] - 1) / 2; }

    /// Of one arm. A line's number is that of the arm behind times this, plus that of the other.
    static constexpr int count = [] {
        int arms = 0;
        for (int room = 0; room <= Length; ++room)
            arms = 3 * arms + 1;
        return arms;
    }();

    static constexpr int bareLine(int behind, int ahead) {
        return bare(behind) * count + bare(ahead);
    }

    /// What a black stone so many steps ahead adds to a line. A white one adds twice as much.
    static constexpr int placeValue(int steps) {
        return steps > 0 ? powers[steps - 1] : powers[-steps - 1] * count;
    }

    static constexpr int roomIn(int arm) {
        int room = Length;
        while (arm < bare(room))
            --room;
        return room;
    }

    /// Whatever lies just out of reach is taken to be empty.
    static constexpr Squares squaresOf(int arm) {
        const int room = roomIn(arm);
        Squares squares{};
        if (room < Length)
            squares.fill(Square::Wall);
        for (int index = 0, digits = arm - bare(room); index < room; ++index, digits /= 3)
            squares.at(index) = static_cast<Square>(digits % 3);
        return squares;
    }

    /// The arm as part of a line that LinePatterns reads: behind the point, and ahead of it.
    static constexpr std::pair<unsigned, unsigned> bitsOf(int arm) {
        constexpr int middle = LinePatterns::reach;
        std::pair<unsigned, unsigned> bits;
        int steps = 0;
        for (const Square square : squaresOf(arm)) {
            ++steps;
            bits.first |= static_cast<unsigned>(square) << 2 * (middle - steps);
            bits.second |= static_cast<unsigned>(square) << 2 * (middle + steps);
        }
        return bits;
    }

private:
    static constexpr std::array<int, LinePatterns::reach + 1> powers{1, 3, 9, 27, 81, 243};
};

} // namespace inarow::ai

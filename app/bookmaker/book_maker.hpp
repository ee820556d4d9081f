#pragma once

#include "engine/gravity/solver.hpp"

namespace inarow::bookmaker {

/// What the book is to hold, of the positions that can follow the start.
struct Plan {
    Position start{gravity::Book::game};
    /// With up to so many stones, whether each is won, drawn or lost.
    int valueStones = 7;
    /// With up to so many, each one's exact score, and those along its line.
    int scoreStones = 4;
    std::size_t tableBytes = std::size_t{2} << 30;
};

struct Progress {
    /// All that is known so far.
    const std::string& book;
    std::size_t done;
    std::size_t positions;
    std::int64_t nodes;
};

/// Adds what the book lacks, from the deepest positions to the start, so that each search can use
/// the entries before it. Reports after each position that took a search.
std::string completeBook(std::string book, const Plan& plan,
                         const std::function<void(const Progress&)>& report);

} // namespace inarow::bookmaker

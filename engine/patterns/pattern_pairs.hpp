#pragma once

#include "engine/patterns/arms.hpp"

#include <vector>

namespace inarow::ai {

/// Looks up both colours' patterns of a line at once, by a number that is cheap to keep current.
class PatternPairs {
public:
    using Line = Arms<LinePatterns::reach>;

    /// Made on first use, and never changed.
    static const PatternPairs& of(const GameSpec& spec);

    explicit PatternPairs(const GameSpec& spec);

    /// Indexed by a line's number. Black's pattern is in the low four bits, and White's above it.
    const std::uint8_t* table() const { return pairs_.data(); }

private:
    std::vector<std::uint8_t> pairs_;
};

} // namespace inarow::ai

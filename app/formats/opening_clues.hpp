#pragma once

#include <inarow/game_spec.hpp>
#include <inarow/move.hpp>

namespace inarow::formats {

/// Tells one of Renju's tournament openings from where its steps stand in a list of moves.
class OpeningClues {
public:
    /// Each move of the list, in order.
    void add(Move move);
    std::optional<Opening> opening() const;

private:
    int stones_ = 0;
    int swaps_ = 0;
    int offers_ = 0;
    /// The stones before the declaration, if there is one.
    int declaredAfter_ = 0;
    /// One swap alone is more often that of another opening.
    bool certain_ = false;
    /// Whether a colour was swapped or kept after any stone but the third.
    bool choosesElsewhere_ = false;
};

} // namespace inarow::formats

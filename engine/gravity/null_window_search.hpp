#pragma once

#include "engine/gravity/book.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/search_table.hpp"

#include <inarow/position.hpp>

namespace inarow::gravity {

/// Searches to the end of the game, to tell whether a position is worth a given score.
class NullWindowSearch {
public:
    /// On the narrowest bitboard that holds the game. The table must outlive it.
    static std::unique_ptr<NullWindowSearch> make(const GameSpec& spec, search::SearchTable& table,
                                                  Book book);
    virtual ~NullWindowSearch() = default;

    /// What the rules and the book say with no search.
    virtual Proof atSight(const Position& position) const = 0;
    /// A proof that decides the score, unless the budget ends first.
    virtual Proof test(const Position& position, int score, search::Budget& budget) = 0;
    virtual Key keyOf(const Position& position) const = 0;
};

} // namespace inarow::gravity

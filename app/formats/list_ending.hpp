#pragma once

#include "app/formats/draft.hpp"
#include "app/formats/move_tokens.hpp"

namespace inarow::formats {

/// Gathers a result from words such as "White resigns", "Black wins on time" or "1-0".
class ListEnding {
public:
    /// Whether the first seat has White.
    explicit ListEnding(bool swapped) : swapped_(swapped) {}

    /// Takes a term of ending, with the colour that it is said of, if any. Returns false if it
    /// means nothing here, as "wins" does with nobody named.
    bool addTerm(Term term, Colour named);
    void addScore(const MoveToken& score);

    const std::optional<StatedResult>& result() const { return result_; }

private:
    void setWinner(Colour named, bool wins);

    bool swapped_;
    std::optional<StatedResult> result_;
};

} // namespace inarow::formats

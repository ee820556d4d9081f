#pragma once

#include "app/progress/repetition.hpp"

#include <inarow/notes.hpp>
#include <inarow/position.hpp>

#include <optional>
#include <vector>

namespace inarow {

/// A position in which a person went wrong, kept to be tried again.
struct Mistake {
    GameSpec spec{};
    Setup setup{};
    /// The moves that lead to the position.
    std::vector<Move> moves{};
    /// The move that was a mistake there.
    Move played{};
    Repetition repetition{};
    /// What the review noted before that move and after it, as a game keeps it.
    std::vector<Property> before{};
    std::vector<Property> after{};

    /// Nothing if the rules refuse the spec, the setup or a move.
    std::optional<Position> position() const;
    bool samePosition(const Mistake& other) const;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

} // namespace inarow

#pragma once

#include "engine/rules/symmetry.hpp"

#include <inarow/message.hpp>
#include <inarow/record.hpp>

#include <stop_token>
#include <variant>

namespace inarow {

/// A rotation or mirror, and then a shift.
struct Transformation {
    Symmetry symmetry = Symmetry::Identity;
    Direction shift{};

    bool shifts() const { return shift != Direction{}; }
};

/// The spec is that of the board before. A shift may leave the image off the board.
Move imageOf(Move move, const Transformation& how, const GameSpec& spec);
/// The marks move, and so do the points that the text names in lower case. Capitals are left
/// alone, since D4 and I7 are also openings. A shift drops a review, which may no longer be true.
Notes imageOf(Notes notes, const Transformation& how, const GameSpec& spec);

struct TransformedGame {
    Record record;
    /// Where each node went, by its old id.
    std::vector<NodeId> places;
};

/// The whole game, or why it would not be the same game there. A quarter turn stands an oblong
/// board on end. Once stopped, what it returns means nothing.
std::variant<TransformedGame, Message> transformed(const Record& record, const Transformation& how,
                                                   const std::stop_token& stop = {});

} // namespace inarow

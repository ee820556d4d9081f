#pragma once

#include <inarow/message.hpp>
#include <inarow/record.hpp>

namespace inarow {

/// Adds every line of a game to another's tree, with its comments and marks but not its ending.
/// Lines that are already there keep their places. Where the two have different opening rules, the
/// tree is left with a free opening. A review is not carried from one set of rules to another.
///
/// If the game does not fit, it says why and changes nothing.
[[nodiscard]] std::optional<Message> merge(Record& into, const Record& game);

/// The tree with no choices or endings. Their notes go to the move before them, where each
/// fifth move that was offered gets the label "5".
GameTree numberedMovesOf(const GameTree& tree);

} // namespace inarow

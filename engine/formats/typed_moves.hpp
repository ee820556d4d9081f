#pragma once

#include <inarow/record.hpp>

#include <QString>

#include <variant>

namespace inarow::formats {

/// Plays moves that a person typed, such as "1. H8 i9, g7", as strictly as clicks on the board.
/// A stone in place of a swap opening's choice means that the chooser takes White, and under
/// gravity a column's letter is enough. The spec must be valid.
///
/// Gives the game, or a line such as "move 3: h8 is already taken".
std::variant<Record, QString> playTypedMoves(const GameSpec& spec, const QString& text);

} // namespace inarow::formats

#pragma once

#include <inarow/game.hpp>

#include <QStringList>

/// How the commands write the parts of a game. It is the same in every language.
namespace inarow::cli {

QString nameOfMove(Move move);
QStringList moveNames(const std::vector<Move>& moves);
/// X, O, then 3 to 8, or a dot for no stone.
QChar symbolOf(Colour colour);
/// "X", or "X (Ann)".
QString playerOf(const Game& game, Seat seat);

} // namespace inarow::cli

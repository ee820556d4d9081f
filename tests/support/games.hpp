#pragma once

#include <inarow/game.hpp>

#include <QMetaType>
#include <QString>

namespace inarow::test {

/// A named rule set. Like the rest of this file, it throws on what it cannot do.
GameSpec rules(std::string_view name, Opening opening = Opening::Free);

Cell cell(const QString& name);

/// The game after moves such as "h8 i9 pass". A departure is that of the seat on move.
Game gameAfter(const GameSpec& spec, const QString& moves);
Position positionAfter(const GameSpec& spec, const QString& moves);

/// Black and white stones, each given as in "h8 i9".
Setup setupOf(const QString& black, const QString& white, Colour toMove = Colour::Black);

/// Whether the two agree in all that a caller can see.
bool samePosition(const Position& a, const Position& b);

/// The cells' names, with spaces between them.
QString names(const std::vector<Cell>& cells);
/// The moves from the root to a node, with spaces between them.
QString movesTo(const GameTree& tree, NodeId node);

} // namespace inarow::test

Q_DECLARE_METATYPE(inarow::GameSpec)

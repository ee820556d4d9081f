#pragma once

#include "tests/support/games.hpp"

#include <QStringList>

namespace inarow::test {

/// Adds a line such as "h8 i9", as far as the game lacks it, and returns its end.
inline NodeId addLine(Game& game, const QString& line) {
    std::vector<Move> moves;
    for (const QString& name : line.split(' ', Qt::SkipEmptyParts))
        moves.push_back(parseMove(name.toStdString()).value());
    return game.addVariation(NodeId::Root, moves);
}

inline Game treeOf(const QStringList& lines, const GameSpec& spec = rules("renju")) {
    Game game({.spec = spec});
    for (const QString& line : lines)
        addLine(game, line);
    return game;
}

} // namespace inarow::test

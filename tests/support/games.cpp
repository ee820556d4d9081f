#include "games.hpp"

#include <inarow/rule_sets.hpp>

#include <QStringList>

#include <stdexcept>

namespace inarow::test {

GameSpec rules(std::string_view name, Opening opening) {
    GameSpec spec = ruleSetNamed(name).value();
    spec.opening = opening;
    return spec;
}

Cell cell(const QString& name) {
    return parseCell(name.toStdString()).value();
}

Game gameAfter(const GameSpec& spec, const QString& moves) {
    Game game({.spec = spec});
    for (const QString& name : moves.split(' ', Qt::SkipEmptyParts)) {
        const Move move = parseMove(name.toStdString(), game.position().seatToMove()).value();
        if (const Refusal refusal = game.play(move); refusal != Refusal::None)
            throw std::invalid_argument(describe(refusal, move).text());
    }
    return game;
}

Position positionAfter(const GameSpec& spec, const QString& moves) {
    return gameAfter(spec, moves).position();
}

QString names(const std::vector<Cell>& cells) {
    QStringList all;
    for (const Cell each : cells)
        all.append(QString::fromStdString(cellName(each)));
    return all.join(' ');
}

QString movesTo(const GameTree& tree, NodeId node) {
    QStringList all;
    for (const NodeId each : tree.pathTo(node))
        all.append(QString::fromStdString(moveName(tree.ply(each).move)));
    return all.join(' ');
}

} // namespace inarow::test

#include "tests/support/games.hpp"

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

Setup setupOf(const QString& black, const QString& white, Colour toMove) {
    Setup setup{.toMove = toMove};
    for (const QString& name : black.split(' ', Qt::SkipEmptyParts))
        setup.stones.push_back({cell(name), Colour::Black});
    for (const QString& name : white.split(' ', Qt::SkipEmptyParts))
        setup.stones.push_back({cell(name), Colour::White});
    return setup;
}

bool samePosition(const Position& a, const Position& b) {
    for (int index = 0; index < a.spec().players; ++index) {
        const Colour colour = colourAt(index);
        if (a.isPlaying(colour) != b.isPlaying(colour) || a.seatOf(colour) != b.seatOf(colour))
            return false;
    }
    return a.spec() == b.spec() && a.board() == b.board() && a.outcome() == b.outcome() &&
           a.phase() == b.phase() && a.toMove() == b.toMove() && a.stonesLeft() == b.stonesLeft() &&
           a.plies() == b.plies();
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

#include "app/cli/notation.hpp"

namespace inarow::cli {

QString nameOfMove(Move move) {
    return QString::fromStdString(moveName(move));
}

QStringList moveNames(const std::vector<Move>& moves) {
    QStringList names;
    for (const Move move : moves)
        names.append(nameOfMove(move));
    return names;
}

QChar symbolOf(Colour colour) {
    return QLatin1Char(".XO345678"[static_cast<int>(colour)]);
}

QString playerOf(const Game& game, Seat seat) {
    const QString symbol = symbolOf(game.position().colourOf(seat));
    const std::string& name = game.record().participants.at(indexOf(seat)).name;
    return name.empty() ? symbol : symbol + " (" + QString::fromStdString(name).simplified() + ')';
}

} // namespace inarow::cli

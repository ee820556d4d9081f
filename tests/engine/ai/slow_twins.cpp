#include "tests/engine/ai/slow_twins.hpp"

#include "engine/variants/area.hpp"
#include "tests/support/games.hpp"

#include <QStringList>

namespace inarow::test {

ai::SearchOptions thinking(int level, std::uint64_t seed, int ticks) {
    const auto now = std::make_shared<ai::Time>();
    return {level, ai::Time(ticks), seed, [now] { return ++*now; }};
}

search::Budget nodeBudget(std::int64_t nodes) {
    return {std::chrono::hours(1), nodes, [] { return search::Duration{}; }};
}

ai::Value minimax(Position& position, Seat seat) {
    using ai::Value;
    const Colour colour = position.colourOf(seat);
    if (!position.isPlaying(colour))
        return Value::Loss;
    if (position.outcome().won())
        return position.outcome().winner == colour ? Value::Win : Value::Loss;
    if (position.outcome().drawn())
        return Value::Draw;
    const bool own = position.seatToMove() == seat;
    Value best = own ? Value::Loss : Value::Win;
    for (const Move move : legalMoves(position)) {
        std::ignore = position.play(move);
        const Value value = minimax(position, seat);
        position.undo();
        best = own ? std::max(best, value) : std::min(best, value);
        if (best == (own ? Value::Win : Value::Loss))
            break;
    }
    return best;
}

std::vector<Cell> winningCells(Position position) {
    std::vector<Cell> cells;
    for (const Move move : legalMoves(position)) {
        std::ignore = position.play(move);
        if (position.outcome().ending == Ending::Row)
            cells.push_back(move.cell());
        position.undo();
    }
    return cells;
}

Position filledUntil(Dice& dice, Position position, int emptyCells) {
    for (int misses = 0; position.board().emptyCells() > emptyCells && misses < 30;) {
        std::ignore = position.play(randomPlacement(dice, position));
        if (position.outcome().over()) {
            position.undo();
            ++misses;
        }
    }
    return position;
}

Position setUp(const GameSpec& spec, const char* black, const char* white, Colour toMove) {
    Setup setup{{}, toMove};
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const QString& name :
             QString(colour == Colour::Black ? black : white).split(' ', Qt::SkipEmptyParts))
            setup.stones.push_back({cell(name), colour});
    }
    return Position(spec, setup);
}

} // namespace inarow::test

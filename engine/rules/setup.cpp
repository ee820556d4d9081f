#include <inarow/position.hpp>

namespace inarow {

std::optional<Message> validate(const GameSpec& spec, const Setup& setup) {
    const auto isPlayer = [&spec](Colour colour) {
        return colour != Colour::None && indexOf(colour) < spec.players;
    };
    if (!isPlayer(setup.toMove))
        return Message{"the colour to move is not in the game"};
    if (setup.stones.empty())
        return std::nullopt;

    Board board(spec.width, spec.height);
    for (const Stone& stone : setup.stones) {
        const Move move = Move::stone(stone.cell);
        if (!board.contains(stone.cell))
            return describe(Refusal::OffBoard, move);
        if (board.at(stone.cell) != Colour::None)
            return describe(Refusal::Taken, move);
        if (!isPlayer(stone.colour))
            return Message{"the colour at %1 is not in the game", {cellName(stone.cell)}};
        board.place(stone.cell, stone.colour);
    }
    if (spec.restriction == Restriction::Gravity) {
        for (const Stone& stone : setup.stones) {
            const Cell below{stone.cell.column, stone.cell.row - 1};
            if (board.contains(below) && board.at(below) == Colour::None)
                return describe(Refusal::Unsupported, Move::stone(stone.cell));
        }
    }
    return std::nullopt;
}

} // namespace inarow

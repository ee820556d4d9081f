#include "engine/rules/legal_moves.hpp"

namespace inarow {

Cell landingCell(const Position& position, Cell aim) {
    const Board& board = position.board();
    if (position.spec().restriction != Restriction::Gravity)
        return aim;
    return board.lowestEmpty(aim.column).value_or(Cell{aim.column, board.height() - 1});
}

std::vector<Move> legalMoves(const Position& position) {
    std::vector<Move> moves = position.choices();
    const auto offer = [&](Move move) {
        if (position.check(move) == Refusal::None)
            moves.push_back(move);
    };
    for (int row = 0; row < position.board().height(); ++row) {
        for (int column = 0; column < position.board().width(); ++column)
            offer(Move::stone({column, row}));
    }
    offer(Move::pass());
    return moves;
}

bool mayDrawByPassing(const Position& position) {
    return position.plies() > 0 && position.moveAt(position.plies() - 1) == Move::pass() &&
           position.check(Move::pass()) == Refusal::None;
}

int playersLeft(const Position& position) {
    int count = 0;
    for (int index = 0; index < position.spec().players; ++index)
        count += int{position.isPlaying(colourAt(index))};
    return count;
}

} // namespace inarow

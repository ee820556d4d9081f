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
    const bool offering = position.openingStep().kind == OpeningStep::Kind::Offer;
    const auto tryMove = [&](Move move) {
        if (position.check(move) == Refusal::None)
            moves.push_back(move);
    };
    for (int row = 0; row < position.board().height(); ++row) {
        for (int column = 0; column < position.board().width(); ++column) {
            tryMove(Move::stone({column, row}));
            if (offering)
                tryMove(Move::offer({column, row}));
        }
    }
    tryMove(Move::pass());
    return moves;
}

Move plainestChoice(const Position& position) {
    if (position.openingStep().kind == OpeningStep::Kind::Declare)
        return Move::declare(1);
    return position.check(Move::keep()) == Refusal::None ? Move::keep() : Move::takeWhite();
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

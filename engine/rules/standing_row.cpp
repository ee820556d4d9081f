#include <inarow/standing_row.hpp>

#include "engine/rules/win_strategy.hpp"

namespace inarow {

std::optional<Row> rowThrough(const Position& position, Cell cell) {
    const Board& board = position.board();
    if (!board.contains(cell) || board.at(cell) == Colour::None)
        return std::nullopt;
    return OutwardScan(position.spec()).place(board, cell, board.at(cell));
}

std::optional<Row> standingRow(const Position& position) {
    const Board& board = position.board();
    for (Cell cell; cell.row < board.height(); ++cell.row) {
        for (cell.column = 0; cell.column < board.width(); ++cell.column) {
            if (const std::optional<Row> row = rowThrough(position, cell))
                return row;
        }
    }
    return std::nullopt;
}

} // namespace inarow

#include <inarow/standing_row.hpp>

#include "win_strategy.hpp"

namespace inarow {

std::optional<Row> standingRow(const Position& position) {
    const Board& board = position.board();
    OutwardScan scan(position.spec());
    for (Cell cell; cell.row < board.height(); ++cell.row) {
        for (cell.column = 0; cell.column < board.width(); ++cell.column) {
            if (board.at(cell) == Colour::None)
                continue;
            if (const std::optional<Row> row = scan.place(board, cell, board.at(cell)))
                return row;
        }
    }
    return std::nullopt;
}

} // namespace inarow

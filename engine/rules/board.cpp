#include <inarow/board.hpp>

namespace inarow {

Board::Board(int width, int height)
    : width_(width), height_(height), cells_((width + 2) * (height + 2), Colour::None) {}

std::optional<Cell> Board::lowestEmpty(int column) const {
    for (Cell cell{column, 0}; contains(cell); ++cell.row) {
        if (at(cell) == Colour::None)
            return cell;
    }
    return std::nullopt;
}

} // namespace inarow

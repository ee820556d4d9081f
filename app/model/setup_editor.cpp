#include "app/model/setup_editor.hpp"

#include "engine/rules/legal_moves.hpp"

#include <inarow/standing_row.hpp>

namespace inarow {

SetupEditor::SetupEditor(const Position& from, QObject* parent)
    : QObject(parent), setup_{.toMove = from.toMove()}, position_(from.spec()) {
    const Board& board = from.board();
    for (Cell cell; cell.row < board.height(); ++cell.row) {
        for (cell.column = 0; cell.column < board.width(); ++cell.column) {
            if (board.at(cell) != Colour::None)
                setup_.stones.push_back({cell, board.at(cell)});
        }
    }
    rebuild();
}

std::optional<Message> SetupEditor::error() const {
    if (position_.board().full())
        return Message{"the board is full, so nobody could move"};
    if (const std::optional<Row> row = standingRow(position_))
        return Message{"there is already a row from %1 to %2",
                       {cellName(row->first), cellName(row->last())}};
    return std::nullopt;
}

void SetupEditor::setBrush(Colour colour) {
    brush_ = colour;
    emit changed();
}

void SetupEditor::setToMove(Colour colour) {
    setup_.toMove = colour;
    rebuild();
}

void SetupEditor::toggle(Cell cell) {
    const Board& board = position_.board();
    if (!board.contains(cell))
        return;
    const bool gravity = position_.spec().restriction == Restriction::Gravity;
    if (board.at(cell) == Colour::None) {
        setup_.stones.push_back({landingCell(position_, cell), brush_});
    } else {
        std::erase_if(setup_.stones, [cell](const Stone& stone) { return stone.cell == cell; });
        for (Stone& stone : setup_.stones) {
            if (gravity && stone.cell.column == cell.column && stone.cell.row > cell.row)
                --stone.cell.row;
        }
    }
    rebuild();
}

void SetupEditor::clear() {
    setup_.stones.clear();
    rebuild();
}

void SetupEditor::rebuild() {
    // A set-up position takes the place of the opening.
    GameSpec spec = position_.spec();
    spec.opening = Opening::Free;
    position_ = Position(spec, setup_);
    emit changed();
}

} // namespace inarow

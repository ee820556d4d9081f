#include "ui/board/accessible_cell.hpp"

#include "app/model/phrases.hpp"

namespace inarow {
namespace {

bool liesIn(const Row& row, Cell cell) {
    const int steps = distance(row.first, cell);
    return steps < row.length && step(row.first, row.direction, steps) == cell;
}

} // namespace

QString AccessibleCell::describe(const BoardWidget& board, Cell cell) {
    const Position& position = board.position();
    if (!position.board().contains(cell))
        return {};
    QStringList parts{Phrases::cell(cell)};
    if (const Colour colour = position.board().at(cell); colour != Colour::None)
        parts << Phrases::colour(colour, board.look().style);
    else if (std::ranges::count(position.offers(), cell) > 0)
        parts << tr("offered", "a point of the board, as a fifth move");
    else if (board.showsForbidden() && position.isForbidden(cell))
        parts << tr("forbidden", "a point of the board");
    else
        parts << tr("empty", "a point of the board");
    if (lastStone(position) == cell)
        parts << tr("last move");
    if (const Outcome& outcome = position.outcome(); outcome.row && liesIn(*outcome.row, cell))
        parts << (outcome.ending == Ending::Row ? tr("winning row") : tr("losing row"));
    return (parts + signsOn(board, cell)).join(QStringLiteral(", "));
}

QString AccessibleCell::describe(const StandingThreat& threat, BoardStyle style) {
    return (threat.kind == StandingThreat::Kind::Four ? tr("threat of a row by %1")
                                                      : tr("open three of %1"))
        .arg(Phrases::colour(threat.colour, style));
}

QStringList AccessibleCell::signsOn(const BoardWidget& board, Cell cell) {
    QStringList signs;
    for (const auto& [layer, overlay] : board.overlays()) {
        if (overlay.area.contains(cell.column, cell.row))
            signs << tr("highlighted", "a point of the board");
        for (const StandingThreat& threat : overlay.threats) {
            if (threat.cell == cell)
                signs << describe(threat, board.look().style);
        }
        const auto mark = std::ranges::find(overlay.marks, cell, &Mark::cell);
        if (mark == overlay.marks.end())
            continue;
        if (mark->shape == Mark::Shape::Label)
            signs << QString::fromStdString(mark->label);
        else
            signs << tr("marked", "a point of the board");
    }
    return signs;
}

void* AccessibleCell::interface_cast(QAccessible::InterfaceType type) {
    if (type == QAccessible::TableCellInterface)
        return static_cast<QAccessibleTableCellInterface*>(this);
    if (type == QAccessible::ActionInterface)
        return static_cast<QAccessibleActionInterface*>(this);
    return nullptr;
}

QAccessible::State AccessibleCell::state() const {
    const BoardCamera& camera = board_->camera();
    QAccessible::State state;
    state.focusable = true;
    state.focused = board_->keyCursor() == cell_;
    state.invisible = !board_->isVisible() || !board_->position().board().contains(cell_);
    state.offscreen = !camera.viewport().intersects(camera.cellRect(cell_));
    return state;
}

QString AccessibleCell::text(QAccessible::Text kind) const {
    return kind == QAccessible::Name ? describe(*board_, cell_) : QString();
}

QRect AccessibleCell::rect() const {
    return board_->camera().cellRect(cell_).toAlignedRect().translated(
        board_->mapToGlobal(QPoint()));
}

QAccessibleInterface* AccessibleCell::table() const {
    return QAccessible::queryAccessibleInterface(board_);
}

void AccessibleCell::doAction(const QString& name) {
    if (state().invisible || !actionNames().contains(name))
        return;
    board_->setFocus();
    board_->setAim(BoardWidget::Aim{cell_, true});
    board_->reveal(board_->landing(cell_));
    if (name == pressAction())
        emit board_->cellPressed(cell_);
}

} // namespace inarow

#include "ui/board/accessible_board.hpp"

#include "ui/board/accessible_cell.hpp"

namespace inarow {
namespace {

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object) {
    auto* const board = qobject_cast<BoardWidget*>(object);
    return board != nullptr ? new AccessibleBoard(*board) : nullptr;
}

void reportTo(QAccessibleInterface* interface, QAccessible::Event type) {
    QAccessibleEvent event(interface, type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void AccessibleBoard::install() {
    QAccessible::installFactory(makeAccessibleBoard);
}

AccessibleBoard::AccessibleBoard(BoardWidget& board)
    : QAccessibleWidget(&board, QAccessible::Table), board_(board) {
    // Queued, since Qt reports the focus of the board itself after the cursor has appeared.
    QObject::connect(
        &board, &BoardWidget::aimChanged, &connections_, [this] { reportCursor(); },
        Qt::QueuedConnection);
    for (const auto signal : {&BoardWidget::positionShown, &BoardWidget::overlayChanged})
        QObject::connect(&board, signal, &connections_, [this] { reportChanges(); });
}

AccessibleBoard::~AccessibleBoard() {
    while (!cells_.empty())
        dropOldest();
}

void* AccessibleBoard::interface_cast(QAccessible::InterfaceType type) {
    if (type == QAccessible::TableInterface)
        return static_cast<QAccessibleTableInterface*>(this);
    return QAccessibleWidget::interface_cast(type);
}

QRect AccessibleBoard::block() const {
    const BoardCamera& camera = board_.camera();
    const Cell middle =
        board_.aim() ? board_.aim()->cell : camera.cellAt(camera.viewport().center());
    const QSize size = QSize(columnCount(), rowCount()).boundedTo({blockSide, blockSide});
    const auto start = [](int line, int last) {
        return std::clamp(line / blockSide * blockSide, 0, last);
    };
    return {QPoint(start(middle.column, columnCount() - size.width()),
                   start(rowCount() - 1 - middle.row, rowCount() - size.height())),
            size};
}

int AccessibleBoard::childCount() const {
    return block().width() * block().height() + QAccessibleWidget::childCount();
}

QAccessibleInterface* AccessibleBoard::child(int index) const {
    const QRect cells = block();
    if (const int count = cells.width() * cells.height(); index < 0 || index >= count)
        return QAccessibleWidget::child(index - count);
    return cellAt(cells.top() + index / cells.width(), cells.left() + index % cells.width());
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface* child) const {
    const QRect cells = block();
    if (const auto* const cell = dynamic_cast<const AccessibleCell*>(child)) {
        const QPoint place(cell->columnIndex(), cell->rowIndex());
        const QPoint within = place - cells.topLeft();
        return cells.contains(place) ? within.y() * cells.width() + within.x() : -1;
    }
    const int index = QAccessibleWidget::indexOfChild(child);
    return index < 0 ? -1 : cells.width() * cells.height() + index;
}

QAccessibleInterface* AccessibleBoard::childAt(int x, int y) const {
    const QPoint point = board_.mapFromGlobal(QPoint(x, y));
    if (QWidget* const widget = board_.childAt(point))
        return QAccessible::queryAccessibleInterface(widget);
    const BoardCamera& camera = board_.camera();
    return camera.viewport().contains(point) ? interfaceOf(camera.cellAt(point)) : nullptr;
}

QAccessibleInterface* AccessibleBoard::focusChild() const {
    const std::optional<Cell> cursor = board_.keyCursor();
    return cursor ? interfaceOf(*cursor) : nullptr;
}

QAccessibleInterface* AccessibleBoard::cellAt(int row, int column) const {
    return row < 0 ? nullptr : interfaceOf({column, rowCount() - 1 - row});
}

QString AccessibleBoard::rowDescription(int row) const {
    return row >= 0 && row < rowCount() ? QString::number(rowCount() - row) : QString();
}

QString AccessibleBoard::columnDescription(int column) const {
    return column >= 0 && column < columnCount() ? QString::fromStdString(columnName(column))
                                                 : QString();
}

QAccessibleInterface* AccessibleBoard::interfaceOf(Cell cell) const {
    if (!board_.position().board().contains(cell))
        return nullptr;
    if (const auto found = cells_.find(cell); found != cells_.end())
        return QAccessible::accessibleInterface(found->second.id);

    if (std::ssize(cells_) == mostCells) {
        if (oldestFirst_.front() == board_.keyCursor()) { // The reader is still holding this one.
            oldestFirst_.push_back(oldestFirst_.front());
            oldestFirst_.pop_front();
        }
        dropOldest();
    }
    auto* const made = new AccessibleCell(board_, cell);
    cells_[cell] = {QAccessible::registerAccessibleInterface(made), made->text(QAccessible::Name)};
    oldestFirst_.push_back(cell);
    return made;
}

void AccessibleBoard::dropOldest() const {
    const QAccessible::Id id = cells_.extract(oldestFirst_.front()).mapped().id;
    oldestFirst_.pop_front();
    QAccessible::deleteAccessibleInterface(id);
}

void AccessibleBoard::reportCursor() const {
    if (QAccessibleInterface* const cell = focusChild())
        reportTo(cell, QAccessible::Focus);
}

void AccessibleBoard::reportChanges() {
    std::vector<QAccessible::Id> changed;
    for (auto& [cell, live] : cells_) {
        const QString name = AccessibleCell::describe(board_, cell);
        if (std::exchange(live.name, name) != name && !name.isEmpty())
            changed.push_back(live.id);
    }
    // Afterwards, since a reader may answer by asking for more cells.
    for (const QAccessible::Id id : changed) {
        if (QAccessibleInterface* const cell = QAccessible::accessibleInterface(id))
            reportTo(cell, QAccessible::NameChanged);
    }
}

} // namespace inarow

#pragma once

#include "ui/board/board_widget.hpp"

#include <QAccessible>
#include <QPointer>

namespace inarow {

/// One cell of an AccessibleBoard. It holds no state of the game, so it is never out of date.
class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
    Q_DECLARE_TR_FUNCTIONS(AccessibleCell)

public:
    AccessibleCell(BoardWidget& board, Cell cell) : board_(&board), cell_(cell) {}

    /// All that the eye would find there: "h8, Black, last move". Off the board it is empty.
    static QString describe(const BoardWidget& board, Cell cell);

    void* interface_cast(QAccessible::InterfaceType type) override;
    bool isValid() const override { return !board_.isNull(); }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessible::State state() const override;
    QString text(QAccessible::Text kind) const override;
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QRect rect() const override;
    QWindow* window() const override { return parent()->window(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return table(); }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QAccessibleInterface* table() const override;
    int rowIndex() const override { return board_->position().spec().height - 1 - cell_.row; }
    int columnIndex() const override { return cell_.column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    void doAction(const QString& name) override;
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

private:
    static QString describe(const StandingThreat& threat, BoardStyle style);
    static QStringList signsOn(const BoardWidget& board, Cell cell);

    QPointer<BoardWidget> board_;
    Cell cell_;
};

} // namespace inarow

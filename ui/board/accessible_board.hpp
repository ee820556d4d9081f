#pragma once

#include "ui/board/board_widget.hpp"

#include <QAccessibleWidget>

#include <deque>

namespace inarow {

/// A board as a screen reader sees it: a table, whose row 0 is at the top. Qt makes it when a
/// reader first asks, and it makes each cell when that is asked for.
///
/// A reader may fetch all of an object's children in one call. So the children are only a block of
/// cells around the cursor, followed by the board's own widgets, while cellAt() reaches every cell.
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    static constexpr int blockSide = 32;
    /// Past this many, the oldest cell is dropped for each new one.
    static constexpr int mostCells = 2 * blockSide * blockSide;

    static void install();

    explicit AccessibleBoard(BoardWidget& board);
    ~AccessibleBoard() override;

    void* interface_cast(QAccessible::InterfaceType type) override;
    int childCount() const override;
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* childAt(int x, int y) const override;
    QAccessibleInterface* focusChild() const override;

    QAccessibleInterface* cellAt(int row, int column) const override;
    int rowCount() const override { return board_.position().spec().height; }
    int columnCount() const override { return board_.position().spec().width; }
    QString rowDescription(int row) const override;
    QString columnDescription(int column) const override;
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

    // A board has a cursor, and no selection.
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }

private:
    struct LiveCell {
        QAccessible::Id id;
        /// What a reader may remember it as.
        QString name;
    };

    /// The cells that count as children, in the table's rows and columns.
    QRect block() const;
    QAccessibleInterface* interfaceOf(Cell cell) const;
    void dropOldest() const;
    void reportCursor() const;
    void reportChanges();

    BoardWidget& board_;
    QObject connections_;
    mutable std::map<Cell, LiveCell> cells_;
    mutable std::deque<Cell> oldestFirst_;
};

} // namespace inarow

#pragma once

#include "ui/files/game_list.hpp"
#include "ui/widgets/focus_aware_view.hpp"

#include <QTableView>

namespace inarow {

/// Shows each game as a card. It is a table, since a list view would measure every row.
class GameListView : public FocusAwareView<QTableView> {
    Q_OBJECT

public:
    explicit GameListView(GameList& list);

    /// Not selectRow(), which would extend the selection while Ctrl is down for Ctrl+Z.
    void selectNear(int row);
    /// What to say while there are no rows.
    void setPlaceholder(const QString& text);
    /// The view in a card's frame, ready for a layout.
    QWidget* framed();

signals:
    /// By a double click or by Enter.
    void chosen();
    /// Letters, which belong in a search.
    void typed(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString placeholder_;
};

} // namespace inarow

#pragma once

#include "game_list.hpp"

#include <QTableView>

namespace inarow {

/// Shows each game as a card. It is a table, since a list view would measure every row.
class GameListView : public QTableView {
    Q_OBJECT

public:
    explicit GameListView(GameList& list);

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
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString placeholder_;
};

} // namespace inarow

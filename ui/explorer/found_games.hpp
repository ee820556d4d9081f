#pragma once

#include "app/database/explorer.hpp"
#include "app/model/settings.hpp"

#include <QListWidget>

namespace inarow {

/// The games that reached a position: the players, and under them the result, year and event.
class FoundGames : public QListWidget {
    Q_OBJECT

public:
    explicit FoundGames(QWidget* parent = nullptr);

    void display(const std::vector<database::FoundGame>& games, BoardStyle style);

signals:
    void endReached();

private:
    static QString resultText(const database::Heading& heading, BoardStyle style);
};

} // namespace inarow

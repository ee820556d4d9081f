#pragma once

#include "game_card.hpp"

#include <QLineEdit>

namespace inarow {

class GameListView;

/// Words to look for in games' cards. Case and accents make no difference, and "15x15" finds
/// "15×15".
class GameSearch {
public:
    explicit GameSearch(const QString& words = {});

    /// The form in which a card is searched, worth keeping for the next search.
    static QString indexOf(const GameCard& card);

    bool empty() const { return words_.isEmpty(); }
    bool finds(const QString& indexed) const;

private:
    QStringList words_;
};

/// Where a search is typed. The down arrow leads to what it found, and typing there leads back.
class SearchField : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchField(GameListView& results);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    GameListView& results_;
};

} // namespace inarow

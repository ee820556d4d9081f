#pragma once

#include "ui/files/game_card.hpp"

#include <QLineEdit>
#include <QMap>

namespace inarow {

class GameListView;

/// Words to look for in games' cards. Case and accents make no difference, and "15x15" finds
/// "15×15". A word for a result is said of the player named next to it, as in "mia won".
class GameSearch {
    Q_DECLARE_TR_FUNCTIONS(GameSearch)

public:
    /// The form in which a card is searched, worth keeping for the next search.
    struct Index {
        QString text;
        QStringList names;
        Ending ending;
        std::optional<Seat> winner;
    };

    explicit GameSearch(const QString& words = {});

    static Index indexOf(const GameCard& card);

    bool empty() const { return words_.isEmpty(); }
    bool finds(const Index& game) const;

private:
    enum class Result : std::uint8_t { None, Won, Lost, Drew, Resigned };
    struct Word {
        QString text;
        Result result = Result::None;
    };

    static QMap<QString, Result> resultWords();
    static bool had(const Index& game, Seat seat, Result result);
    QString subjectOf(qsizetype place, const Index& game) const;
    bool holds(qsizetype place, const Index& game) const;

    QList<Word> words_;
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

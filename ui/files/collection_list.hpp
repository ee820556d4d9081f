#pragma once

#include "app/storage/game_source.hpp"
#include "ui/files/game_list.hpp"
#include "ui/files/game_search.hpp"

namespace inarow {

/// The games of one file that match a search. Only a search has them all read, and they then
/// arrive in batches.
class CollectionList : public GameList {
    Q_OBJECT

public:
    CollectionList(GameSource source, formats::GameFile file, const Settings& settings,
                   QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    GameCard card(int row) const override;
    /// The place in the file of the row's game, from 0.
    int gameAt(int row) const { return search_.empty() ? row : found_.at(row); }
    bool searching() const { return !search_.empty() && searchable_.size() < file_.count(); }

    void search(const QString& words);

signals:
    void changed();

private:
    static GameCard numbered(GameCard card, int game);

    QString key(int row) const override { return QString::number(gameAt(row)); }
    Fetch fetch(int row) const override;

    void scan();
    std::vector<int> matchesFrom(qsizetype first) const;
    void append(const QList<GameSearch::Index>& batch);

    GameSource source_;
    formats::GameFile file_;
    GameSearch search_;
    /// An entry for each game that has been read so far.
    QList<GameSearch::Index> searchable_;
    std::vector<int> found_;
    bool scanBegun_ = false;
    BackgroundJob scan_;
};

} // namespace inarow

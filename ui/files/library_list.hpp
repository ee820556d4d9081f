#pragma once

#include "app/storage/game_library.hpp"
#include "ui/files/game_filter.hpp"
#include "ui/files/game_list.hpp"
#include "ui/files/game_search.hpp"

#include <QSet>

#include <future>

namespace inarow {

/// The library's games that match a search and a filter, the latest first. Their cards arrive in
/// batches.
class LibraryList : public GameList {
    Q_OBJECT

public:
    /// It starts to read the folder when the future is ready.
    LibraryList(GameLibrary library, const std::shared_future<void>& saved,
                const Settings& settings, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    GameCard card(int row) const override;
    const QString& path(int row) const { return entryAt(row).path; }
    bool scanning() const { return scanning_; }
    /// Ready when the files have caught up with the rows.
    const std::shared_future<void>& settled() const { return moved_; }
    /// The number of games, whatever the search.
    int total() const;
    /// The number that the search finds, whatever the filter.
    int found() const;

    /// Keeps the games whose cards have every one of the words.
    void search(const QString& words);
    void setFilter(const GameFilter& wanted);

    /// The rows go at once, and the files follow in the background.
    void remove(const QList<int>& rows);
    bool canRestore() const { return !removals_.empty(); }
    /// Brings back the games last removed, and returns the first one's row, or -1.
    int restore();

signals:
    void changed();
    /// Players and kinds of game that no earlier card had.
    void discovered(const QStringList& players, const QStringList& games);
    void failed(const QString& reason);

private:
    struct Entry {
        QString path;
        GameCard card;
        GameSearch::Index searchable;
        bool removed = false;
    };

    static Entry entryFor(const GameLibrary::Entry& file);

    QString key(int row) const override { return path(row); }
    Fetch fetch(int row) const override;

    const Entry& entryAt(int row) const { return entries_.at(rows_.at(row)); }
    bool matches(const Entry& entry) const;
    void append(const std::vector<Entry>& batch, bool last);
    void discover(const std::vector<Entry>& batch);
    void filter();
    void setRemoved(const std::vector<int>& entries, bool removed);
    /// Puts the rows back as they were when their files could not follow.
    void takeBack(const std::vector<int>& entries, bool removed, const QString& reason);

    GameLibrary library_;
    std::vector<Entry> entries_;
    /// The entry in each row.
    std::vector<int> rows_;
    GameSearch search_;
    GameFilter filter_;
    QSet<QString> players_;
    QSet<QString> games_;
    std::vector<std::vector<int>> removals_;
    bool scanning_ = true;
    BackgroundJob scan_;
    std::shared_future<void> moved_;
};

} // namespace inarow

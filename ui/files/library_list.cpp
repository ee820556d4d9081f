#include "ui/files/library_list.hpp"

#include "app/model/phrases.hpp"
#include <QFileInfo>

namespace inarow {

LibraryList::LibraryList(GameLibrary library, const std::shared_future<void>& saved,
                         const Settings& settings, QObject* parent)
    : GameList(settings, parent), library_(std::move(library)), moved_(saved) {
    scan_.start([this, library = library_, saved](const std::stop_token& stop,
                                                  const BackgroundJob::Post& post) {
        constexpr std::size_t batchSize = 200;
        saved.wait();
        library.sweepBin(QDateTime::currentDateTime());
        std::vector<Entry> batch;
        for (const GameLibrary::Entry& file : library.list()) {
            if (stop.stop_requested())
                return;
            batch.push_back(entryFor(file));
            if (batch.size() == batchSize)
                post([this, full = std::exchange(batch, {})] { append(full, false); });
        }
        post([this, batch] { append(batch, true); });
    });
}

LibraryList::Entry LibraryList::entryFor(const GameLibrary::Entry& file) {
    const formats::Result<formats::GameSummary> summary = formats::readSummary(file.path);
    const auto* const error = std::get_if<formats::ReadError>(&summary);
    GameCard card = error != nullptr ? GameCard::of(QFileInfo(file.path).fileName(), *error)
                                     : GameCard::of(std::get<formats::GameSummary>(summary));
    const QDateTime changed = file.changed.toLocalTime();
    const QString day = changed.date().toString(Qt::ISODate);
    if (card.date.isEmpty())
        card.date = day;
    const GameSearch::Index searchable = GameSearch::indexOf(card);
    // The time tells apart the games of one day, and explains the order of the list.
    const QString time = changed.toString("HH:mm");
    card.changed = card.date == day ? time : tr("Saved %1 %2").arg(Phrases::date(day), time);
    return {file.path, card, searchable};
}

int LibraryList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

GameCard LibraryList::card(int row) const {
    return entryAt(row).card;
}

int LibraryList::total() const {
    return static_cast<int>(std::ranges::count(entries_, false, &Entry::removed));
}

int LibraryList::found() const {
    return static_cast<int>(std::ranges::count_if(entries_, [this](const Entry& entry) {
        return !entry.removed && search_.finds(entry.searchable);
    }));
}

GameList::Fetch LibraryList::fetch(int row) const {
    return [path = path(row), moved = moved_](const std::stop_token& stop) {
        moved.wait();
        return formats::readFile(path, {.stop = stop});
    };
}

bool LibraryList::matches(const Entry& entry) const {
    return !entry.removed && filter_.keeps(entry.card) && search_.finds(entry.searchable);
}

void LibraryList::append(const std::vector<Entry>& batch, bool last) {
    std::vector<int> added;
    for (const Entry& entry : batch) {
        if (matches(entry))
            added.push_back(static_cast<int>(entries_.size()));
        entries_.push_back(entry);
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        rows_.insert(rows_.end(), added.begin(), added.end());
        endInsertRows();
    }
    scanning_ = !last;
    discover(batch);
    emit changed();
}

void LibraryList::discover(const std::vector<Entry>& batch) {
    const auto note = [](const QString& name, QSet<QString>& known, QStringList& news) {
        if (name.isEmpty() || known.contains(name))
            return;
        known.insert(name);
        news.append(name);
    };
    QStringList players;
    QStringList games;
    for (const Entry& entry : batch) {
        for (const QString& name : entry.card.names)
            note(name, players_, players);
        note(entry.card.game, games_, games);
    }
    emit discovered(players, games);
}

void LibraryList::setFilter(const GameFilter& wanted) {
    filter_ = wanted;
    filter();
}

void LibraryList::search(const QString& words) {
    search_ = GameSearch(words);
    filter();
}

void LibraryList::filter() {
    beginResetModel();
    rows_.clear();
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (matches(entries_[index]))
            rows_.push_back(static_cast<int>(index));
    }
    endResetModel();
    emit changed();
}

void LibraryList::remove(const QList<int>& rows) {
    if (rows.isEmpty())
        return;
    std::vector<int>& entries = removals_.emplace_back();
    for (const int row : rows)
        entries.push_back(rows_.at(row));
    setRemoved(entries, true);
}

int LibraryList::restore() {
    if (!canRestore())
        return -1;
    const std::vector<int> entries = std::move(removals_.back());
    removals_.pop_back();
    setRemoved(entries, false);
    const auto found = std::ranges::find(rows_, std::ranges::min(entries));
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

// Each task waits for the one before, and is finished even if the list is gone by then.
void LibraryList::setRemoved(const std::vector<int>& entries, bool removed) {
    std::vector<std::pair<int, QString>> games;
    for (const int index : entries) {
        entries_.at(index).removed = removed;
        games.emplace_back(index, entries_.at(index).path);
    }
    const auto done = std::make_shared<std::promise<void>>();
    const std::shared_future<void> earlier = std::exchange(moved_, done->get_future());
    auto* const job = new BackgroundJob(this);
    job->start([this, job, library = library_, games, removed, earlier,
                done](const std::stop_token& /*stop*/, const BackgroundJob::Post& post) {
        earlier.wait();
        std::vector<int> stuck;
        QString reason;
        for (const auto& [index, file] : games) {
            if (const DiskError error = removed ? library.remove(file) : library.restore(file)) {
                stuck.push_back(index);
                reason = *error;
            }
        }
        done->set_value();
        post([this, job, stuck, removed, reason] {
            job->deleteLater();
            if (!stuck.empty())
                takeBack(stuck, removed, reason);
        });
    });
    filter();
}

void LibraryList::takeBack(const std::vector<int>& entries, bool removed, const QString& reason) {
    for (const int index : entries)
        entries_.at(index).removed = !removed;
    if (removed)
        std::erase(removals_, entries);
    else
        removals_.push_back(entries);
    filter();
    emit failed((removed ? tr("Cannot delete: %1.") : tr("Cannot undo: %1.")).arg(reason));
}

} // namespace inarow

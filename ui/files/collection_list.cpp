#include "ui/files/collection_list.hpp"

namespace inarow {

CollectionList::CollectionList(GameSource source, formats::GameFile file, const Settings& settings,
                               QObject* parent)
    : GameList(settings, parent), source_(std::move(source)), file_(std::move(file)) {}

int CollectionList::rowCount(const QModelIndex& parent) const {
    if (parent.isValid())
        return 0;
    return search_.empty() ? file_.count() : static_cast<int>(found_.size());
}

GameCard CollectionList::numbered(GameCard card, int game) {
    card.players = tr("%1. %2").arg(QString::number(game + 1), card.players);
    return card;
}

GameCard CollectionList::card(int row) const {
    return numbered(GameList::card(row), gameAt(row));
}

GameList::Fetch CollectionList::fetch(int row) const {
    return [source = source_, file = file_, game = gameAt(row)](const std::stop_token& stop) {
        return source.build(file, game, {.stop = stop});
    };
}

void CollectionList::search(const QString& words) {
    beginResetModel();
    search_ = GameSearch(words);
    found_ = matchesFrom(0);
    endResetModel();
    if (searching() && !std::exchange(scanBegun_, true))
        scan();
    emit changed();
}

void CollectionList::scan() {
    scan_.start([this, source = source_, file = file_](const std::stop_token& stop,
                                                       const BackgroundJob::Post& post) {
        constexpr qsizetype batchSize = 200;
        QList<GameSearch::Index> batch;
        for (int game = 0; game < file.count() && !stop.stop_requested(); ++game) {
            formats::Result<formats::LoadedGame> built = source.build(file, game, {.stop = stop});
            auto* const loaded = std::get_if<formats::LoadedGame>(&built);
            const GameCard card = loaded != nullptr
                                      ? GameCard::of(Game(std::move(loaded->record)))
                                      : GameCard::of({}, std::get<formats::ReadError>(built));
            batch.append(GameSearch::indexOf(numbered(card, game)));
            if (batch.size() == batchSize || game + 1 == file.count())
                post([this, full = std::exchange(batch, {})] { append(full); });
        }
    });
}

std::vector<int> CollectionList::matchesFrom(qsizetype first) const {
    std::vector<int> games;
    for (qsizetype game = first; game < searchable_.size() && !search_.empty(); ++game) {
        if (search_.finds(searchable_[game]))
            games.push_back(static_cast<int>(game));
    }
    return games;
}

void CollectionList::append(const QList<GameSearch::Index>& batch) {
    searchable_ += batch;
    if (const std::vector<int> added = matchesFrom(searchable_.size() - batch.size());
        !added.empty()) {
        const auto first = static_cast<int>(found_.size());
        beginInsertRows({}, first, first + static_cast<int>(added.size()) - 1);
        found_.insert(found_.end(), added.begin(), added.end());
        endInsertRows();
    }
    emit changed();
}

} // namespace inarow

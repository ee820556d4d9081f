#pragma once

#include "app/database/catalogue.hpp"
#include "app/storage/game_library.hpp"

#include <map>
#include <stop_token>

namespace inarow::database {

/// The person's own games, made searchable. It is only ever in memory, so the files stay the truth.
class LibraryIndex {
public:
    explicit LibraryIndex(GameLibrary library) : library_(std::move(library)) {}

    /// Reads the files that are new or have changed. If it is stopped it returns false, holds no
    /// games, and the next call goes on from there.
    bool refresh(const std::stop_token& stop);

    const Catalogue& catalogue() const { return catalogue_; }
    std::vector<Hit> hits(Key key) const;
    const QString& pathOf(std::uint32_t game) const { return games_[game]->first; }
    /// Null if the game does not reach the position.
    const Posting* postingOf(std::uint32_t game, Key key) const;

private:
    struct File {
        QDateTime changed{};
        qint64 size = 0;
        /// Its postings are sorted by key. A file that cannot be read has none.
        Entry entry{};
    };
    using Files = std::map<QString, File>;

    GameLibrary library_;
    Files files_;
    Catalogue catalogue_;
    /// In the catalogue's order.
    std::vector<Files::const_iterator> games_;
};

} // namespace inarow::database

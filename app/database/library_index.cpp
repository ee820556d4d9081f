#include "app/database/library_index.hpp"

#include "app/formats/reading.hpp"

#include <QFileInfo>
#include <QSet>

namespace inarow::database {

bool LibraryIndex::refresh(const std::stop_token& stop) {
    catalogue_ = {};
    games_.clear();
    QSet<QString> present;
    for (const GameLibrary::Entry& listed : library_.list()) {
        present.insert(listed.path);
        const qint64 size = QFileInfo(listed.path).size();
        File& file = files_[listed.path];
        if (file.changed == listed.changed && file.size == size)
            continue;
        const auto read = formats::readFile(listed.path, {.stop = stop});
        if (stop.stop_requested())
            return false;
        file = {listed.changed, size};
        if (const auto* const game = std::get_if<formats::LoadedGame>(&read))
            file.entry = entryOf(game->record);
        std::ranges::sort(file.entry.postings, {}, &Posting::key);
    }
    std::erase_if(files_, [&present](const auto& file) { return !present.contains(file.first); });

    for (auto file = files_.cbegin(); file != files_.cend(); ++file) {
        if (file->second.entry.heading.moves > 0) {
            catalogue_.add(file->second.entry);
            games_.push_back(file);
        }
    }
    return true;
}

const Posting* LibraryIndex::postingOf(std::uint32_t game, Key key) const {
    const std::vector<Posting>& postings = games_[game]->second.entry.postings;
    const auto found = std::ranges::lower_bound(postings, key, {}, &Posting::key);
    return found != postings.end() && found->key == key ? &*found : nullptr;
}

std::vector<Hit> LibraryIndex::hits(Key key) const {
    std::vector<Hit> found;
    for (std::uint32_t game = 0; game < games_.size(); ++game) {
        if (const Posting* const posting = postingOf(game, key))
            found.push_back({game, posting->move});
    }
    return found;
}

} // namespace inarow::database

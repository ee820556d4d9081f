#include "app/database/explorer.hpp"

#include "app/database/store.hpp"
#include "app/database/wording.hpp"
#include "app/formats/reading.hpp"

#include <QFileInfo>

#include <tuple>
#include <unordered_map>

namespace inarow::database {
namespace {

/// Counts the games that reached a position.
class Census {
public:
    struct Member {
        Day day = 0;
        bool inLibrary = false;
        Hit hit{};
    };

    explicit Census(const CanonicalPosition& position)
        : position_(position),
          side_(position.mover() == Colour::None ? Colour::Black : position.mover()) {}

    void add(const std::vector<Hit>& hits, const Catalogue& catalogue,
             const CatalogueFilter& filter, bool inLibrary) {
        const MoveCode codes = position_.codes();
        members_.reserve(members_.size() + hits.size());
        for (const Hit& hit : hits) {
            if (hit.game >= catalogue.games.size() || hit.move >= codes)
                throw Fault{Wording::tr("the file is damaged")};
            const Facts& game = catalogue.games[hit.game];
            if (!filter.admits(game))
                continue;
            total_.add(game.result, side_);
            tallies_[hit.move].add(game.result, side_);
            members_.push_back({game.day, inLibrary, hit});
        }
    }

    void report(Exploration& found) const {
        found.side = side_;
        found.total = total_;
        for (const auto& [code, tally] : tallies_) {
            if (code != noMove)
                found.moves.push_back({position_.movesOf(code), tally});
        }
        std::ranges::sort(found.moves, std::greater(), [](const PlayedMove& played) {
            const Move move = played.moves.front();
            return std::tuple(played.tally.games, played.tally.score().value_or(-1), move.isStone(),
                              move.cell().row, -move.cell().column);
        });
    }

    std::span<const Member> latest(int most) {
        const auto end = members_.begin() + std::min<std::ptrdiff_t>(most, std::ssize(members_));
        const auto rank = [](const Member& member) {
            return std::uint64_t{member.day} << 33U | std::uint64_t{member.inLibrary} << 32U |
                   member.hit.game;
        };
        std::ranges::nth_element(members_, end, std::greater(), rank);
        std::ranges::sort(members_.begin(), end, std::greater(), rank);
        return {members_.begin(), end};
    }

private:
    const CanonicalPosition& position_;
    Colour side_;
    Tally total_;
    std::unordered_map<MoveCode, Tally> tallies_;
    std::vector<Member> members_;
};

QStringList sortedNames(const Names& some, const Names& others) {
    QStringList names = some.all() + others.all();
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

std::vector<Rules> rulesByUse(std::initializer_list<const Catalogue*> catalogues) {
    using Use = std::pair<Rules, int>;
    std::vector<Use> uses;
    for (const Catalogue* const catalogue : catalogues) {
        std::vector<int> games(catalogue->rules.size());
        for (const Facts& game : catalogue->games)
            ++games[game.rules];
        for (std::size_t number = 0; number < games.size(); ++number) {
            const auto use = std::ranges::find(uses, catalogue->rules[number], &Use::first);
            if (use == uses.end())
                uses.emplace_back(catalogue->rules[number], games[number]);
            else
                use->second += games[number];
        }
    }
    std::ranges::stable_sort(uses, std::greater(), &Use::second);
    std::vector<Rules> rules(uses.size());
    std::ranges::transform(uses, rules.begin(), &Use::first);
    return rules;
}

} // namespace

QString pathIn(const QString& dataFolder) {
    return dataFolder + "/database.sqlite";
}

std::vector<Rules> rulesIn(const QString& database, const std::stop_token& stop) {
    if (!QFileInfo::exists(database))
        return {};
    try {
        Store store(database, stop);
        store.beginReading();
        return store.rules();
    } catch (const Fault&) {
        return {};
    }
}

void Tally::add(GameResult result, Colour side) {
    ++games;
    wins += int{result.winner == side};
    draws += int{result.over && result.winner == Colour::None};
    losses += int{result.winner != side && result.winner != Colour::None};
}

std::optional<double> Tally::score() const {
    const int finished = wins + draws + losses;
    return finished == 0 ? std::nullopt : std::optional((wins + draws / 2.0) / finished);
}

void Explorer::forgetDerived() {
    contents_.reset();
    alsoImported_.reset();
}

// Every move is saved to the library, and hardly any brings a new name.
void Explorer::refreshLibrary(const std::stop_token& stop) {
    const auto words = [&own = library_.catalogue()] {
        return std::tuple(own.players.all(), own.events.all(), own.rules);
    };
    const auto before = words();
    if (!library_.refresh(stop))
        libraryChanged_ = true;
    alsoImported_.reset();
    if (words() != before)
        contents_.reset();
}

// A connection lasts one call, so it belongs to no thread, and keeps no one waiting.
std::vector<Hit> Explorer::importedHits(Key key, const std::stop_token& stop) {
    const auto state = [this] { return std::pair(imported_.origin, imported_.games.size()); };
    const auto before = state();
    std::vector<Hit> hits;
    if (QFileInfo::exists(database_)) {
        Store store(database_, stop);
        store.beginReading();
        store.catchUp(imported_);
        hits = store.hits(key);
    } else {
        imported_ = {};
    }
    if (state() != before)
        forgetDerived();
    return hits;
}

std::vector<Hit> Explorer::libraryHits(Key key, bool besideImported) {
    std::vector<Hit> hits = library_.hits(key);
    if (!besideImported || hits.empty())
        return hits;
    // A game that was opened from the database and annotated is in both.
    if (!alsoImported_) {
        const std::vector<Facts>& own = library_.catalogue().games;
        std::unordered_multimap<std::uint64_t, std::size_t> numbers;
        for (std::size_t number = 0; number < own.size(); ++number)
            numbers.emplace(own[number].fingerprint, number);
        alsoImported_.emplace(own.size());
        for (const Facts& game : imported_.games) {
            for (auto [each, end] = numbers.equal_range(game.fingerprint); each != end; ++each)
                (*alsoImported_)[each->second] = true;
        }
    }
    std::erase_if(hits, [this](const Hit& hit) { return (*alsoImported_)[hit.game]; });
    return hits;
}

Exploration Explorer::lookUp(const Position& position, const Filter& filter, int mostGames,
                             const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    if (stop.stop_requested())
        return {};
    if (libraryChanged_.exchange(false))
        refreshLibrary(stop);
    const Catalogue& own = library_.catalogue();
    const CanonicalPosition canonical(position);
    Exploration found{.key = canonical.key()};
    std::optional<Census> census(canonical);
    try {
        const std::vector<Hit> hits = importedHits(found.key, stop);
        if (filter.source != Filter::Source::Library)
            census->add(hits, imported_, {filter, imported_, own}, false);
    } catch (const Fault& fault) {
        found.error = fault.reason;
        census.emplace(canonical);
        imported_ = {};
        forgetDerived();
    }
    if (filter.source != Filter::Source::Imported)
        census->add(libraryHits(found.key, filter.source == Filter::Source::All), own,
                    {filter, own, imported_}, true);

    census->report(found);
    for (const auto& [day, inLibrary, hit] : census->latest(mostGames)) {
        FoundGame& game = found.games.emplace_back();
        game.heading = (inLibrary ? own : imported_).headingOf(hit.game);
        game.number = hit.game;
        if (hit.move != noMove)
            game.next = canonical.movesOf(hit.move).front();
        if (inLibrary) {
            game.path = library_.pathOf(hit.game);
            game.place = library_.postingOf(hit.game, found.key)->place;
        }
    }
    return found;
}

std::shared_ptr<const Contents> Explorer::contents() {
    const std::scoped_lock lock(mutex_);
    if (!contents_) {
        const Catalogue& own = library_.catalogue();
        contents_ = std::make_shared<Contents>(Contents{sortedNames(imported_.players, own.players),
                                                        sortedNames(imported_.events, own.events),
                                                        rulesByUse({&imported_, &own})});
    }
    return contents_;
}

std::variant<Explorer::StoredGame, QString> Explorer::fetch(std::uint32_t number, Key key,
                                                            const std::stop_token& stop) const {
    QString gone = Wording::tr("the database no longer has that game");
    if (!QFileInfo::exists(database_))
        return gone;
    QByteArray text;
    try {
        Store store(database_, stop);
        store.beginReading();
        text = store.record(number);
    } catch (const Fault& fault) {
        return fault.reason;
    }
    auto read = formats::read(text, {.stop = stop});
    if (const auto* const error = std::get_if<formats::ReadError>(&read))
        return text.isEmpty() ? gone : error->message;

    StoredGame game{std::move(std::get<formats::LoadedGame>(read).record)};
    const std::vector<Posting> postings = entryOf(game.record).postings;
    const auto posting = std::ranges::find(postings, key, &Posting::key);
    if (posting == postings.end())
        return gone;
    for (int place = 0; place < posting->place; ++place)
        game.node = game.record.tree.firstChild(game.node);
    game.record.imported = true;
    return game;
}

} // namespace inarow::database

#pragma once

#include "app/database/filter.hpp"
#include "app/database/library_index.hpp"

#include <atomic>
#include <mutex>
#include <variant>

namespace inarow::database {

/// The database's place in the data folder.
QString pathIn(const QString& dataFolder);
/// The rules of the games in a database, if it can be read. Much quicker than a first look-up.
std::vector<Rules> rulesIn(const QString& database, const std::stop_token& stop = {});

/// How some games ended for one colour. The rest of them have no result.
struct Tally {
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(GameResult result, Colour side);
    /// From 0 to 1, with half a point for a draw, over the games that have a result.
    std::optional<double> score() const;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct PlayedMove {
    /// The move, and then any that are symmetrical to it in this position.
    std::vector<Move> moves{};
    Tally tally{};
};

struct FoundGame {
    Heading heading{};
    /// What it played here, named as its PlayedMove is.
    std::optional<Move> next{};
    /// Its number in the database, unless it has a path.
    std::uint32_t number = 0;
    /// Its file in the library, and how many nodes down its main line the position is.
    QString path{};
    int place = 0;
};

/// What was played in a position. Moves are in that position's orientation.
struct Exploration {
    Key key = 0;
    /// Whom the tallies are for: the colour to move, or the first if the game is over.
    Colour side = Colour::Black;
    Tally total{};
    /// The most played first.
    std::vector<PlayedMove> moves{};
    /// The latest first.
    std::vector<FoundGame> games{};
    /// Why the database could not be used. The library is searched all the same.
    QString error{};
};

/// What there is to filter by.
struct Contents {
    QStringList players{};
    QStringList events{};
    /// The most played first.
    std::vector<Rules> rules{};
};

/// Searches a database and a library, and follows what other programs add to the database.
/// Calls wait for the disk and for each other, and may come from any thread.
class Explorer {
public:
    Explorer(QString database, GameLibrary library)
        : database_(std::move(database)), library_(std::move(library)) {}

    /// What it returns once told to stop may be incomplete.
    Exploration lookUp(const Position& position, const Filter& filter, int mostGames,
                       const std::stop_token& stop = {});
    /// As of the last look-up. It is the same object until the database changes, or the names in
    /// the library do.
    std::shared_ptr<const Contents> contents();
    /// The next look-up reads the library again. This call never waits.
    void noteLibraryChange() { libraryChanged_ = true; }

    struct StoredGame {
        Record record;
        /// Where it reaches the position.
        NodeId node = NodeId::Root;
    };
    /// A game of the database, or why it cannot be had.
    std::variant<StoredGame, QString> fetch(std::uint32_t number, Key key,
                                            const std::stop_token& stop = {}) const;

private:
    std::vector<Hit> importedHits(Key key, const std::stop_token& stop);
    std::vector<Hit> libraryHits(Key key, bool besideImported);
    void refreshLibrary(const std::stop_token& stop);
    void forgetDerived();

    const QString database_;
    std::atomic<bool> libraryChanged_ = true;

    std::mutex mutex_;
    Catalogue imported_;
    LibraryIndex library_;
    /// These two are worked out when wanted.
    std::shared_ptr<const Contents> contents_;
    std::optional<std::vector<bool>> alsoImported_;
};

} // namespace inarow::database

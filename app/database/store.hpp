#pragma once

#include "app/database/catalogue.hpp"
#include "app/database/connection.hpp"

namespace inarow::database {

/// The database's file; docs/database.md has the schema. Every call may throw Fault.
///
/// Postings go in a hash table whose buckets are chains of blobs. A batch of games adds one row to
/// each bucket and a look-up reads one bucket, so nothing is sorted and no index is kept up.
class Store {
public:
    struct NewGame {
        Entry entry;
        /// As an .inarow file.
        QByteArray record;
    };

    Store(const QString& path, std::stop_token stop) : sql_(path, std::move(stop)) {}

    /// All other calls come between one of these and commit(). Others wait for a writer.
    void beginReading();
    void beginWriting();
    void commit() { sql_.runWhenFree("COMMIT"); }

    std::vector<Rules> rules(std::size_t from = 0) const;
    /// Adds to the catalogue what the file has gained.
    void catchUp(Catalogue& catalogue) const;
    std::vector<Hit> hits(Key key) const;
    QByteArray record(std::uint32_t game) const;

    /// Adds the games to the file and to the catalogue, which must have caught up.
    void append(Catalogue& catalogue, const std::vector<NewGame>& games);

private:
    void checkVersion();
    void readNames(const QString& table, Names& names) const;
    void readFacts(Catalogue& catalogue) const;
    void writeNames(const QString& table, const Names& names, qsizetype from);
    void writeFacts(const Catalogue& catalogue, std::size_t from);
    void writePostings(const std::vector<NewGame>& games, std::uint32_t firstNumber);

    Connection sql_;
    /// It has no tables yet.
    bool blank_ = true;
};

} // namespace inarow::database

#include "app/database/store.hpp"

#include "app/database/wording.hpp"
#include "app/formats/writing.hpp"

#include <QtEndian>

namespace inarow::database {
namespace {

constexpr int applicationId = 0x49526F77; // "IRow"
constexpr int schemaVersion = 1;

constexpr std::array schema{
    "CREATE TABLE about (origin INTEGER NOT NULL)",
    "INSERT INTO about VALUES (random() | 1)",
    "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT)",
    "CREATE TABLE events (id INTEGER PRIMARY KEY, name TEXT)",
    "CREATE TABLE rules (id INTEGER PRIMARY KEY, record BLOB NOT NULL, name TEXT)",
    "CREATE TABLE games (id INTEGER PRIMARY KEY, record BLOB NOT NULL)",
    "CREATE TABLE facts (id INTEGER PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE postings (id INTEGER PRIMARY KEY, data BLOB NOT NULL)",
};

// A key's top bits choose its bucket, and the rest share a word with the move.
constexpr int bucketBits = keyBits + moveCodeBits - 64;
constexpr qsizetype postingSize = sizeof(std::uint64_t) + sizeof(std::uint32_t);

constexpr std::size_t bucketOf(Key key) {
    return key >> (keyBits - bucketBits);
}

/// A bucket's rows are neighbours, in the order of their games.
constexpr qint64 rowId(std::size_t bucket, std::uint32_t firstGame = 0) {
    return static_cast<qint64>(bucket << 32U | firstGame);
}

void checkSound(bool holds) {
    if (!holds)
        throw Fault{Wording::tr("the file is damaged")};
}

template <typename Number>
void pack(QByteArray& out, Number number) {
    std::array<char, sizeof(Number)> bytes{};
    qToLittleEndian(number, bytes.data());
    out.append(bytes.data(), std::ssize(bytes));
}

template <typename Number>
Number unpack(QByteArrayView& in) {
    constexpr qsizetype size = sizeof(Number);
    checkSound(in.size() >= size);
    const auto number = qFromLittleEndian<Number>(in.data());
    in = in.sliced(size);
    return number;
}

std::uint32_t unpackBelow(QByteArrayView& in, qsizetype limit) {
    const auto number = unpack<std::uint32_t>(in);
    checkSound(number < limit);
    return number;
}

} // namespace

void Store::beginReading() {
    sql_.run("BEGIN");
    sql_.runWhenFree("SELECT count(*) FROM sqlite_master");
    checkVersion();
}

void Store::beginWriting() {
    sql_.runWhenFree("BEGIN EXCLUSIVE");
    checkVersion();
    if (!blank_)
        return;
    sql_.run(QString("PRAGMA application_id = %1").arg(applicationId));
    sql_.run(QString("PRAGMA user_version = %1").arg(schemaVersion));
    for (const char* const statement : schema)
        sql_.run(statement);
    blank_ = false;
}

void Store::checkVersion() {
    blank_ = sql_.valueOf("SELECT count(*) FROM sqlite_master").toInt() == 0;
    if (blank_)
        return;
    if (sql_.valueOf("PRAGMA application_id").toInt() != applicationId)
        throw Fault{Wording::tr("the file is another program's database")};
    if (sql_.valueOf("PRAGMA user_version").toInt() != schemaVersion)
        throw Fault{Wording::tr("the file is from a newer version of In a Row")};
}

// An empty game stands for its spec, so whatever a game file can hold is held here.
std::vector<Rules> Store::rules(std::size_t from) const {
    if (blank_)
        return {};
    std::vector<Rules> all;
    QSqlQuery rows = sql_.run("SELECT record, name FROM rules WHERE id >= ? ORDER BY id",
                              {static_cast<qint64>(from)});
    while (Connection::next(rows)) {
        const auto game = formats::read(rows.value(0).toByteArray());
        if (const auto* const error = std::get_if<formats::ReadError>(&game))
            throw Fault{error->message};
        all.push_back({std::get<formats::LoadedGame>(game).record.spec, rows.value(1).toString()});
    }
    return all;
}

void Store::catchUp(Catalogue& catalogue) const {
    const qint64 origin = blank_ ? 0 : sql_.valueOf("SELECT origin FROM about").toLongLong();
    if (origin != catalogue.origin)
        catalogue = {.origin = origin};
    if (blank_)
        return;
    // A backup may have been put back.
    const QVariant last = sql_.valueOf("SELECT max(id) FROM games");
    const qint64 games = last.isNull() ? 0 : last.toLongLong() + 1;
    if (games < std::ssize(catalogue.games))
        catalogue = {.origin = origin};
    if (games == std::ssize(catalogue.games))
        return;
    readNames("players", catalogue.players);
    readNames("events", catalogue.events);
    std::ranges::move(rules(catalogue.rules.size()), std::back_inserter(catalogue.rules));
    readFacts(catalogue);
    checkSound(games == std::ssize(catalogue.games));
}

void Store::readNames(const QString& table, Names& names) const {
    QSqlQuery rows = sql_.run("SELECT id, name FROM " + table + " WHERE id >= ? ORDER BY id",
                              {names.all().size()});
    while (Connection::next(rows))
        checkSound(names.numberOf(rows.value(1).toString()) == rows.value(0).toUInt());
}

void Store::writeNames(const QString& table, const Names& names, qsizetype from) {
    QSqlQuery insert = sql_.prepare("INSERT INTO " + table + " VALUES (?, ?)");
    for (qsizetype id = from; id < names.all().size(); ++id)
        Connection::run(insert, {id, names.all()[id]});
}

void Store::readFacts(Catalogue& catalogue) const {
    QSqlQuery rows = sql_.run("SELECT data FROM facts WHERE id >= ? ORDER BY id",
                              {static_cast<qint64>(catalogue.games.size())});
    while (Connection::next(rows)) {
        const QByteArray data = rows.value(0).toByteArray();
        for (QByteArrayView in = data; !in.isEmpty();) {
            Facts game{.lineup = static_cast<std::uint32_t>(catalogue.lineups.size())};
            game.fingerprint = unpack<std::uint64_t>(in);
            game.rules = unpackBelow(in, std::ssize(catalogue.rules));
            game.event = unpackBelow(in, catalogue.events.all().size());
            game.day = unpack<Day>(in);
            game.moves = unpack<std::uint32_t>(in);
            game.result.over = unpack<std::uint8_t>(in) != 0;
            game.result.winner = static_cast<Colour>(unpack<std::uint8_t>(in));
            const int players = catalogue.rules[game.rules].spec.players;
            checkSound(indexOf(game.result.winner) < players);
            for (int colour = 0; colour < players; ++colour)
                catalogue.lineups.push_back(unpackBelow(in, catalogue.players.all().size()));
            catalogue.games.push_back(game);
        }
    }
}

void Store::writeFacts(const Catalogue& catalogue, std::size_t from) {
    QByteArray data;
    for (const Facts& game : std::span(catalogue.games).subspan(from)) {
        pack(data, game.fingerprint);
        for (const std::uint32_t number : {game.rules, game.event, game.day, game.moves})
            pack(data, number);
        pack(data, static_cast<std::uint8_t>(game.result.over));
        pack(data, static_cast<std::uint8_t>(game.result.winner));
        for (const std::uint32_t player : catalogue.playersOf(game))
            pack(data, player);
    }
    sql_.run("INSERT INTO facts VALUES (?, ?)", {static_cast<qint64>(from), data});
}

std::vector<Hit> Store::hits(Key key) const {
    if (blank_)
        return {};
    constexpr std::uint64_t moveMask = (1U << moveCodeBits) - 1;
    std::vector<Hit> found;
    QSqlQuery rows = sql_.run("SELECT data FROM postings WHERE id >= ? AND id < ?",
                              {rowId(bucketOf(key)), rowId(bucketOf(key) + 1)});
    while (Connection::next(rows)) {
        const QByteArray data = rows.value(0).toByteArray();
        for (QByteArrayView in = data; !in.isEmpty();) {
            const auto word = unpack<std::uint64_t>(in);
            const auto game = unpack<std::uint32_t>(in);
            if ((word & ~moveMask) == key << moveCodeBits)
                found.push_back({game, static_cast<MoveCode>(word & moveMask)});
        }
    }
    return found;
}

void Store::writePostings(const std::vector<NewGame>& games, std::uint32_t firstNumber) {
    std::vector<QByteArray> buckets(1U << bucketBits);
    for (std::uint32_t index = 0; index < games.size(); ++index) {
        for (const Posting& posting : games[index].entry.postings) {
            QByteArray& bucket = buckets[bucketOf(posting.key)];
            pack(bucket, posting.key << moveCodeBits | posting.move);
            pack(bucket, firstNumber + index);
        }
    }

    // A short last row grows, or many small imports would leave a row for every posting.
    constexpr qsizetype shortRow = 100 * postingSize;
    QSqlQuery last = sql_.prepare("SELECT id, CASE WHEN length(data) < ? THEN data END FROM "
                                  "postings WHERE id >= ? AND id < ? ORDER BY id DESC LIMIT 1");
    QSqlQuery write = sql_.prepare("INSERT OR REPLACE INTO postings VALUES (?, ?)");
    for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
        if (buckets[bucket].isEmpty())
            continue;
        QVariantList row{rowId(bucket, firstNumber), buckets[bucket]};
        Connection::run(last, {shortRow, rowId(bucket), rowId(bucket + 1)});
        if (Connection::next(last) && !last.isNull(1))
            row = {last.value(0), last.value(1).toByteArray().append(buckets[bucket])};
        last.finish();
        Connection::run(write, row);
    }
}

QByteArray Store::record(std::uint32_t game) const {
    checkSound(!blank_);
    return sql_.valueOf("SELECT record FROM games WHERE id = ?", {game}).toByteArray();
}

void Store::append(Catalogue& catalogue, const std::vector<NewGame>& games) {
    if (games.empty())
        return;
    const qsizetype oldPlayers = catalogue.players.all().size();
    const qsizetype oldEvents = catalogue.events.all().size();
    const std::size_t oldRules = catalogue.rules.size();
    const auto oldGames = static_cast<std::uint32_t>(catalogue.games.size());

    QSqlQuery insert = sql_.prepare("INSERT INTO games VALUES (?, ?)");
    for (const NewGame& game : games)
        Connection::run(insert, {catalogue.add(game.entry), game.record});
    for (std::size_t id = oldRules; id < catalogue.rules.size(); ++id) {
        const Rules& added = catalogue.rules[id];
        sql_.run("INSERT INTO rules VALUES (?, ?, ?)",
                 {static_cast<qint64>(id),
                  formats::write({.spec = added.spec}, formats::Format::InARow), added.stated});
    }
    writeNames("players", catalogue.players, oldPlayers);
    writeNames("events", catalogue.events, oldEvents);
    writeFacts(catalogue, oldGames);
    writePostings(games, oldGames);
}

} // namespace inarow::database

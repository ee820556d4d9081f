#pragma once

#include "app/database/explorer.hpp"
#include "app/database/importer.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"

namespace inarow::test {

/// Four games. The first three reach one position after four moves, each by its own way.
inline const char* const clubGames = R"(<?xml version="1.0"?><database>
<rules><rule id="3" name="Sakata" category="1"/><rule id="15" name="Trial" category="2"/></rules>
<players><player id="1" name="Ann" surname="Alder"/><player id="2" name="Bo" surname="Björk"/>
<player id="3" name="Ann" surname="Alderson"/></players>
<tournaments><tournament id="1" name="Spring Cup" start="2019-04-01"/>
<tournament id="2" name="Winter Cup" year="2021"/></tournaments><games>
<game id="1" tournament="1" rule="3" black="1" white="2" bresult="1"><move>h8 h9 j10 g7 i7</move></game>
<game id="2" tournament="1" rule="3" black="2" white="1" bresult="0.5"><move>h8 g7 j10 h9 i7</move></game>
<game id="3" tournament="2" rule="15" black="3" white="1" bresult="0"><move>h8 h7 j6 g9 k8</move></game>
<game id="4" tournament="2" rule="15" black="2" white="3" bresult=""><move>h8 i9</move></game>
</games></database>)";

/// A data folder, with its database and its library.
struct Club {
    Scratch disk;
    QString path = database::pathIn(disk.path("data"));
    GameLibrary library{disk.path("data")};
    database::Explorer explorer{path, library};

    database::ImportReport add(const QByteArray& bytes = clubGames,
                               const formats::ReadOptions& options = {}) const {
        return database::importGames(path, {disk.write("games", bytes)}, options);
    }

    database::Exploration lookUp(const QString& moves, const database::Filter& filter = {}) {
        return explorer.lookUp(positionAfter(rules("renju"), moves), filter, 10);
    }
};

/// Such as "h9 2, i9 1".
inline QString movesAndCounts(const database::Exploration& found) {
    QStringList parts;
    for (const database::PlayedMove& played : found.moves)
        parts.append(QString::fromStdString(moveName(played.moves.front())) + ' ' +
                     QString::number(played.tally.games));
    return parts.join(", ");
}

} // namespace inarow::test

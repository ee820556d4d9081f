#pragma once

#include "app/formats/reading.hpp"
#include "app/platform/disk.hpp"

#include <inarow/record.hpp>

#include <QStringList>

/// Everything here may be called from any thread. The record must be one that Game accepts.
namespace inarow::formats {

/// What a format cannot hold of a game.
struct Losses {
    /// One line that says why the game cannot be written at all, or empty.
    QString obstacle{};
    /// Phrases such as "the variations".
    QStringList lost{};
};

Losses losses(const Record& record, Format format);

/// Empty if losses() names an obstacle.
QByteArray write(const Record& record, Format format);

/// Goes through replaceFile(), and never replaces a file from a newer version of the program.
[[nodiscard]] std::optional<QString> writeFile(const QString& path, const Record& record,
                                               Format format);

/// The games that replacing a file would destroy, unless it is missing or holds none.
std::optional<GameFile> gamesAt(const QString& path);
/// Writes a game in place of the one at an index, from 0, in the file's own format. The other
/// games stay as they are. Otherwise it leaves the file alone and says why in one line.
[[nodiscard]] std::optional<QString> replaceGame(const QString& path, int index,
                                                 const Record& record);

/// The stones, passes and choices up to a node, by default the head, such as "h8 i9 g9".
QString movesAsText(const Record& record, NodeId upTo = NodeId::None);

} // namespace inarow::formats

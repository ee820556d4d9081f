#include "app/formats/writing.hpp"

#include "app/formats/list_header.hpp"
#include "app/formats/psq.hpp"
#include "app/formats/renlib.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"

#include <QFileInfo>

namespace inarow::formats {
namespace {

std::string moveList(const Record& record, NodeId upTo) {
    std::string text;
    for (const NodeId node : record.tree.pathTo(upTo)) {
        if (const Move move = record.tree.ply(node).move; move.isNumbered() || move.isChoice())
            text.append(text.empty() ? "" : " ").append(moveName(move));
    }
    return text;
}

QString obstacleTo(const Record& record, Format format) {
    return format == Format::InARow ? QString() : losses(record, format).obstacle;
}

bool isFromNewerVersion(const QString& path) {
    if (!QFileInfo(path).isFile())
        return false;
    const Result<GameSummary> summary = readSummary(path);
    const ReadError* const error = std::get_if<ReadError>(&summary);
    return error != nullptr && error->kind == ReadError::Kind::NewerVersion;
}

QByteArray asInarow(const Result<GameFile>& file, int index) {
    const Result<LoadedGame> game = std::get<GameFile>(file).game(index);
    const LoadedGame* const loaded = std::get_if<LoadedGame>(&game);
    return loaded ? write(loaded->record, Format::InARow) : QByteArray();
}

} // namespace

QByteArray write(const Record& record, Format format) {
    if (!obstacleTo(record, format).isEmpty())
        return {};
    if (format == Format::MoveList)
        return QByteArray::fromStdString(tagsOf(record).value_or("") +
                                         moveList(record, headOf(record)) + '\n');
    if (format == Format::RenLib)
        return QByteArray::fromStdString(writeRenLib(record));
    return QByteArray::fromStdString(format == Format::Psq ? writePsq(record)
                                                           : writeSgf(record, format));
}

std::optional<QString> writeFile(const QString& path, const Record& record, Format format) {
    if (isFromNewerVersion(path))
        return Wording::tr("the file is from a newer version of In a Row, and is not overwritten");
    const QByteArray bytes = write(record, format);
    return bytes.isEmpty() ? obstacleTo(record, format) : replaceFile(path, bytes);
}

std::optional<GameFile> gamesAt(const QString& path) {
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    const Result<GameFile> opened = GameFile::fromPath(path);
    const GameFile* const file = std::get_if<GameFile>(&opened);
    return file ? std::optional(*file) : std::nullopt;
}

std::optional<QString> replaceGame(const QString& path, int index, const Record& record) {
    const Result<GameFile> opened = GameFile::fromPath(path);
    if (const ReadError* const error = std::get_if<ReadError>(&opened))
        return error->message;
    const auto& file = std::get<GameFile>(opened);
    if (index < 0 || index >= file.count())
        return Wording::tr("the file no longer has a game %1").arg(index + 1);
    const QByteArray game = write(record, file.format());
    if (game.isEmpty())
        return obstacleTo(record, file.format());
    const std::optional<QByteArray> bytes = file.spliced(index, game);
    // A move list's board is told from all of its games.
    const auto keepsItsNeighbour = [&] {
        const int other = (index + 1) % file.count();
        return other == index ||
               asInarow(opened, other) == asInarow(GameFile::fromBytes(*bytes), other);
    };
    return bytes && (file.format() != Format::MoveList || keepsItsNeighbour())
               ? replaceFile(path, *bytes)
               : Wording::tr("the game cannot be written there without changing the others");
}

QString movesAsText(const Record& record, NodeId upTo) {
    return QString::fromStdString(moveList(record, upTo == NodeId::None ? headOf(record) : upTo));
}

} // namespace inarow::formats

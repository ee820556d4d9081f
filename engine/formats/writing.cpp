#include "writing.hpp"

#include "psq.hpp"
#include "sgf.hpp"
#include "wording.hpp"

#include <QFileInfo>
#include <QSaveFile>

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
    const Result<Summary> summary = readSummary(path);
    const ReadError* const error = std::get_if<ReadError>(&summary);
    return error != nullptr && error->kind == ReadError::Kind::NewerVersion;
}

} // namespace

QByteArray write(const Record& record, Format format) {
    if (!obstacleTo(record, format).isEmpty())
        return {};
    if (format == Format::MoveList)
        return QByteArray::fromStdString(moveList(record, headOf(record)) + '\n');
    return QByteArray::fromStdString(format == Format::Psq ? writePsq(record)
                                                           : writeSgf(record, format));
}

std::optional<QString> writeFile(const QString& path, const Record& record, Format format) {
    if (isFromNewerVersion(path))
        return Wording::tr("the file is from a newer version of In a Row, and is not overwritten");
    const QByteArray bytes = write(record, format);
    return bytes.isEmpty() ? obstacleTo(record, format) : replaceFile(path, bytes);
}

std::optional<QString> replaceFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // A full disk may show only when the buffer is flushed.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit())
        return std::nullopt;
    return file.errorString();
}

QString movesAsText(const Record& record, NodeId upTo) {
    return QString::fromStdString(moveList(record, upTo == NodeId::None ? headOf(record) : upTo));
}

} // namespace inarow::formats

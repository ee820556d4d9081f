#include "app/formats/reading.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/charset.hpp"
#include "app/formats/move_list.hpp"
#include "app/formats/psq.hpp"
#include "app/formats/renlib.hpp"
#include "app/formats/replay.hpp"
#include "app/formats/rif.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"
#include "app/formats/yixin.hpp"

#include <QFile>
#include <QFileInfo>

namespace inarow::formats {
namespace {

template <typename Job>
auto catchingErrors(Job job) -> Result<decltype(job())> {
    try {
        return job();
    } catch (const ReadError& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return ReadError{ReadError::Kind::TooLarge,
                         Wording::tr("there is not enough memory to read the file")};
    }
}

ReadError tooManyBytes() {
    return {
        ReadError::Kind::TooLarge,
        Wording::tr("the file is larger than %1 MiB, which is the limit").arg(maxFileBytes >> 20)};
}

ReadError unavailable(const QIODevice& device) {
    return {ReadError::Kind::Unavailable, device.errorString()};
}

QByteArray bytesOf(QIODevice& device, const ReadOptions& options) {
    constexpr qint64 chunkSize = 1 << 16;
    if (!device.isSequential() && device.size() > maxFileBytes)
        throw tooManyBytes();
    QByteArray bytes;
    bytes.reserve(device.size());
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    while (const qint64 count = device.read(chunk.data(), chunkSize)) {
        Progress(options).reach(0, 0);
        if (count < 0)
            throw unavailable(device);
        if (bytes.size() + count > maxFileBytes)
            throw tooManyBytes();
        bytes.append(chunk.constData(), count);
    }
    return bytes;
}

/// A .psq game may have brackets in its title, and a tree may quote a .psq game in a comment.
std::size_t treeIn(std::string_view text) {
    const std::size_t tree = findTree(text);
    return tree != 0 && isPsq(text) ? std::string_view::npos : tree;
}

void indexText(FileIndex& contents, const Progress& pace) {
    contents.bytes = withoutWideEncoding(contents.bytes);
    if (contents.bytes.endsWith('\x1A')) // How DOS ended a text file.
        contents.bytes.chop(1);
    const std::string_view text = trimmed(contents.text());
    if (text.empty())
        failAsDamaged(Wording::tr("the file is empty"));
    if (text.starts_with("\x1F\x8B")) // RenjuNet's download.
        failAsDamaged(Wording::tr("the file is compressed with gzip; unpack it first"));
    if (isXml(text)) {
        indexRif(contents, pace);
        return;
    }
    // A zero may sit in an SGF comment, but not before the game or in another kind of text.
    constexpr std::size_t sampleSize = 4096;
    const std::size_t tree = treeIn(text);
    if (text.substr(0, std::min(tree, sampleSize)).find('\0') != std::string_view::npos)
        failAsDamaged(
            Wording::tr("no game was found: the file is binary, or is UTF-16 text without "
                        "its byte order mark; save such text as UTF-8"));
    if (tree != std::string_view::npos) {
        indexSgf(contents, pace);
        return;
    }
    if (isSav(text)) {
        contents.format = Format::Sav;
        contents.games.push_back(text);
        return;
    }
    if (!isUtf8(text)) {
        contents.undecoded = contents.bytes;
        contents.bytes = decoded(text, detectedCharset(text, contents.warnings));
    }
    contents.format = isPsq(contents.text()) ? Format::Psq : Format::MoveList;
    (contents.format == Format::Psq ? indexPsq : indexMoveLists)(contents, pace);
}

Draft draftOf(const FileIndex& contents, int index, const PartialSpec& stated,
              const Progress& pace) {
    const std::string_view game = contents.games.at(index);
    switch (contents.format) {
    case Format::Psq:
        return readPsq(game, contents.path, pace);
    case Format::MoveList:
        return readMoveList(game, contents, stated, pace);
    case Format::RenLib:
        return readRenLib(game, pace);
    case Format::Sav:
        return readSav(game, pace);
    case Format::Pos:
        return readPos(game);
    case Format::Rif:
        return readRif(game, stated, pace);
    case Format::InARow:
    case Format::Sgf:
        break;
    }
    return readSgf(game, stated, pace);
}

/// Opens a file and builds its first game, as one call for progress.
template <typename Open>
Result<LoadedGame> firstGame(const ReadOptions& options, Open open) {
    constexpr double indexShare = 0.25;
    const auto part = [&options](double from, double to) {
        ReadOptions scaled = options;
        if (options.progress)
            scaled.progress = [=](double done) { options.progress(from + (to - from) * done); };
        return scaled;
    };
    const Result<GameFile> file = open(part(0, indexShare));
    if (const ReadError* const error = std::get_if<ReadError>(&file))
        return *error;
    return std::get<GameFile>(file).game(0, part(indexShare, 1));
}

} // namespace

Result<GameFile> GameFile::fromBytes(const QByteArray& bytes, const ReadOptions& options) {
    return open(bytes, {}, options);
}

Result<GameFile> GameFile::open(const QByteArray& bytes, const QString& path,
                                const ReadOptions& options) {
    if (bytes.size() > maxFileBytes)
        return tooManyBytes();
    return catchingErrors([&] {
        const auto contents = std::make_shared<FileIndex>(FileIndex{.bytes = bytes, .path = path});
        if (isPos(contents->text(), formatOfPath(path) == Format::Pos)) {
            contents->format = Format::Pos;
            contents->games.push_back(contents->text());
        } else if (isRenLib(contents->text())) {
            contents->format = Format::RenLib;
            indexRenLib(*contents, Progress(options));
        } else {
            indexText(*contents, Progress(options));
        }
        if (contents->games.empty())
            failAsDamaged(Wording::tr(
                "no game was found: this is not .inarow, SGF, .psq with its "
                "header, RenLib, .rif, .sav, .pos, or a list of moves such as “h8 i9”"));
        return GameFile(contents);
    });
}

Result<GameFile> GameFile::fromDevice(QIODevice& device, const ReadOptions& options) {
    if (!device.isOpen())
        return unavailable(device);
    const Result<QByteArray> bytes = catchingErrors([&] { return bytesOf(device, options); });
    if (const ReadError* const error = std::get_if<ReadError>(&bytes))
        return *error;
    const auto* const file = qobject_cast<QFile*>(&device);
    return open(std::get<QByteArray>(bytes), file ? file->fileName() : QString(), options);
}

Result<GameFile> GameFile::fromPath(const QString& path, const ReadOptions& options) {
    if (QFileInfo(path).isDir())
        return ReadError{ReadError::Kind::Unavailable, Wording::tr("this is a folder")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unavailable(file);
    return fromDevice(file, options);
}

Format GameFile::format() const {
    return contents_->format;
}

int GameFile::count() const {
    return static_cast<int>(contents_->games.size());
}

Result<LoadedGame> GameFile::game(int index, const ReadOptions& options) const {
    return catchingErrors([&] {
        LoadedGame loaded =
            replayDraft(draftOf(*contents_, index, options.stated, Progress(options, 0, 0.5)),
                        options.stated, Progress(options, 0.5, 1));
        loaded.warnings = contents_->warnings + loaded.warnings;
        return loaded;
    });
}

QByteArray GameFile::text() const {
    return contents_->bytes;
}

std::optional<QByteArray> GameFile::spliced(int index, const QByteArray& game) const {
    const FileIndex& before = *contents_;
    // In SGF each game has its own character set. Any other file becomes UTF-8 as a whole.
    const bool mixed =
        !before.undecoded.isEmpty() && (format() == Format::Sgf || format() == Format::InARow);
    if (!mixed && !before.undecoded.isEmpty() && before.bytes.contains("\uFFFD"))
        return std::nullopt;
    QByteArray bytes = mixed ? before.undecoded : before.bytes;
    const std::string_view text(bytes.constData(), bytes.size());
    const std::string_view old = trimmed(mixed ? treeAt(text, index) : before.games.at(index));
    bytes.replace(old.data() - text.data(), std::ssize(old), game.trimmed());

    const Result<GameFile> after = fromBytes(bytes);
    const GameFile* const file = std::get_if<GameFile>(&after);
    if (file == nullptr || file->count() != count())
        return std::nullopt;
    for (int other = 0; other < count(); ++other) {
        if (other != index && file->contents_->games[other] != before.games[other])
            return std::nullopt;
    }
    return bytes;
}

Result<LoadedGame> read(const QByteArray& bytes, const ReadOptions& options) {
    return firstGame(options,
                     [&](const ReadOptions& part) { return GameFile::fromBytes(bytes, part); });
}

Result<LoadedGame> readFile(const QString& path, const ReadOptions& options) {
    return firstGame(options,
                     [&](const ReadOptions& part) { return GameFile::fromPath(path, part); });
}

Result<LoadedGame> playTypedMoves(const PartialSpec& stated, const QString& text) {
    const ReadOptions options;
    return catchingErrors([&] {
        return replayDraft(readTypedList(text, stated, Progress(options)), stated,
                           Progress(options));
    });
}

Result<GameSummary> readSummary(const QString& path) {
    constexpr qint64 headerSize = 1 << 14;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unavailable(file);
    const std::string text = withoutWideEncoding(file.read(headerSize)).toStdString();
    return catchingErrors([&] {
        const std::size_t tree = findTree(text);
        const SgfNode root =
            tree == std::string::npos ? SgfNode() : rootOf(std::string_view(text).substr(tree));
        if (!isInarow(root))
            failAsDamaged(Wording::tr("this is not an .inarow file"));
        return summaryOf(root);
    });
}

} // namespace inarow::formats

#include "app/storage/game_source.hpp"

#include "app/platform/stream_input.hpp"
#include "app/storage/resume_point.hpp"

#include <inarow/rule_sets.hpp>

#include <QDir>

namespace inarow {
namespace {

formats::Result<formats::GameFile> readStream(const QString& path,
                                              const formats::ReadOptions& options) {
    const std::unique_ptr<QIODevice> stream = openStream(path, options.stop);
    if (!stream->isOpen())
        return formats::ReadError{formats::ReadError::Kind::Unavailable, stream->errorString()};
    return formats::GameFile::fromDevice(*stream, options);
}

using formats::GameFile;
using formats::LoadedGame;
using formats::ReadError;

bool isOwn(Origin origin) {
    return origin == Origin::Library || origin == Origin::Unfiled;
}

bool isStream(const QFileInfo& file) {
    return file.exists() && !file.isFile() && !file.isDir();
}

} // namespace

QString GameSource::name() const {
    if (kind == Kind::File)
        return QFileInfo(QDir::cleanPath(path)).fileName();
    return kind == Kind::Text ? tr("the text") : tr("standard input");
}

PartialSpec GameSource::supplied() const {
    if (!readAs)
        return stated;
    return {.rules = readAs, .size = PartialSpec::Size{readAs->width, readAs->height}};
}

Origin GameSource::originIn(const GameLibrary& library) const {
    if (kind != Kind::File || isStream(QFileInfo(path)))
        return Origin::Nowhere;
    if (library.exists() && path == library.unfiledPath())
        return Origin::Unfiled;
    return library.holds(path) && !pick ? Origin::Library : Origin::ForeignFile;
}

formats::Result<GameFile> GameSource::index(Origin origin, Original& original,
                                            const formats::ReadOptions& options) const {
    if (pick)
        return pick->file;
    if (kind == Kind::Text)
        return GameFile::fromBytes(text, options);
    if (origin == Origin::Nowhere)
        return readStream(path, options);
    QFile file(path);
    if (origin != Origin::Library || file.size() > formats::maxFileBytes ||
        !file.open(QIODevice::ReadOnly))
        return GameFile::fromPath(path, options);
    const QByteArray bytes = file.readAll();
    original = Original::of(path, bytes);
    return GameFile::fromBytes(bytes, options);
}

formats::Result<LoadedGame> GameSource::build(const GameFile& file, int number,
                                              formats::ReadOptions options) const {
    options.stated = supplied();
    formats::Result<LoadedGame> alone = file.game(number, options);
    const auto* const own = std::get_if<LoadedGame>(&alone);
    if (!likely || file.format() != formats::Format::MoveList ||
        (own != nullptr && !own->rulesGuessed &&
         ruleSetName(own->record.spec) != ruleSetName(*likely)))
        return alone;
    options.stated = {.rules = likely, .players = likely->players, .opening = likely->opening};
    formats::Result<LoadedGame> result = file.game(number, options);
    const auto* const loaded = std::get_if<LoadedGame>(&result);
    if (own == nullptr || loaded == nullptr)
        return loaded != nullptr ? result : alone;
    const bool fits = loaded->skipped <= own->skipped &&
                      loaded->record.spec.width == likely->width &&
                      loaded->record.spec.height == likely->height;
    return fits ? result : alone;
}

// In a folder that cannot be changed, the file stays where it is.
QString GameSource::placeAside() const {
    return QFileInfo(QFileInfo(path).path()).isWritable() ? asideFor(path) : path;
}

QString GameSource::keptAs(const QString& aside) {
    return tr("the damaged file is kept as %1").arg(QDir::toNativeSeparators(aside));
}

GameSource::Reading GameSource::read(const GameLibrary& library, const std::stop_token& stop,
                                     const std::function<void(double)>& progress) const {
    const Origin origin = originIn(library);
    const auto stage = [&](double from, double to) {
        return formats::ReadOptions{supplied(), stop, [&progress, from, to](double done) {
                                        if (progress)
                                            progress(from + (to - from) * done);
                                    }};
    };
    const auto failure = [&](ReadError error) -> Reading {
        if (!isOwn(origin) || error.kind != ReadError::Kind::Damaged)
            return {error};
        const QString aside = placeAside();
        error.message = tr("%1; %2").arg(error.message, keptAs(aside));
        return {error, aside};
    };

    Original original;
    const formats::Result<GameFile> indexed = index(origin, original, stage(0, 0.25));
    if (const auto* const error = std::get_if<ReadError>(&indexed))
        return failure(*error);
    const auto& file = std::get<GameFile>(indexed);
    if (file.count() > 1 && !pick)
        return {file};
    formats::Result<LoadedGame> built = build(file, pick ? pick->index : 0, stage(0.25, 1));
    if (const auto* const error = std::get_if<ReadError>(&built))
        return failure(*error);

    auto& loaded = std::get<LoadedGame>(built);
    loaded.record.imported = loaded.record.imported || !isOwn(origin);
    OpenedGame openedGame{Game(std::move(loaded.record)), origin, original, loaded.warnings};
    openedGame.rulesGuessed = loaded.rulesGuessed;
    QString aside;
    if (isOwn(origin) && (!loaded.warnings.isEmpty() || file.format() != formats::Format::InARow)) {
        // What could be read must not be saved over what could not.
        aside = placeAside();
        openedGame.warnings.append(keptAs(aside));
        openedGame.origin = Origin::Nowhere;
        openedGame.original = {};
    } else if (view) {
        openedGame.view = ResumePoint::nodeAt(openedGame.game.tree(), *view);
    }
    return {std::move(openedGame), aside};
}

} // namespace inarow

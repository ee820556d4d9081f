#include "app/storage/game_opener.hpp"

#include "app/storage/read_as.hpp"
#include "app/storage/resume_point.hpp"

#include <QFileInfo>

namespace inarow {
namespace {

GameSource withRecalledRules(GameSource source, const GameLibrary& library) {
    if (source.kind == GameSource::Kind::File && source.stated.empty() && !source.readAs) {
        source.readAs = recallReadAs(library, source.path);
        source.recalled = source.readAs.has_value();
    }
    return source;
}

} // namespace

GameOpener::GameOpener(Autosave& autosave, QObject* parent) : QObject(parent), autosave_(autosave) {
    // Whoever starts another game has stopped waiting for this one, and so has whoever plays on
    // the stand-in.
    const GameModel* const model = &autosave.controller().model();
    connect(model, &GameModel::gameLoaded, this, &GameOpener::cancel);
    connect(model, &GameModel::recordChanged, this, [this] {
        if (reopening_)
            cancel();
    });
    // Queued, so that the game which was left is saved as it was read, with no more time on its
    // clock.
    connect(
        this, &GameOpener::ended, this, [this] { autosave_.controller().setHeld(this, busy_); },
        Qt::QueuedConnection);
}

void GameOpener::open(const GameSource& source) {
    busy_ = true;
    reopening_ = false;
    autosave_.controller().setHeld(this, true);
    emit started(source.name());
    job_.disconnect(this);
    connect(&job_, &BackgroundJob::failed, this, [this, source](const QString& reason) {
        receive(source, {formats::ReadError{formats::ReadError::Kind::Unavailable, reason}});
    });
    job_.start([this, source, library = autosave_.library(), saved = autosave_.flush()](
                   const std::stop_token& stop, const BackgroundJob::Post& post) {
        if (library.holds(source.path))
            saved.wait();
        int shown = 0;
        const auto report = [&](double done) {
            if (const int percent = qRound(done * 100); std::exchange(shown, percent) != percent)
                post([this, percent] { emit progressed(percent); });
        };
        const GameSource ruled = withRecalledRules(source, library);
        const auto reading =
            std::make_shared<GameSource::Reading>(ruled.read(library, stop, report));
        post([this, ruled, reading] { receive(ruled, std::move(*reading)); });
    });
}

void GameOpener::reopenLast(const GameSpec& otherwise) {
    // A file this small is read sooner than a stand-in would be drawn.
    constexpr qint64 smallFile = 32 << 10;
    const ResumePoint resumePoint = ResumePoint::read(autosave_.library());
    const GameSource source{.path = resumePoint.path, .view = resumePoint.view};
    if (source.path.isEmpty()) {
        autosave_.standIn(otherwise);
    } else if (QFileInfo(source.path).size() > smallFile) {
        autosave_.standIn(otherwise);
        open(source);
        reopening_ = true;
    } else {
        GameSource::Reading reading = source.read(autosave_.library());
        if (!std::holds_alternative<OpenedGame>(reading.outcome))
            autosave_.standIn(otherwise);
        receive(source, std::move(reading));
    }
}

void GameOpener::cancel() {
    job_.cancel();
    reopening_ = false;
    if (std::exchange(busy_, false))
        emit ended();
}

void GameOpener::receive(const GameSource& source, GameSource::Reading reading) {
    cancel();
    if (!reading.aside.isEmpty())
        autosave_.moveAside(source.path, reading.aside);
    GameSource::Outcome& outcome = reading.outcome;
    if (auto* const openedGame = std::get_if<OpenedGame>(&outcome)) {
        if (source.readAs && !source.recalled)
            autosave_.keepReadAs(source.path, *source.readAs);
        autosave_.open(std::move(openedGame->game), openedGame->origin, openedGame->original);
        if (openedGame->view != NodeId::None)
            autosave_.controller().model().view(openedGame->view);
        emit opened(source, openedGame->warnings, openedGame->origin, openedGame->rulesGuessed);
    } else if (const auto* const file = std::get_if<formats::GameFile>(&outcome)) {
        emit foundSeveral(source, *file);
    } else {
        emit failed(source, std::get<formats::ReadError>(outcome));
    }
}

} // namespace inarow

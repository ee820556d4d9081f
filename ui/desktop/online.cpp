#include "ui/desktop/online.hpp"

#include "ui/online/online_actions.hpp"

#include <QFile>

namespace inarow {
namespace {

/// The latest game whose name begins so. The name is among a file's first lines, and a room that
/// is still open was played in lately.
QString findGameNamed(const GameLibrary& library, const std::string& name) {
    constexpr std::size_t mostGames = 200;
    constexpr qint64 headBytes = 4 << 10;
    std::vector<GameLibrary::Entry> entries = library.list();
    entries.resize(std::min(entries.size(), mostGames));
    for (const GameLibrary::Entry& entry : entries) {
        QFile file(entry.path);
        if (file.open(QIODevice::ReadOnly) && file.read(headBytes).contains(name.c_str()))
            return entry.path;
    }
    return {};
}

net::OnlinePlay::Recall recallFromLibrary(Autosave& autosave, GameOpener& opener) {
    const auto open = [&opener](const QString& path, const std::function<void()>& done) {
        if (path.isEmpty()) {
            done();
            return;
        }
        opener.open({.path = path});
        // The game is put on the board just after this signal.
        QObject::connect(&opener, &GameOpener::ended, &opener, done,
                         Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    };
    return [&autosave, open, job = new BackgroundJob(&opener)](const std::string& name,
                                                               const std::function<void()>& done) {
        job->start([library = autosave.library(), saved = autosave.flush(), name, open,
                    done](const std::stop_token& /*stop*/, const BackgroundJob::Post& post) {
            saved.wait();
            post([open, done, path = findGameNamed(library, name)] { open(path, done); });
        });
    };
}

} // namespace

std::unique_ptr<QObject> plugOnline(const Launch& launch, MainWindow& window, Settings& settings,
                                    Autosave& autosave, GameOpener& opener) {
    const bool stored = autosave.library().exists();
    auto play = std::make_unique<net::OnlinePlay>(
        autosave.controller(), stored ? launch.folders.data + "/online" : QString(),
        stored ? recallFromLibrary(autosave, opener) : nullptr);
    (new OnlineActions(window, autosave.controller(), settings, *play))->setParent(play.get());

    if (launch.invitation || launch.file || !launch.game.stated.empty())
        play->startAfresh();
    else if (opener.busy()) // The last game is put on the board just after this signal.
        QObject::connect(&opener, &GameOpener::ended, play.get(), &net::OnlinePlay::resume,
                         Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    else
        play->resume();
    if (launch.invitation)
        play->join(*launch.invitation, settings->onlineName);
    return play;
}

} // namespace inarow

#include "ui/desktop/files.hpp"

#include "ui/files/export_actions.hpp"
#include "ui/files/game_saver.hpp"
#include "ui/files/handout_actions.hpp"
#include "ui/files/merge_actions.hpp"
#include "ui/files/open_actions.hpp"
#include "ui/files/unsaved_games.hpp"

namespace inarow {

GameOpener& plugFiles(MainWindow& window, Autosave& autosave, StoredSettings& settings,
                      const SaveQueue& saves) {
    auto* const notices = new Notices(window);
    auto* const in = new OpenActions(window, autosave, settings, *notices);
    new MergeActions(window, autosave.controller(), settings, *notices);
    auto* const saver = new GameSaver(window, autosave, in->collection(), settings, *notices);
    new UnsavedGames(window, autosave, saves, *saver);
    new ExportActions(window, autosave.controller(), settings, *notices);
    new HandoutActions(window, autosave.controller(), settings, *notices);
    window.plug(MainWindow::Slot::Clipboard, in->paste);
    QObject::connect(&window, &MainWindow::setupEdited, &autosave, &Autosave::keepDraft);
    QObject::connect(&window, &MainWindow::setupClosed, &autosave, &Autosave::dropDraft);

    QObject::connect(&saves, &SaveQueue::lastErrorChanged, saver, [&saves, notices, saver] {
        if (const DiskError& error = saves.lastError())
            notices->on(Notices::Topic::Saving)
                .display(Notices::tr("Changes are not being saved: %1. You can play on, and "
                                     "saving will be tried again.")
                             .arg(*error),
                         true, saver->saveAs);
        else
            notices->withdraw(Notices::Topic::Saving);
    });
    if (!settings.remark().isEmpty())
        notices->on(Notices::Topic::Settings).display(settings.remark(), false);
    return in->opener();
}

void openFirstGame(const Launch& launch, GameOpener& opener, GameController& controller,
                   const Settings& settings) {
    const PartialSpec& stated = launch.game.stated;
    if (!launch.file && (!stated.empty() || launch.game.spec != GameSpec{})) {
        controller.start({.spec = launch.game.spec});
        return;
    }
    // The last game comes first even with a file to open, in case that fails.
    opener.reopenLast(settings->lastChoices.spec);
    if (launch.file == "-")
        opener.open({.kind = GameSource::Kind::StandardInput, .stated = stated});
    else if (launch.file)
        opener.open({.path = *launch.file, .stated = stated});
}

} // namespace inarow

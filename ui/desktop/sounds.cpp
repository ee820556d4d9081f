#include "ui/desktop/sounds.hpp"

#include "app/sound/game_sounds.hpp"
#include "app/sound/speaker_process.hpp"
#include "ui/widgets/view_actions.hpp"

#include <QAction>
#include <QCoreApplication>
#include <QStandardPaths>

namespace inarow {
namespace {

/// Beside this program in a build tree and on Windows, and otherwise among the private programs.
QString speakerProgram() {
    const QString here = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(QStringLiteral("inarow-speaker"),
                                          {here, here + "/" INAROW_PRIVATE_PROGRAMS});
}

} // namespace

GameSounds* plugSounds(MainWindow& window, const GameController& controller, Settings& settings) {
    if constexpr (INAROW_SOUNDS == 0)
        return nullptr;
    auto* const sounds = new GameSounds(
        controller, settings, [] { return std::make_unique<SpeakerProcess>(speakerProgram()); },
        &window);
    QAction* const toggle =
        makeToggle(sounds, settings, &Preferences::sounds, "sounds", MainWindow::tr("S&ounds"));
    toggle->setShortcut(MainWindow::tr("Ctrl+Shift+M"));
    window.plug(MainWindow::Slot::Options, toggle);
    return sounds;
}

} // namespace inarow

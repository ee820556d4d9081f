#include "app/platform/standard_streams.hpp"
#include "app/platform/system.hpp"
#include "app/platform/termination.hpp"
#include "ui/desktop/desktop.hpp"
#ifdef INAROW_PORTAL_THEME
#include "ui/desktop/portal_theme.hpp"
#endif

#include <QApplication>
#include <QFont>
#include <QTextStream>

namespace {

/// A plain application object, gone again before the real one is made, gives the help text the
/// program's name and reads the arguments in the system's encoding, with no need of a display.
std::variant<inarow::Launch, inarow::Exit> readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const inarow::Translation translation(inarow::Language::chosen({}));
    return inarow::readCommandLine(QCoreApplication::arguments());
}

/// Windows's settings are changed in another window, so they are read on each return to this one.
void followWindowsAppearance(inarow::Desktop& desktop) {
    const auto follow = [&desktop] {
        if (const std::optional<inarow::Appearance> appearance = inarow::windowsAppearance()) {
            desktop.theme().setSystemDark(appearance->dark);
            desktop.settings().setReducedMotion(appearance->reducedMotion);
        }
    };
    follow();
    QObject::connect(qApp, &QGuiApplication::applicationStateChanged, &desktop.window(), follow);
}

enum class Parting { Quit, Reopen };

Parting runWindow(const inarow::Launch& launch) {
    inarow::Desktop desktop(launch);
    inarow::onTermination(desktop.window(), [&desktop] {
        desktop.window().close();
        QCoreApplication::exit();
    });
#ifdef INAROW_PORTAL_THEME
    const inarow::PortalTheme portal;
    QObject::connect(&portal, &inarow::PortalTheme::darkChanged, &desktop.theme(),
                     &inarow::ThemeFollower::setSystemDark);
    QObject::connect(&portal, &inarow::PortalTheme::reducedMotionChanged, &desktop.settings(),
                     &inarow::Settings::setReducedMotion);
#endif
    followWindowsAppearance(desktop);
    QObject::connect(&desktop.controller().model(), &inarow::GameModel::gameLoaded, qApp,
                     inarow::returnFreedMemory, Qt::QueuedConnection);
    Parting parting = Parting::Quit;
    desktop.languageChoice().reopen = [&] {
        parting = Parting::Reopen;
        desktop.window().close();
        QCoreApplication::exit();
    };
    desktop.window().show();
    QApplication::exec();
    return parting;
}

} // namespace

int main(int argc, char** argv) {
    inarow::returnLargeBlocksWhenFreed();
    inarow::ignoreBrokenPipes();
    QCoreApplication::setApplicationName(QStringLiteral("inarow"));
    QCoreApplication::setApplicationVersion(QStringLiteral(INAROW_VERSION));
    const auto request = readArguments(argc, argv);
    if (const auto* const exit = std::get_if<inarow::Exit>(&request)) {
        inarow::printFromWindowProgram(exit->text, exit->status == 0 ? stdout : stderr);
        return exit->status;
    }

    if (inarow::lacksDisplay({argv, argv + argc})) {
        QTextStream(stderr) << "there is no display to open a window on; inarow-cli needs none\n";
        return 1;
    }

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName(QStringLiteral("In a Row"));
    QApplication::setDesktopFileName(QStringLiteral("inarow"));
    // Wine gives the system's font by this alias, for which Qt would take any font at all.
    QFont::insertSubstitutions("MS Shell Dlg", {"Tahoma", "Liberation Sans", "DejaVu Sans"});
    inarow::Launch launch = *std::get_if<inarow::Launch>(&request);
    while (runWindow(launch) == Parting::Reopen)
        launch = {.seed = launch.seed, .folders = launch.folders};
    return 0;
}

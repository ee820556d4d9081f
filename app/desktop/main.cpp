#include "desktop.hpp"
#include "termination.hpp"
#ifdef INAROW_PORTAL_THEME
#include "portal_theme.hpp"
#endif

#include <QApplication>
#include <QTextStream>

#include <span>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

/// A plain application object, gone again before the real one is made, gives the help text the
/// program's name and reads the arguments in the system's encoding, with no need of a display.
std::variant<inarow::Launch, inarow::Exit> readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return inarow::readCommandLine(QCoreApplication::arguments());
}

/// Qt would abort, with advice to reinstall the program.
bool lacksDisplay([[maybe_unused]] std::span<char*> arguments) {
#ifdef Q_OS_LINUX
    const auto namesOne = [](QByteArrayView word) {
        return word.endsWith("-platform") || word.endsWith("-display");
    };
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty) &&
           std::ranges::none_of(arguments, namesOne);
#else
    return false;
#endif
}

} // namespace

int main(int argc, char** argv) {
#ifdef __GLIBC__
    // Left to itself, glibc raises this limit and keeps the buffers that a huge game was read
    // through.
    mallopt(M_MMAP_THRESHOLD, 1 << 20); // NOLINT(concurrency-mt-unsafe): no other thread yet.
#endif
    QCoreApplication::setApplicationName(QStringLiteral("inarow"));
    QCoreApplication::setApplicationVersion(QStringLiteral(INAROW_VERSION));
    const auto request = readArguments(argc, argv);
    if (const auto* const exit = std::get_if<inarow::Exit>(&request)) {
        QTextStream(exit->status == 0 ? stdout : stderr) << exit->text << '\n';
        return exit->status;
    }

    if (lacksDisplay({argv, argv + argc})) {
        QTextStream(stderr) << QObject::tr(
                                   "there is no display to open a window on; inarow-cli needs none")
                            << '\n';
        return 1;
    }

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName(QStringLiteral("In a Row"));
    inarow::Desktop desktop(*std::get_if<inarow::Launch>(&request));
    inarow::onTermination(desktop.window(), [&desktop] {
        desktop.window().close();
        QCoreApplication::exit();
    });
#ifdef INAROW_PORTAL_THEME
    const inarow::PortalTheme portal;
    QObject::connect(&portal, &inarow::PortalTheme::darkChanged, &desktop.theme(),
                     &inarow::ThemeFollower::setSystemDark);
#endif
#ifdef __GLIBC__
    QObject::connect(
        &desktop.match().model(), &inarow::GameModel::gameLoaded, &application,
        [] { malloc_trim(0); }, Qt::QueuedConnection);
#endif
    desktop.window().show();
    return QApplication::exec();
}

#include "app/platform/system.hpp"

#include <QByteArray>

#include <algorithm>
#include <array>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif
#ifdef Q_OS_WIN
#include <QSettings>

#include <windows.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace inarow {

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

std::optional<Appearance> windowsAppearance() {
#ifdef Q_OS_WIN
    const QSettings theme(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    BOOL animated = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animated, 0);
    return Appearance{.dark = theme.value("AppsUseLightTheme", 1).toInt() == 0,
                      .reducedMotion = animated == FALSE};
#else
    return std::nullopt;
#endif
}

void returnLargeBlocksWhenFreed() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20); // NOLINT(concurrency-mt-unsafe): no other thread yet.
#endif
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void allowAllOpenFiles() {
#ifdef Q_OS_UNIX
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
}

void ignoreBrokenPipes() {
#ifdef Q_OS_UNIX
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

} // namespace inarow

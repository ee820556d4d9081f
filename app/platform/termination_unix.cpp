#include "app/platform/termination.hpp"

#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace inarow {
namespace {

/// A handler may do next to nothing, so it wakes the event loop through this pipe.
std::array<int, 2> wakeUp{};

void onSignal(int /*number*/) {
    [[maybe_unused]] const ssize_t written = write(wakeUp[1], "!", 1);
}

} // namespace

void onTermination(QObject& context, std::function<void()> quit) {
    // One pipe serves every context, so a signal that comes between two reaches the second.
    static const bool piped = pipe(wakeUp.data()) == 0;
    if (!piped)
        return;
    for (const int end : wakeUp)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* const notifier = new QSocketNotifier(wakeUp[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context,
                     [notifier, quit = std::move(quit)] {
                         notifier->setEnabled(false);
                         char byte = 0;
                         [[maybe_unused]] const ssize_t taken = read(wakeUp[0], &byte, 1);
                         quit();
                     });

    struct sigaction action {};
    action.sa_handler = onSignal;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // What is ignored, as under nohup, stays so.
        if (struct sigaction old{};
            sigaction(number, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
}

} // namespace inarow

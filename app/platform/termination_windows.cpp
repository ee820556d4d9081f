#include "app/platform/termination.hpp"

#include <QWinEventNotifier>

#include <atomic>

#include <windows.h>

namespace inarow {
namespace {

/// The handler has a thread of its own, so it wakes the event loop through this.
HANDLE terminationEvent() {
    static const HANDLE event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    return event;
}

BOOL WINAPI onConsoleEvent(DWORD kind) {
    static std::atomic_flag asked;
    if (asked.test_and_set())
        return FALSE;
    SetEvent(terminationEvent());
    // When its console closes, the program ends as soon as this returns. So main() must be first.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

void onTermination(QObject& context, std::function<void()> quit) {
    [[maybe_unused]] static const BOOL handled = SetConsoleCtrlHandler(onConsoleEvent, TRUE);
    auto* const notifier = new QWinEventNotifier(terminationEvent(), &context);
    QObject::connect(notifier, &QWinEventNotifier::activated, &context, std::move(quit));
}

} // namespace inarow

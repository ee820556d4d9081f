#pragma once

#include <functional>

class QObject;

namespace inarow {

/// Turns SIGTERM, SIGINT and SIGHUP into a call from the event loop, for as long as the context
/// lasts, so that everything is saved. On Windows they are Ctrl+C, Ctrl+Break and the closing of
/// the console. A second signal ends the program at once.
void onTermination(QObject& context, std::function<void()> quit);

} // namespace inarow

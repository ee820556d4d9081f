#pragma once

class QWidget;

namespace inarow {

/// Turns SIGTERM, SIGINT and SIGHUP into an ordinary quit, so that everything is saved.
/// A second signal ends the program at once.
void closeOnTermination(QWidget& window);

} // namespace inarow

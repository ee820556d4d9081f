#include "app/cli/program.hpp"
#include "app/platform/standard_streams.hpp"
#include "app/platform/stream_input.hpp"

#include <QFile>

int main(int argc, char** argv) {
    qputenv("QT_NO_GLIB", "1"); // Qt's own event loop serves many sockets faster than GLib's.
    // First, or a descriptor of Qt's could take the place of a standard input that is closed.
    const std::unique_ptr<QIODevice> input = inarow::openStream({}, {});
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("inarow"); // It shares the window's folders.
    const inarow::StandardStreams streams;
    QFile output;
    QFile errors;
    // A stream that is closed fails when it is used, which is where that is reported.
    std::ignore = output.open(stdout, QIODevice::WriteOnly);
    std::ignore = errors.open(stderr, QIODevice::WriteOnly);
    inarow::cli::Console console(*input, output, errors);
    return static_cast<int>(inarow::cli::run(QCoreApplication::arguments().mid(1), console));
}

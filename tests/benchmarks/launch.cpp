// Starts the real program beside Debian's bovo, on an X server and a bus of the benchmark's own.

#include "app/formats/writing.hpp"
#include "tests/benchmarks/crowded_game.hpp"
#include "tests/benchmarks/harness.hpp"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <poll.h>
#include <xcb/xcb.h>

using namespace inarow;
using namespace inarow::bench;

namespace {

/// Ends its process with itself.
class Running : public QProcess {
public:
    ~Running() override {
        terminate();
        waitForFinished();
    }
};

class Screen {
public:
    Screen() {
        server_.start("Xvfb",
                      {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"});
        if (!server_.waitForReadyRead())
            throw std::runtime_error("Xvfb did not start");
        const QByteArray display = ':' + server_.readLine().trimmed();
        qputenv("DISPLAY", display);
        bus_.start("dbus-daemon", {"--session", "--nofork", "--print-address=1"}); // For bovo.
        if (!bus_.waitForReadyRead())
            throw std::runtime_error("dbus-daemon did not start");
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus_.readLine().trimmed());
        connection_ = xcb_connect(display.constData(), nullptr);
        const std::uint32_t mask = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        xcb_change_window_attributes(
            connection_, xcb_setup_roots_iterator(xcb_get_setup(connection_)).data->root,
            XCB_CW_EVENT_MASK, &mask);
        xcb_flush(connection_);
    }
    ~Screen() { xcb_disconnect(connection_); }

    void waitForAWindow() {
        constexpr int patience = 20'000;
        pollfd socket{xcb_get_file_descriptor(connection_), POLLIN, 0};
        while (true) {
            const std::unique_ptr<xcb_generic_event_t, void (*)(void*)> event(
                xcb_poll_for_event(connection_), std::free);
            if (event && event->response_type == XCB_MAP_NOTIFY)
                return;
            if (!event &&
                (xcb_connection_has_error(connection_) != 0 || poll(&socket, 1, patience) < 1))
                throw std::runtime_error("no window appeared");
        }
    }

private:
    Running server_;
    Running bus_;
    xcb_connection_t* connection_ = nullptr;
};

/// A person's folders, so that each program has its own and finds them as it left them.
struct Program {
    QString path;
    QStringList arguments{};
    QTemporaryDir home{};

    void start(QProcess& process) const {
        QProcessEnvironment environment;
        for (const char* const name : {"DISPLAY", "DBUS_SESSION_BUS_ADDRESS"})
            environment.insert(name, qEnvironmentVariable(name));
        environment.insert("LANG", "C.UTF-8");
        environment.insert("HOME", home.path());
        environment.insert("XDG_RUNTIME_DIR", home.path());
        process.setProcessEnvironment(environment);
        process.start(path, arguments);
    }

    double secondsToWindow(Screen& screen) const {
        Running process;
        return secondsFor([&] {
            start(process);
            screen.waitForAWindow();
        });
    }

    double settledMemory(Screen& screen) const {
        Running process;
        start(process);
        screen.waitForAWindow();
        QThread::sleep(3);
        return residentBytes(process.processId());
    }
};

void measure() {
    const Program bovo{QStandardPaths::findExecutable("bovo", {"/usr/games", "/usr/bin"})};
    if (bovo.path.isEmpty())
        throw std::runtime_error("this benchmark needs bovo");
    Screen screen;
    const Program ours{INAROW_PROGRAM};
    report("time to the first window ÷ bovo",
           sampleRatio([&] { return ours.secondsToWindow(screen); },
                       [&] { return bovo.secondsToWindow(screen); }, 21),
           atMost(0.5));
    const double memory = ours.settledMemory(screen);
    report("resident memory ÷ bovo", memory / bovo.settledMemory(screen), atMost(0.6));

    const QTemporaryDir folder;
    const QString file = folder.filePath("crowded.inarow");
    if (formats::writeFile(file, crowdedGame(1000, 300'000).record(), formats::Format::InARow))
        throw std::runtime_error("the game could not be written");
    report("resident memory, 1000×1000 with 300,000 stones ÷ an empty 3×3",
           Program{INAROW_PROGRAM, {file}}.settledMemory(screen) / memory, atMost(2));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        measure();
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return exitStatus();
}

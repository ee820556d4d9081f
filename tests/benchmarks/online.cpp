// Online play, against the real `inarow-cli serve` on the loopback address: the delay of a move,
// the cost of a room, and a soak in which the server is killed again and again.

#include "app/client/client.hpp"
#include "app/net/secrets.hpp"
#include "tests/benchmarks/harness.hpp"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>
#include <deque>
#include <random>

#include <sys/resource.h>

using namespace inarow;
using namespace inarow::net;
using namespace std::chrono_literals;

namespace {

constexpr int manyRooms = 200;
/// Filled row by row, this board has no winner until its last row.
constexpr GameSpec longGame{.width = 40, .height = 40, .k = 40};

void until(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(2min);
    QTimer wakeUp;
    wakeUp.start(100);
    while (!condition()) {
        if (deadline.hasExpired())
            qFatal("the server stopped answering");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

class ServerProcess {
public:
    ServerProcess() { start(); }
    ~ServerProcess() { kill(); }

    void start() {
        process_.setStandardErrorFile(folder_.filePath("log"));
        process_.start(INAROW_CLI,
                       {"serve", "--data", folder_.path(), "--max-rooms-per-address", "1000",
                        "--listen", "127.0.0.1:" + QString::number(url_.port(0))});
        if (!process_.waitForReadyRead())
            qFatal("the server did not start");
        url_ = QString::fromUtf8(process_.readLine().trimmed());
    }
    void kill() {
        process_.kill();
        process_.waitForFinished();
    }

    const QUrl& url() const { return url_; }
    double memory() const { return bench::residentBytes(process_.processId()); }

private:
    QTemporaryDir folder_;
    QProcess process_;
    QUrl url_;
};

/// Two players and three spectators.
struct Gathering {
    explicit Gathering(const QUrl& server) {
        clients.emplace_back(Invitation{server, newRoomName()}, newSecret(), "Ann",
                             RoomSettings{.game = {.spec = longGame}, .remote = 0b10});
    }

    void invite(const QString& link) {
        clients.emplace_back(*Invitation::fromText(link), newSecret(), "Guest");
    }
    bool settled() const {
        return std::ranges::all_of(clients, [this](const Client& client) {
            if (client.state() == Client::State::Failed) // Such as by a host that has lost moves.
                qFatal("%s", qPrintable(client.lastError()->sentence()));
            return client.state() == Client::State::InRoom && !client.waiting() &&
                   client.roomState()->size() == clients.front().roomState()->size();
        });
    }
    static int moves(const Client& client) { return client.roomState()->game().position().plies(); }
    /// The player moves, if it is its turn.
    void play(int player) {
        Client& client = clients[player];
        if (const int index = moves(client); index % 2 == player && !client.waiting())
            client.ask({.player = player,
                        .move = Move::stone({index % longGame.width, index / longGame.width})});
    }

    std::deque<Client> clients;
};

struct Crowd {
    Crowd(const QUrl& server, int size) {
        while (std::ssize(rooms) < size)
            rooms.emplace_back(server);
        settle();
        for (int round = 0; round < 4; ++round) {
            for (Gathering& room : rooms)
                room.invite(round == 0 ? room.clients[0].playLink() : room.clients[0].watchLink());
            settle();
        }
    }

    void settle() const {
        until([this] { return std::ranges::all_of(rooms, &Gathering::settled); });
    }

    std::deque<Gathering> rooms;
};

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// The seconds from each move until the last client of its room has it. The pace is one that a
/// single room's players may keep up.
std::vector<double> delays(Crowd& crowd) {
    std::vector<double> seconds;
    for (std::size_t move = 0; move < 1200; ++move) {
        const QDeadlineTimer next(30ms);
        Gathering& room = crowd.rooms[move % crowd.rooms.size()];
        seconds.push_back(bench::secondsFor([&room] {
            room.play(Gathering::moves(room.clients[0]) % 2);
            until([&room] { return room.settled(); });
        }));
        QThread::msleep(next.remainingTime());
    }
    return seconds;
}

// The two servers are measured at the same time, each by a thread of its own.
void compareDelays() {
    const ServerProcess quiet;
    const ServerProcess busy;
    Crowd crowd(busy.url(), manyRooms);
    std::vector<double> one;
    const std::unique_ptr<QThread> other(QThread::create([&one, url = quiet.url()] {
        Crowd few(url, 1);
        one = delays(few);
    }));
    other->start();
    const std::vector<double> many = delays(crowd);
    other->wait();

    std::printf("median and 99th percentile: %.2f and %.2f ms with 1 room, %.2f and %.2f with %d\n",
                1e3 * percentile(one, 0.5), 1e3 * percentile(one, 0.99),
                1e3 * percentile(many, 0.5), 1e3 * percentile(many, 0.99), manyRooms);
    std::printf("memory: %.1f MB with 1 room, and %.0f kB for each further one\n",
                quiet.memory() / 1e6, (busy.memory() - quiet.memory()) / (manyRooms - 1) / 1e3);
    bench::report("move to spectator, 99th percentile, 200 rooms / 1 room",
                  percentile(many, 0.99) / percentile(one, 0.99), bench::atMost(3));
}

double growth(const std::vector<double>& memory) {
    return percentile({memory.end() - 5, memory.end()}, 0.5) /
           percentile({memory.begin(), memory.begin() + 5}, 0.5);
}

void soak() {
    constexpr int rounds = 20;
    constexpr int movesPerRound = 3;
    ServerProcess server;
    Crowd crowd(server.url(), manyRooms);
    int goal = 0;
    int acknowledged = 0;
    const auto play = [&goal](Gathering& room, int player) {
        if (Gathering::moves(room.clients[player]) < goal)
            room.play(player);
    };
    for (Gathering& room : crowd.rooms) {
        for (const int player : {0, 1})
            QObject::connect(&room.clients[player], &Client::caughtUp,
                             [&play, &room, player] { play(room, player); });
        QObject::connect(&room.clients[0], &Client::played, [&acknowledged] { ++acknowledged; });
    }

    // Each round is interrupted while moves are in flight, and then played to its end.
    std::mt19937 chance(1);
    const auto memoryOverRounds = [&](const std::function<void()>& interrupt) {
        std::vector<double> memory;
        for (int round = 0; round < rounds; ++round) {
            const int interruptAt =
                acknowledged + 1 + static_cast<int>(chance() % (manyRooms * (movesPerRound - 1)));
            goal += movesPerRound;
            for (Gathering& room : crowd.rooms)
                play(room, (goal - movesPerRound) % 2);
            until([&] { return acknowledged >= interruptAt; });
            interrupt();
            for (Gathering& room : crowd.rooms)
                std::ranges::for_each(room.clients, &Client::reconnect);
            until([&] { return acknowledged == goal * manyRooms; });
            crowd.settle();
            memory.push_back(server.memory());
        }
        return memory;
    };
    const std::vector<double> killed = memoryOverRounds([&server] {
        server.kill();
        server.start();
    });
    // Sockets' buffers are at first mostly untouched pages, which stop being free as they are
    // reused. That levels off, and a leak would not.
    memoryOverRounds([] {});
    const std::vector<double> running = memoryOverRounds([] {});

    server.kill();
    server.start();
    int kept = 0;
    for (const Gathering& room : crowd.rooms) {
        const Client witness(*Invitation::fromText(room.clients[0].watchLink()), newSecret(), {});
        until([&witness] { return witness.state() == Client::State::InRoom; });
        if (witness.roomState()->game().position().board() ==
            room.clients[0].roomState()->game().position().board())
            kept += Gathering::moves(witness);
    }
    std::printf("%d moves were acknowledged, and %d kept\n", acknowledged, kept);
    std::printf("memory: %.1f MB after the last kill, %.1f MB after 40 rounds with none\n",
                killed.back() / 1e6, running.back() / 1e6);
    bench::report("moves kept / acknowledged, over 20 kills", 1.0 * kept / acknowledged, {1, 1});
    bench::report("memory, last rounds / first, killed in each", growth(killed),
                  bench::atMost(1.1));
    bench::report("memory, rounds 36 to 40 / 21 to 25, every guest dropped in each",
                  growth(running), bench::atMost(1.1));
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_NO_GLIB", "1"); // GLib's event loop is slow with a thousand clients in one thread.
    const QCoreApplication application(argc, argv);
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    const QStringList parts = QCoreApplication::arguments().mid(1);
    if (parts.isEmpty() || parts.contains("delay"))
        compareDelays();
    if (parts.isEmpty() || parts.contains("soak"))
        soak();
    return bench::exitStatus();
}

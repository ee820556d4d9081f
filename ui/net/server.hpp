#pragma once

#include "listener.hpp"
#include "room.hpp"

#include <QLockFile>
#include <QUrl>

namespace inarow::net {

struct ServerOptions {
    /// Where the rooms are kept, a file for each.
    QString folder{};
    QHostAddress address = QHostAddress::LocalHost;
    /// With 0 the system picks one.
    quint16 port = 0;
    std::optional<QSslConfiguration> tls{};
    Limits limits{};
    TimeSource now = steadyTime;
};

/// Hosts rooms. It is the same in the window and in `inarow-cli serve`.
class Server : public QObject {
    Q_OBJECT

public:
    explicit Server(ServerOptions options);
    ~Server() override;

    /// Takes up the rooms in the folder and listens, or says in one line why it cannot.
    std::optional<QString> start();
    /// Its ws: or wss: address, once it has started.
    QUrl url() const;
    int rooms() const { return static_cast<int>(rooms_.size()); }

    /// Calls any flag that has fallen and closes the rooms that have expired. Timers do both.
    void poll();

signals:
    /// A line for the log, with no secret and nothing that a guest wrote.
    void happened(const QString& line);

private:
    void restoreRooms();
    void keep(const QString& name, std::unique_ptr<Room> room);
    void receive(Connection* connection, const Hello& hello);
    std::optional<Fault> create(const QString& name, const Hello& hello);
    QString journalPath(const QString& name) const;

    ServerOptions options_;
    QLockFile lock_;
    /// Several threads, so that one room's write seldom waits for another's.
    DiskThreads disk_{8};
    Listener listener_;
    std::map<QString, std::unique_ptr<Room>> rooms_;
    qint64 cells_ = 0;
    QTimer sweep_;
};

/// What a server needs to speak TLS, from two PEM files, or one line on what is wrong with them.
std::variant<QSslConfiguration, QString> readCertificate(const QString& chainPath,
                                                         const QString& keyPath);

} // namespace inarow::net

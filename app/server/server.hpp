#pragma once

#include "app/server/listener.hpp"
#include "app/server/room.hpp"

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
    Access access{};
    TimeSource now = steadyTime;
};

/// Hosts rooms. It is the same in the window and in `inarow-cli serve`.
/// A room that everyone has left soon leaves memory, and waits on the disk for someone to return.
class Server : public QObject {
    Q_OBJECT

public:
    explicit Server(ServerOptions options);
    ~Server() override;

    /// Lists the rooms in the folder and listens, or says in one line why it cannot.
    std::optional<QString> start();
    /// Its ws: or wss: address, once it has started.
    QUrl url() const;
    int rooms() const { return index_.size(); }

    /// Calls any flag that has fallen, unloads the idle rooms and deletes those that have expired.
    /// Timers do all three.
    void poll();

signals:
    /// A line for the log, with no secret and nothing that a client wrote.
    void logged(const QString& line);

private:
    struct JoinRequest {
        QPointer<Connection> connection;
        Hello hello;
        /// From Access::addressKeyOf().
        QString addressKey;
    };
    struct Loaded {
        std::unique_ptr<Room> room;
        /// The address that made it or came back to it first, whose limits it counts against.
        QString addressKey;
    };

    void receive(const JoinRequest& request);
    void refuse(const JoinRequest& request, const Error& error);
    void create(const QString& name, const JoinRequest& request);
    void fetch(const QString& name, const JoinRequest& request);
    void onFetched(const QString& name, const JoinRequest& request,
                   std::variant<StoredRoom, LoadError> read);
    void leaveOut(const QString& name, const LoadError& why);
    void receiveWaiting(const QString& name);

    void admit(Loaded& loaded, const JoinRequest& request);
    /// Whether an idle room, in memory or not, may come back into use. If not, it refuses.
    bool mayReturn(const RoomHeader& header, const JoinRequest& request);
    /// Whether one more room of that size may be in use.
    std::optional<Error> checkLimits(qint64 cells, const QString& addressKey) const;
    void load(const QString& name, StoredRoom stored, const JoinRequest& request);
    /// Unloads the idle rooms. One with chat, which only memory holds, first waits for so long.
    void unloadIdle(Milliseconds chatKept);
    void tick();
    void expire(const QString& name);

    ServerOptions options_;
    QLockFile lock_;
    RoomIndex index_;
    /// Several threads, so that one room's write seldom waits for another's.
    DiskThreads disk_{8};
    /// One more for expiry, which no move should wait for.
    DiskThreads sweeper_{1};
    Listener listener_;
    std::map<QString, Loaded> rooms_;
    /// The rooms whose journals are being read, and who has come for them meanwhile.
    std::map<QString, std::vector<JoinRequest>> reading_;
    QTimer tick_;
    QTimer sweep_;
};

/// What a server needs to speak TLS, from two PEM files, or one line on what is wrong with them.
std::variant<QSslConfiguration, QString> readCertificate(const QString& chainPath,
                                                         const QString& keyPath);

} // namespace inarow::net

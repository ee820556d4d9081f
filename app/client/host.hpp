#pragma once

#include "app/server/server.hpp"

#include <QThread>

namespace inarow::net {

/// A Server on a thread of its own, so that a window and its clients never wait for each other.
class Host : public QThread {
    Q_OBJECT

public:
    explicit Host(ServerOptions options) : options_(std::move(options)) {}
    /// Waits for the thread. To avoid that, quit() and keep the object until finished().
    ~Host() override;

signals:
    /// One of these follows start().
    void listening(const QUrl& url);
    void failed(const QString& reason);

protected:
    void run() override;

private:
    ServerOptions options_;
};

struct Endpoint {
    QHostAddress address{};
    quint16 port = 0;

    friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

/// Where to listen, best first. A room that had a port may move, since another program may have
/// taken it or the network may have changed. A room for this computer only stays so.
std::vector<Endpoint> endpointsFor(const Endpoint& wanted,
                                   const std::optional<QHostAddress>& network);

/// This computer's address on its local network, if it is on one.
std::optional<QHostAddress> localNetworkAddress();

} // namespace inarow::net

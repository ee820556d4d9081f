#pragma once

#include "app/net/connection.hpp"
#include "app/net/messages.hpp"
#include "app/server/access.hpp"

#include <QDeadlineTimer>
#include <QSslConfiguration>
#include <QTcpServer>

#include <deque>
#include <map>

class QWebSocketServer;

namespace inarow::net {

/// Takes connections as far as their Hello, and turns away those that are too many or too slow.
/// Qt's own server can neither count nor time a connection until it has become a WebSocket.
class Listener : public QTcpServer {
    Q_OBJECT

public:
    Listener(const Limits& limits, std::optional<QSslConfiguration> tls, Access access);
    ~Listener() override;

    /// Stops listening, and tells everyone who is connected.
    void stop();

signals:
    /// Whoever does not close the connection must serve it. It stays a child of this object.
    /// The key is from Access::addressKeyOf().
    void helloReceived(inarow::net::Connection* connection, const inarow::net::Hello& hello,
                       const QString& addressKey);
    void refused(inarow::net::ErrorCode code);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    /// Someone who has connected, and not yet said Hello.
    struct Handshake {
        QDeadlineTimer deadline;
        QPointer<QTcpSocket> transport;
        QPointer<Connection> connection{};
    };

    void upgrade();
    void receive(Connection* connection, const QByteArray& message, const QString& addressKey);
    void refuseOldest(ErrorCode code);
    void refuseLate();

    Limits limits_;
    std::optional<QSslConfiguration> tls_;
    Access access_;
    QWebSocketServer* webSockets_;
    /// The oldest is first.
    std::deque<Handshake> handshakes_;
    QTimer nextDeadline_;
    int connections_ = 0;
    std::map<QString, int> connectionsOf_;
};

} // namespace inarow::net

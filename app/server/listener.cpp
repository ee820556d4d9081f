#include "app/server/listener.hpp"

#include <QSslSocket>
#include <QWebSocket>
#include <QWebSocketCorsAuthenticator>
#include <QWebSocketServer>

namespace inarow::net {

Listener::Listener(const Limits& limits, std::optional<QSslConfiguration> tls, Access access)
    : limits_(limits), tls_(std::move(tls)), access_(std::move(access)),
      webSockets_(new QWebSocketServer("inarow", QWebSocketServer::NonSecureMode, this)) {
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(1024); // After a restart everyone comes back at once.
    nextDeadline_.setSingleShot(true);
    connect(&nextDeadline_, &QTimer::timeout, this, &Listener::turnAwayLate);
    connect(webSockets_, &QWebSocketServer::newConnection, this, &Listener::upgrade);
    connect(webSockets_, &QWebSocketServer::originAuthenticationRequired, this,
            [this](QWebSocketCorsAuthenticator* page) {
                page->setAllowed(access_.allows(page->origin()));
                if (!page->allowed())
                    emit turnedAway(ErrorCode::BadOrigin);
            });
    // Qt stops accepting when the process runs out of files, and would never start again.
    connect(this, &QTcpServer::acceptError, this, [this] {
        emit turnedAway(ErrorCode::ServerFull);
        QTimer::singleShot(std::chrono::seconds(1), this, &QTcpServer::resumeAccepting);
    });
}

// The connections go first, since each takes itself off the counts.
Listener::~Listener() {
    qDeleteAll(findChildren<Connection*>(Qt::FindDirectChildrenOnly));
}

void Listener::stop() {
    close();
    for (Connection* const connection : findChildren<Connection*>(Qt::FindDirectChildrenOnly))
        connection->close({ErrorCode::Stopping});
}

void Listener::incomingConnection(qintptr descriptor) {
    QTcpSocket* const transport = tls_ ? new QSslSocket(this) : new QTcpSocket(this);
    if (!transport->setSocketDescriptor(descriptor)) {
        delete transport;
        return;
    }
    transport->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    transport->setReadBufferSize(4 * maxRequestBytes);
    if (auto* const secure = qobject_cast<QSslSocket*>(transport)) {
        secure->setSslConfiguration(*tls_);
        connect(secure, &QSslSocket::errorOccurred, this, [this](QSslSocket::SocketError error) {
            if (error == QSslSocket::SslInternalError ||
                error == QSslSocket::SslInvalidUserDataError)
                emit turnedAway(ErrorCode::BadCertificate); // Such as a key that is another's.
        });
        secure->startServerEncryption();
    }

    if (std::ssize(callers_) >= limits_.handshakes)
        turnAwayOldest(ErrorCode::ServerFull);
    callers_.push_back({QDeadlineTimer(limits_.handshakeTime), transport});
    turnAwayLate();
    webSockets_->handleConnection(transport);
}

void Listener::upgrade() {
    while (QWebSocket* const socket = webSockets_->nextPendingConnection()) {
        const auto caller = std::ranges::find_if(callers_, [socket](const Caller& each) {
            return each.transport && !each.connection &&
                   each.transport->peerPort() == socket->peerPort() &&
                   each.transport->peerAddress() == socket->peerAddress() &&
                   each.transport->localAddress() == socket->localAddress();
        });
        if (caller == callers_.end()) {
            socket->deleteLater();
            continue;
        }
        const QString client =
            access_.clientAt(socket->peerAddress(), socket->request().rawHeader("X-Forwarded-For"));
        auto* const connection = new Connection(socket, caller->transport, limits_, this);
        caller->connection = connection;
        connect(
            connection, &Connection::received, this,
            [this, connection, client](const QByteArray& message) {
                hear(connection, message, client);
            },
            Qt::SingleShotConnection);
    }
}

void Listener::hear(Connection* connection, const QByteArray& message, const QString& client) {
    std::erase_if(callers_,
                  [connection](const Caller& each) { return each.connection == connection; });
    const ClientMessage call = readClientMessage(message);
    const bool hasSpace = connections_ < limits_.connections &&
                          (!connectionsOf_.contains(client) ||
                           connectionsOf_.at(client) < limits_.connectionsPerAddress());
    if (const auto* const hello = std::get_if<Hello>(&call); hello != nullptr && hasSpace) {
        ++connections_;
        ++connectionsOf_[client];
        connect(connection, &QObject::destroyed, this, [this, client] {
            --connections_;
            if (--connectionsOf_.at(client) == 0)
                connectionsOf_.erase(client);
        });
        emit greeted(connection, *hello, client);
        return;
    }

    Error error{ErrorCode::BadMessage, R"(the first must be "create" or "join")"};
    if (std::holds_alternative<Hello>(call))
        error = {ErrorCode::ServerFull};
    if (const auto* const unreadable = std::get_if<Error>(&call))
        error = *unreadable;
    connection->close(error);
    emit turnedAway(error.fault);
}

void Listener::turnAwayOldest(ErrorCode fault) {
    const Caller caller = callers_.front();
    callers_.pop_front();
    if (!caller.transport)
        return; // It has already gone.
    if (caller.connection)
        caller.connection->close({fault});
    else
        caller.transport->deleteLater();
    emit turnedAway(fault);
}

void Listener::turnAwayLate() {
    while (!callers_.empty() && callers_.front().deadline.hasExpired())
        turnAwayOldest(ErrorCode::TooSlow);
    if (!callers_.empty())
        nextDeadline_.start(static_cast<int>(callers_.front().deadline.remainingTime()));
}

} // namespace inarow::net

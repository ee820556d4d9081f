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
    connect(&nextDeadline_, &QTimer::timeout, this, &Listener::refuseLate);
    connect(webSockets_, &QWebSocketServer::newConnection, this, &Listener::upgrade);
    connect(webSockets_, &QWebSocketServer::originAuthenticationRequired, this,
            [this](QWebSocketCorsAuthenticator* page) {
                page->setAllowed(access_.allows(page->origin()));
                if (!page->allowed())
                    emit refused(ErrorCode::BadOrigin);
            });
    // Qt stops accepting when the process runs out of files, and would never start again.
    connect(this, &QTcpServer::acceptError, this, [this] {
        emit refused(ErrorCode::ServerFull);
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
    transport->setReadBufferSize(4 * maxClientMessageBytes);
    if (auto* const secure = qobject_cast<QSslSocket*>(transport)) {
        secure->setSslConfiguration(*tls_);
        connect(secure, &QSslSocket::errorOccurred, this, [this](QSslSocket::SocketError error) {
            if (error == QSslSocket::SslInternalError ||
                error == QSslSocket::SslInvalidUserDataError)
                emit refused(ErrorCode::BadCertificate); // Such as a key that is another's.
        });
        secure->startServerEncryption();
    }

    if (std::ssize(handshakes_) >= limits_.handshakes)
        refuseOldest(ErrorCode::ServerFull);
    handshakes_.push_back({QDeadlineTimer(limits_.handshakeTime), transport});
    refuseLate();
    webSockets_->handleConnection(transport);
}

void Listener::upgrade() {
    while (QWebSocket* const socket = webSockets_->nextPendingConnection()) {
        const auto handshake = std::ranges::find_if(handshakes_, [socket](const Handshake& each) {
            return each.transport && !each.connection &&
                   each.transport->peerPort() == socket->peerPort() &&
                   each.transport->peerAddress() == socket->peerAddress() &&
                   each.transport->localAddress() == socket->localAddress();
        });
        if (handshake == handshakes_.end()) {
            socket->deleteLater();
            continue;
        }
        const QString addressKey = access_.addressKeyOf(
            socket->peerAddress(), socket->request().rawHeader("X-Forwarded-For"));
        auto* const connection = new Connection(socket, handshake->transport, limits_, this);
        handshake->connection = connection;
        connect(
            connection, &Connection::received, this,
            [this, connection, addressKey](const QByteArray& message) {
                receive(connection, message, addressKey);
            },
            Qt::SingleShotConnection);
    }
}

void Listener::receive(Connection* connection, const QByteArray& message,
                       const QString& addressKey) {
    std::erase_if(handshakes_,
                  [connection](const Handshake& each) { return each.connection == connection; });
    const ClientMessage parsed = readClientMessage(message);
    const bool hasSpace = connections_ < limits_.connections &&
                          (!connectionsOf_.contains(addressKey) ||
                           connectionsOf_.at(addressKey) < limits_.connectionsPerAddress());
    if (const auto* const hello = std::get_if<Hello>(&parsed); hello != nullptr && hasSpace) {
        ++connections_;
        ++connectionsOf_[addressKey];
        connect(connection, &QObject::destroyed, this, [this, addressKey] {
            --connections_;
            if (--connectionsOf_.at(addressKey) == 0)
                connectionsOf_.erase(addressKey);
        });
        emit helloReceived(connection, *hello, addressKey);
        return;
    }

    Error error{ErrorCode::BadMessage, R"(the first must be "create" or "join")"};
    if (std::holds_alternative<Hello>(parsed))
        error = {ErrorCode::ServerFull};
    if (const auto* const unreadable = std::get_if<Error>(&parsed))
        error = *unreadable;
    connection->close(error);
    emit refused(error.code);
}

void Listener::refuseOldest(ErrorCode code) {
    const Handshake handshake = handshakes_.front();
    handshakes_.pop_front();
    if (!handshake.transport)
        return; // It has already gone.
    if (handshake.connection)
        handshake.connection->close({code});
    else
        handshake.transport->deleteLater();
    emit refused(code);
}

void Listener::refuseLate() {
    while (!handshakes_.empty() && handshakes_.front().deadline.hasExpired())
        refuseOldest(ErrorCode::TooSlow);
    if (!handshakes_.empty())
        nextDeadline_.start(static_cast<int>(handshakes_.front().deadline.remainingTime()));
}

} // namespace inarow::net

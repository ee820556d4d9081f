#include "app/net/connection.hpp"

#include "app/net/messages.hpp"

#include <QSslSocket>
#include <QWebSocket>

namespace inarow::net {

Connection::Connection(const QUrl& url, QObject* parent)
    : QObject(parent), socket_(new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this)) {
    watch(maxServerMessageBytes);
    connect(socket_, &QWebSocket::connected, this, &Connection::opened);
    connect(socket_, &QWebSocket::sslErrors, this, [this](const QList<QSslError>& errors) {
        end({ErrorCode::BadCertificate, errors.first().errorString()});
    });
    // Asking the system for a proxy can block, and a game on the local network needs none.
    socket_->setProxy(QNetworkProxy::NoProxy);
    socket_->open(url);
}

Connection::Connection(QWebSocket* socket, QTcpSocket* transport, const Limits& limits,
                       QObject* parent)
    : QObject(parent), socket_(socket), transport_(transport), limits_(limits) {
    socket->setParent(this);
    transport->setParent(socket);
    watch(maxClientMessageBytes);
    // Qt answers pings by itself, so the queue can grow without send().
    connect(transport, &QTcpSocket::readyRead, this, &Connection::checkUnsent);
    if (const auto* const secure = qobject_cast<QSslSocket*>(transport))
        connect(secure, &QSslSocket::encryptedBytesWritten, this, &Connection::drained);
}

Connection::~Connection() {
    socket_->disconnect(this);
}

void Connection::watch(int largestMessage) {
    socket_->setMaxAllowedIncomingFrameSize(largestMessage);
    socket_->setMaxAllowedIncomingMessageSize(largestMessage);
    // This also bounds the work that one connection can cause before the others get a turn.
    socket_->setReadBufferSize(2 * largestMessage);

    connect(socket_, &QWebSocket::textMessageReceived, this, [this](const QString& message) {
        silentBeats_ = 0;
        if (!ended_)
            emit received(message.toUtf8());
    });
    connect(socket_, &QWebSocket::binaryMessageReceived, this, [this] {
        close({ErrorCode::BadMessage, "it is binary, and must be text"});
    });
    connect(socket_, &QWebSocket::pong, this, [this] { silentBeats_ = 0; });
    connect(socket_, &QWebSocket::bytesWritten, this, &Connection::drained);
    connect(socket_, &QWebSocket::disconnected, this, [this] {
        const bool tooLarge = socket_->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData;
        end({tooLarge ? ErrorCode::TooLarge : ErrorCode::Lost});
        retire();
    });
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto errorOccurred = &QWebSocket::errorOccurred;
#else
    const auto errorOccurred = qOverload<QAbstractSocket::SocketError>(&QWebSocket::error);
#endif
    connect(socket_, errorOccurred, this, [this](QAbstractSocket::SocketError error) {
        if (error != QAbstractSocket::RemoteHostClosedError)
            end({ErrorCode::Lost, plainText(socket_->errorString()).left(maxChatLength)});
    });
    connect(&heartbeat_, &QTimer::timeout, this, &Connection::beat);
    heartbeat_.start(limits_.heartbeat);
}

QString Connection::room() const {
    return socket_->requestUrl().path().section('/', -1);
}

void Connection::beat() {
    if (ended_)
        retire(); // The other end has had its chance to read the last words.
    else if (++silentBeats_ > 3)
        drop({ErrorCode::Lost});
    else if (socket_->isValid())
        socket_->ping();
}

void Connection::send(const QByteArray& message) {
    if (ended_)
        return;
    socket_->sendTextMessage(QString::fromUtf8(message));
    socket_->flush(); // Waiting for the event loop would cost a look at every other socket.
    checkUnsent();
}

qint64 Connection::unsent() const {
    const auto* const secure = qobject_cast<QSslSocket*>(transport_);
    return socket_->bytesToWrite() + (secure == nullptr ? 0 : secure->encryptedBytesToWrite());
}

bool Connection::congested() const {
    return ended_ || unsent() > limits_.sendQueueBytes / 16;
}

void Connection::checkUnsent() {
    if (unsent() > limits_.sendQueueBytes)
        drop({ErrorCode::SlowReader});
}

void Connection::close(const Error& error) {
    if (ended_)
        return;
    socket_->sendTextMessage(QString::fromUtf8(write(error)));
    end(error);
    socket_->close(error.code == ErrorCode::Stopping ? QWebSocketProtocol::CloseCodeGoingAway
                                                     : QWebSocketProtocol::CloseCodePolicyViolated,
                   errorName(error.code));
}

void Connection::drop(const Error& error) {
    end(error);
    retire();
}

// Queued like closed(), so that it comes after it.
void Connection::retire() {
    QMetaObject::invokeMethod(this, &QObject::deleteLater, Qt::QueuedConnection);
}

void Connection::end(const Error& error) {
    if (!std::exchange(ended_, true))
        QMetaObject::invokeMethod(
            this, [this, error] { emit closed(error); }, Qt::QueuedConnection);
}

} // namespace inarow::net

#pragma once

#include "app/net/error_code.hpp"
#include "app/net/limits.hpp"

#include <QPointer>
#include <QTimer>

class QTcpSocket;
class QWebSocket;

namespace inarow::net {

/// One end of a WebSocket, held to the limits on size, silence and unsent data.
/// It deletes itself some time after closed().
class Connection : public QObject {
    Q_OBJECT

public:
    /// A client's end. Messages can be sent once it has opened().
    Connection(const QUrl& url, QObject* parent);
    /// A server's end. It takes over the socket, and the transport under it.
    Connection(QWebSocket* socket, QTcpSocket* transport, const Limits& limits, QObject* parent);
    ~Connection() override;

    /// The last part of the path that was asked for.
    QString room() const;
    bool isOpen() const { return !ended_; }

    void send(const QByteArray& message);
    /// Whether so much is waiting to go out that whatever can wait should.
    bool congested() const;
    /// Tells the other end why, and hangs up.
    void close(const Error& error);
    /// Hangs up without a word.
    void drop(const Error& error);

signals:
    void opened();
    void received(const QByteArray& message);
    void drained();
    /// It comes once, and never from inside a call to this object.
    void closed(const inarow::net::Error& error);

private:
    void watch(int largestMessage);
    void beat();
    qint64 unsent() const;
    void checkUnsent();
    void retire();
    void end(const Error& error);

    QWebSocket* socket_;
    QPointer<QTcpSocket> transport_;
    Limits limits_;
    QTimer heartbeat_;
    int silentBeats_ = 0;
    bool ended_ = false;
};

} // namespace inarow::net

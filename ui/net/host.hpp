#pragma once

#include "server.hpp"

#include <QThread>

namespace inarow::net {

/// A Server on a thread of its own, so that a window and its guests never wait for each other.
class Host : public QThread {
    Q_OBJECT

public:
    explicit Host(ServerOptions options) : options_(std::move(options)) {}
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

/// This computer's address on its local network, if it is on one.
std::optional<QHostAddress> localNetworkAddress();

} // namespace inarow::net

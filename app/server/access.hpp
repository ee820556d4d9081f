#pragma once

#include <QHostAddress>
#include <QStringList>

#include <optional>

namespace inarow::net {

/// Whom a server believes.
struct Access {
    /// The web pages that may connect, each as originNamed() gives it.
    QStringList origins{};
    /// The reverse proxies, whose X-Forwarded-For names the client.
    QList<QHostAddress> proxies{};

    /// Only browsers send an Origin header, and no page can leave it out.
    bool allows(const QString& origin) const;
    /// What the limits by address count a connection under. One IPv6 subscriber has a whole
    /// prefix, so all of that has one key.
    QString addressKeyOf(QHostAddress peer, const QByteArray& forwardedFor) const;
};

/// Such as "https://example.org", in the form that a browser sends, if the text is an origin.
std::optional<QString> originNamed(const QString& text);

} // namespace inarow::net

#include "app/server/access.hpp"

#include "app/net/secrets.hpp"

#include <QUrl>

#include <algorithm>

namespace inarow::net {

bool Access::allows(const QString& origin) const {
    return origin.isEmpty() || origins.contains(origin, Qt::CaseInsensitive);
}

QString Access::addressKeyOf(QHostAddress peer, const QByteArray& forwardedFor) const {
    const auto isPeer = [&peer](const QHostAddress& proxy) {
        return proxy.isEqual(peer, QHostAddress::ConvertV4MappedToIPv4);
    };
    // Each proxy adds to the end. What comes before that is the client's own word.
    QByteArrayList hops = forwardedFor.split(',');
    while (!hops.isEmpty() && std::ranges::any_of(proxies, isPeer)) {
        const QString text = QString::fromLatin1(hops.takeLast().trimmed());
        QHostAddress hop;
        // Some proxies add the port.
        if (!hop.setAddress(text) && !hop.setAddress(QUrl("//" + text).host()))
            break;
        peer = hop;
    }
    bool isIpv4 = false;
    if (const QHostAddress plain(peer.toIPv4Address(&isIpv4)); isIpv4)
        return digestOf(plain.toString());
    constexpr int prefixBytes = 56 / 8;
    Q_IPV6ADDR prefix = peer.toIPv6Address();
    std::fill(std::begin(prefix.c) + prefixBytes, std::end(prefix.c), 0);
    return digestOf(QHostAddress(prefix).toString());
}

std::optional<QString> originNamed(const QString& text) {
    QUrl url(text, QUrl::StrictMode);
    if (url.path() == "/")
        url.setPath({});
    if (url.scheme().isEmpty() || url.host().isEmpty() || !url.path().isEmpty() || url.hasQuery() ||
        url.hasFragment() || !url.userInfo().isEmpty())
        return std::nullopt;
    if (url.port() == (url.scheme() == "https" ? 443 : 80))
        url.setPort(-1);
    return url.toString(QUrl::FullyEncoded);
}

} // namespace inarow::net

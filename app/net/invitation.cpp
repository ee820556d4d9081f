#include "app/net/invitation.hpp"

#include <QRegularExpression>

namespace inarow::net {

QString Invitation::link() const {
    QUrl url = socketUrl();
    url.setScheme(server.scheme() == "wss" ? "inarows" : "inarow");
    url.setFragment(secret);
    return url.toString(QUrl::FullyEncoded);
}

QUrl Invitation::socketUrl() const {
    QUrl url = server;
    url.setPath(server.path() + '/' + room);
    return url;
}

bool Invitation::replaces(const Invitation& old) const {
    return room == old.room && secret == old.secret && server.scheme() == "ws" &&
           server.adjusted(QUrl::RemovePort) == old.server.adjusted(QUrl::RemovePort);
}

std::optional<Invitation> Invitation::fromText(const QString& text) {
    static const QRegularExpression pattern(
        R"(inarow(s?)://([^\s#]{1,300})/([0-9a-f]{16})(?:#|%23)([0-9a-f]{32})(?![0-9a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = pattern.match(text);
    if (!found.hasMatch())
        return std::nullopt;
    const std::optional<QUrl> server =
        serverAddress("ws" + found.captured(1) + "://" + found.captured(2));
    if (!server)
        return std::nullopt;
    return Invitation{*server, found.captured(3).toLower(), found.captured(4).toLower()};
}

bool Invitation::looksLikeLink(const QString& text) {
    return text.startsWith("inarow:", Qt::CaseInsensitive) ||
           text.startsWith("inarows:", Qt::CaseInsensitive);
}

std::optional<QUrl> serverAddress(const QString& text) {
    const bool bare = !text.contains("://");
    QUrl url(bare ? "ws://" + text.trimmed() : text.trimmed(), QUrl::StrictMode);
    if (bare && url.port() < 0)
        url.setPort(defaultPort);
    if (url.scheme() == "http" || url.scheme() == "https")
        url.setScheme(url.scheme().replace("http", "ws"));
    const bool plain = url.userInfo().isEmpty() && !url.hasQuery() && !url.hasFragment();
    if (!url.isValid() || url.host().isEmpty() || !plain ||
        (url.scheme() != "ws" && url.scheme() != "wss"))
        return std::nullopt;
    QString path = url.path();
    while (path.endsWith('/'))
        path.chop(1);
    url.setPath(path);
    return url;
}

} // namespace inarow::net

#pragma once

#include <QUrl>

#include <optional>

namespace inarow::net {

/// What a link says: inarow://HOST:PORT/ROOM#SECRET, or inarows:// over TLS. A path may come
/// before the room. The secret is never part of the address that is sent, so no proxy logs it.
struct Invitation {
    /// A ws: or wss: address, with no slash at its end.
    QUrl server{};
    QString room{};
    QString secret{};

    QString link() const;
    QUrl socketUrl() const;
    /// Whether this is the old link with another port. Anyone who has a link could make one with
    /// another address, so a seat's key never follows that.
    bool replaces(const Invitation& old) const;

    /// Finds the link in pasted text, whatever is around it.
    static std::optional<Invitation> fromText(const QString& text);
    /// Whether the text is meant as a link, whole or not.
    static bool looksLikeLink(const QString& text);

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

inline constexpr quint16 defaultPort = 7455;

/// Reads a server's address as people give it: HOST, HOST:PORT, or a ws, wss, http or https URL.
std::optional<QUrl> serverAddress(const QString& text);

} // namespace inarow::net

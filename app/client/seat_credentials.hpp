#pragma once

#include "app/net/invitation.hpp"

#include <memory>

class QLockFile;

namespace inarow::net {

/// What it takes to get back to one's place in a room. Each has a folder of its own, apart from
/// the games, and is locked while in use, so that two windows on one computer are two people.
/// The functions here wait for the disk.
struct SeatCredentials {
    Invitation invitation{};
    QString key{};
    QString name{};
    /// Whether the room is served by this program, from `folder`.
    bool hosted = false;
    /// Whether its holder was still in the room when the program ended.
    bool current = false;

    QString folder{};
    std::shared_ptr<QLockFile> lock{};

    /// A new key, in a new folder under the root. Folders unused for a month are thrown away.
    static SeatCredentials issue(const QString& root, const Invitation& invitation,
                                 const QString& name);
    /// The latest that is wanted, and is not in use.
    static std::optional<SeatCredentials>
    find(const QString& root, const std::function<bool(const SeatCredentials&)>& wanted);
    /// Ends `current` for each seat that is not in use, unless it is wanted.
    static void keepCurrent(const QString& root,
                            const std::function<bool(const SeatCredentials&)>& wanted);
    bool save() const;
};

} // namespace inarow::net

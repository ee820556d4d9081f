#pragma once

#include "app/net/limits.hpp"
#include "app/net/room_state.hpp"

#include <deque>

namespace inarow::net {

/// What a room has from the day it is made. It is the first line of the journal.
struct RoomHeader {
    RoomSettings settings{};
    QString playSecret{};
    QString watchSecret{};
    /// The digest of its maker's key.
    QString owner{};

    /// Whether the Hello has one of the room's secrets, or is its maker's said again.
    bool recognises(const Hello& hello) const;
    qint64 cells() const { return qint64{settings.game.spec.width} * settings.game.spec.height; }
};

/// All that a room's journal holds. It is a plain value, so any thread may replay one.
struct StoredRoom {
    explicit StoredRoom(const RoomHeader& first);

    RoomHeader header;
    RoomState roomState;
    /// By player, the digest of the key that holds the seat.
    std::array<QString, maxPlayers> holders;
    std::deque<Event> events;
    /// The length of its whole lines. A crash may have left part of another.
    qint64 bytes = 0;
};

/// Why a journal gave no room.
struct LoadError {
    enum class Cause : std::uint8_t {
        WrongSecret, ///< The Hello is not for this room.
        Busy,        ///< The system refused, and may not next time.
        Gone,        ///< There is no room in the file, or no file.
    };

    Cause cause;
    /// For the log.
    QString detail{};
};

/// A line of the journal is a message, and then after a tab the digest of a key, if it gives seats.
QByteArray journalLine(const QByteArray& message, const QString& holder);

/// Replays a journal, unless there is a Hello that it does not recognise. It waits for the disk.
/// A damaged file is left as it is.
std::variant<StoredRoom, LoadError> readRoom(const QString& path,
                                             const std::optional<Hello>& hello);

/// How long a room is kept with nobody in it.
Milliseconds idleLimit(const RoomState& roomState, const Limits& limits);

} // namespace inarow::net

#pragma once

#include <QtGlobal>

#include <chrono>
#include <limits>

namespace inarow::net {

// These are part of the protocol.
inline constexpr int protocolVersion = 1;
inline constexpr int maxNameLength = 40;
inline constexpr int maxChatLength = 500;
inline constexpr int maxClientMessageBytes = 4 << 10;
inline constexpr int maxServerMessageBytes = 128 << 10;
inline constexpr int eventsPerPage = 500;
/// A room takes no more offers once it has this many more events than cells. Moves alone cannot
/// go on for ever, so this bounds its history and never stops a game.
inline constexpr int spareEvents = 10'000;
inline constexpr int chatLinesKept = 50;

/// What one server allows.
struct Limits {
    int connections = 4000;
    /// Connections that have not yet asked for a room. The oldest makes way for a new one.
    int handshakes = 500;
    std::chrono::milliseconds handshakeTime = std::chrono::seconds(10);
    /// For each connection. Twice as many may come in one burst.
    int messagesPerSecond = 20;
    qint64 sendQueueBytes = 512 << 10;
    /// The time between pings. A connection that answers none of three is dropped.
    std::chrono::milliseconds heartbeat = std::chrono::seconds(10);

    /// These count only the rooms that someone is in.
    int rooms = 1000;
    qint64 cells = 4'000'000;
    int roomsPerAddress = 25;
    qint64 cellsPerAddress = 2'000'000;
    /// Idle rooms too.
    int storedRooms = std::numeric_limits<int>::max();
    int watchersPerRoom = 200;
    /// How long a room is kept with nobody in it.
    std::chrono::hours idleTime{7 * 24};
    std::chrono::hours idleTimeBeforeGame{1};
    std::chrono::hours idleTimeAfterGame{24};

    qint64 newRoomsPerAddressAndHour() const { return qint64{4} * roomsPerAddress; }
    qint64 connectionsPerAddress() const { return qint64{10} * roomsPerAddress; }
};

} // namespace inarow::net

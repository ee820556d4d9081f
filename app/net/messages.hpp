#pragma once

#include "app/model/referee.hpp"
#include "app/model/settings.hpp"
#include "app/net/error_code.hpp"

#include <QList>

#include <bit>
#include <bitset>
#include <variant>

/// The messages of docs/protocol.md. A "player" is a number from 0 that stays with a person for as
/// long as the room lasts, while seats move round at each rematch.
namespace inarow::net {

using Players = std::bitset<maxPlayers>;

inline int firstOf(Players players) {
    return std::countr_zero(players.to_ulong());
}

/// What a room is made for.
struct RoomSettings {
    GameChoices game{};
    /// Those left for whoever joins. The others are played by whoever made the room.
    Players remote{};
    /// Whether players may have hints and analysis during the game.
    bool advice = false;

    friend bool operator==(const RoomSettings&, const RoomSettings&) = default;
};

/// The first message of a connection. It makes the room if it has settings, and else joins it.
struct Hello {
    /// The client's own secret, which holds its seats from then on.
    QString key{};
    QString name{};
    /// From the link.
    QString secret{};
    std::optional<RoomSettings> settings{};
    /// How many events the client already has.
    int after = 0;

    friend bool operator==(const Hello&, const Hello&) = default;
};

/// Something that a player asks for, and once the room has stored it, a line of its history.
struct Event {
    enum class Kind : std::uint8_t { Sit, Move, Offer, Accept, Decline };

    Kind kind = Kind::Move;
    int player = 0;
    /// The number of the move that comes next. A room never uses one twice.
    int number = 0;
    /// A departure is the player's own, whatever seat it names here.
    Move move{};
    Offer::Kind what = Offer::Kind::Draw;
    Milliseconds spent{};
    QString name{};

    friend bool operator==(const Event&, const Event&) = default;
};

struct Chat {
    /// The room fills in these two.
    QString name{};
    bool watching = false;
    QString text{};

    friend bool operator==(const Chat&, const Chat&) = default;
};

struct Welcome {
    RoomSettings settings{};
    /// Those whom this client plays.
    Players players{};
    /// Empty for someone who came to watch.
    QString playSecret{};
    QString watchSecret{};

    friend bool operator==(const Welcome&, const Welcome&) = default;
};

/// A stretch of the room's history.
struct Page {
    int from = 0;
    QList<Event> events{};
    /// The length of the whole history.
    int total = 0;
    /// How long the player on move has been thinking, at its end.
    Milliseconds thinking{};

    friend bool operator==(const Page&, const Page&) = default;
};

struct Attendance {
    Players present{};
    int watchers = 0;

    friend bool operator==(const Attendance&, const Attendance&) = default;
};

/// From a client to a room. One that cannot be read is the Error to answer it with.
using ClientMessage = std::variant<Error, Hello, Event, Chat>;
/// From a room to a client. One of a later version's types is a std::monostate.
using ServerMessage = std::variant<Error, Welcome, Page, Attendance, Chat, std::monostate>;

/// These take any bytes. All text in what they return has been through plainText().
ClientMessage readClientMessage(const QByteArray& bytes);
ServerMessage readServerMessage(const QByteArray& bytes);

/// Each is one line of JSON.
QByteArray write(const Hello& hello);
QByteArray write(const Event& event);
QByteArray write(const Chat& chat);
QByteArray write(const Welcome& welcome);
QByteArray write(const Page& page);
QByteArray write(const Attendance& attendance);
QByteArray write(const Error& error);

/// One line, with nothing in it that could steer a terminal or reorder the text around it.
QString plainText(const QString& text);

} // namespace inarow::net

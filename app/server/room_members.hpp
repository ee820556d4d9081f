#pragma once

#include "app/model/game_clock.hpp"
#include "app/net/connection.hpp"
#include "app/net/room_state.hpp"

#include <deque>
#include <map>

namespace inarow::net {

/// Those who are in a room now. It keeps them up to date, carries their chat, and passes on what
/// they ask. It decides nothing about the game.
class RoomMembers : public QObject {
    Q_OBJECT

public:
    RoomMembers(const RoomState& roomState, const GameClock& clock, const Limits& limits,
                TimeSource now, std::deque<Event> history);

    /// Lets the client in, in place of any earlier connection of theirs, and tells them all that
    /// they have missed. With no players they watch.
    void admit(Connection* connection, const Hello& hello, const Welcome& welcome);
    /// Whether the client could come in to watch.
    bool hasSpaceFor(const Hello& hello) const;
    /// Call it for each event that the room state takes.
    void broadcast(const Event& event);

    bool empty() const { return members_.empty(); }
    bool hasChatted() const { return !chat_.isEmpty(); }

signals:
    /// It is for one of the sender's own players.
    void asked(inarow::net::Connection* from, const inarow::net::Event& event);
    void someoneLeft();
    /// As in Room.
    void logged(const QString& line);

private:
    struct Member {
        /// The digest of the client's key.
        QString holder;
        QString name;
        Players players;
        /// How many events it has been sent.
        int sent = 0;
        /// How many more messages it could send at once, when it last sent one.
        double allowance = 0;
        Milliseconds heardAt{};
    };

    void leave(Connection* connection, ErrorCode why);
    Attendance attendance() const;

    void receive(Connection* connection, const QByteArray& message);
    bool withinRate(Member& member) const;
    void chat(const Member& member, const QString& text);

    void sendToAll(const QByteArray& message);
    void catchUp(Connection* connection);
    void sendPage(Connection* connection);

    const RoomState& roomState_;
    const GameClock& clock_;
    Limits limits_;
    TimeSource now_;
    std::map<Connection*, Member> members_;
    std::deque<Event> events_;
    QByteArrayList chat_;
};

} // namespace inarow::net

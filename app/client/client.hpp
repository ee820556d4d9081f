#pragma once

#include "app/net/connection.hpp"
#include "app/net/invitation.hpp"
#include "app/net/room_state.hpp"

namespace inarow::net {

/// A player's or a spectator's side of a room. It checks all that the room says, and whenever the
/// connection is lost it comes back and catches up.
class Client : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Connecting, InRoom, Failed };

    /// With settings it makes the room, and the invitation needs no secret. The wait before another
    /// try doubles each time, up to 32 times the first.
    Client(Invitation invitation, QString key, const QString& name,
           std::optional<RoomSettings> settings = {}, Milliseconds firstWait = Milliseconds(250));

    State state() const { return state_; }
    /// Why it is not in the room, once a try has failed.
    const std::optional<Error>& lastError() const { return lastError_; }
    const Invitation& invitation() const { return invitation_; }

    /// Null until the room has first answered. The four after it mean nothing until then.
    const RoomState* roomState() const { return roomState_ ? &*roomState_ : nullptr; }
    Players players() const { return welcome_.players; }
    const Attendance& attendance() const { return attendance_; }
    /// The first is empty for someone who came to watch.
    QString playLink() const;
    QString watchLink() const;

    /// Whether the room has yet to answer what was last asked.
    bool waiting() const { return asked_.has_value(); }
    /// Gives the event the next number and sends it, again after a lost connection if need be.
    void ask(Event event);
    void say(const QString& text);
    /// Drops the connection as a fault in the network would.
    void reconnect();

signals:
    /// Something that the accessors report has changed.
    void changed();
    /// The room has answered, and will now say again what it keeps of the chat.
    void welcomed();
    void chatted(const inarow::net::Chat& chat);
    void refused(const inarow::net::Error& error);

    /// Each event gives advanced() once it is in the room state, and a move gives played() first.
    void played(const inarow::Ply& ply);
    void advanced(const inarow::net::Event& event);
    /// The room state is up to date, and this is what the room's clock said.
    void caughtUp(inarow::Milliseconds thinking);

private:
    void connectToRoom();
    void hangUp(const Error& error);
    void receive(const QByteArray& message);
    void take(const Error& error);
    void take(const Welcome& welcome);
    void take(const Page& page);
    void take(const Attendance& attendance);
    void take(const Chat& chat) { emit chatted(chat); }
    void take(std::monostate /*unknown*/) {}
    bool isForged(const Event& event) const;
    void enter(const Event& event);
    bool resigning() const;
    void renumberResignation();

    Invitation invitation_;
    Hello hello_;
    Milliseconds firstWait_;
    QPointer<Connection> connection_;
    QTimer retry_;
    int failures_ = 0;
    State state_ = State::Connecting;
    bool caughtUpOnce_ = false;
    std::optional<Error> lastError_;
    Welcome welcome_;
    std::optional<RoomState> roomState_;
    Attendance attendance_;
    std::optional<Event> asked_;
    /// All that it has asked under the present number.
    std::vector<Event> said_;
};

} // namespace inarow::net

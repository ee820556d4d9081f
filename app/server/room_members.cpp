#include "app/server/room_members.hpp"

#include "app/model/phrases.hpp"
#include "app/net/secrets.hpp"

namespace inarow::net {
namespace {

QString whoPlays(Players players) {
    return players.any() ? QStringLiteral("player %1").arg(firstOf(players))
                         : QStringLiteral("a spectator");
}

} // namespace

RoomMembers::RoomMembers(const RoomState& roomState, const GameClock& clock, const Limits& limits,
                         TimeSource now, std::deque<Event> history)
    : roomState_(roomState), clock_(clock), limits_(limits), now_(std::move(now)),
      events_(std::move(history)) {}

bool RoomMembers::hasSpaceFor(const Hello& hello) const {
    const QString holder = digestOf(hello.key);
    const auto otherWatcher = [&holder](const auto& entry) {
        return entry.first->isOpen() && entry.second.players.none() &&
               entry.second.holder != holder;
    };
    return std::ranges::count_if(members_, otherWatcher) < limits_.watchersPerRoom;
}

void RoomMembers::admit(Connection* connection, const Hello& hello, const Welcome& welcome) {
    const QString holder = digestOf(hello.key);
    const Players players = welcome.players;
    for (const auto& [other, member] : members_) {
        if (member.holder == holder && member.players == players)
            other->close({ErrorCode::Replaced});
    }
    members_[connection] = {.holder = holder,
                            .name = hello.name,
                            .players = players,
                            .sent = hello.after,
                            .allowance = 2.0 * limits_.messagesPerSecond,
                            .heardAt = now_()};
    connect(connection, &Connection::received, this,
            [this, connection](const QByteArray& message) { receive(connection, message); });
    connect(
        connection, &Connection::drained, this, [this, connection] { catchUp(connection); },
        Qt::QueuedConnection);
    connect(connection, &Connection::closed, this,
            [this, connection](const Error& error) { leave(connection, error.code); });
    emit logged(whoPlays(players) + " came");

    connection->send(write(welcome));
    for (const QByteArray& line : std::as_const(chat_))
        connection->send(line);
    sendToAll(write(attendance()));
    sendPage(connection);
}

void RoomMembers::leave(Connection* connection, ErrorCode why) {
    const auto gone = members_.extract(connection);
    connection->disconnect(this);
    emit someoneLeft();
    emit logged(whoPlays(gone.mapped().players) + " left: " + errorName(why));
    sendToAll(write(attendance()));
}

Attendance RoomMembers::attendance() const {
    Attendance attendance;
    for (const auto& [connection, member] : members_) {
        if (connection->isOpen()) {
            attendance.present |= member.players;
            attendance.watchers += int{member.players.none()};
        }
    }
    return attendance;
}

void RoomMembers::broadcast(const Event& event) {
    events_.push_back(event);
    for (const auto& [connection, member] : members_)
        catchUp(connection);
}

void RoomMembers::receive(Connection* connection, const QByteArray& message) {
    Member& member = members_.at(connection);
    if (!withinRate(member)) {
        connection->close({ErrorCode::TooFast});
        return;
    }
    const ClientMessage parsed = readClientMessage(message);
    if (const auto* const event = std::get_if<Event>(&parsed)) {
        if (member.players[event->player])
            emit asked(connection, *event);
        else
            connection->send(write(Error{ErrorCode::NotYourSeat}));
    } else if (const auto* const said = std::get_if<Chat>(&parsed)) {
        chat(member, said->text);
    } else if (const auto* const error = std::get_if<Error>(&parsed); error == nullptr) {
        connection->close({ErrorCode::BadMessage, "this connection is already in a room"});
    } else if (endsConnection(error->code)) {
        connection->close(*error);
    } else {
        connection->send(write(*error));
    }
}

bool RoomMembers::withinRate(Member& member) const {
    const Milliseconds now = now_();
    const std::chrono::duration<double> quiet = now - std::exchange(member.heardAt, now);
    const double rate = limits_.messagesPerSecond;
    member.allowance = std::min(2 * rate, member.allowance + rate * quiet.count()) - 1;
    return member.allowance >= 0;
}

void RoomMembers::chat(const Member& member, const QString& text) {
    if (text.isEmpty())
        return;
    QString name = member.name;
    if ((member.players & roomState_.settings().remote).any()) { // The seat has the name.
        const Seat seat = roomState_.seatOf(firstOf(member.players));
        name = Phrases::storedName(roomState_.game().record(), seat);
    }
    if (chat_.size() == chatLinesKept)
        chat_.removeFirst();
    chat_.append(write(Chat{name, member.players.none(), text}));
    sendToAll(chat_.last());
}

void RoomMembers::sendToAll(const QByteArray& message) {
    for (const auto& [connection, member] : members_)
        connection->send(message);
}

// A page at a time, and the next when that has gone: a slow reader only falls behind, and a long
// history holds up nobody.
void RoomMembers::catchUp(Connection* connection) {
    const auto member = members_.find(connection);
    if (member != members_.end() && member->second.sent < roomState_.size() &&
        !connection->congested())
        sendPage(connection);
}

void RoomMembers::sendPage(Connection* connection) {
    int& sent = members_.at(connection).sent;
    const int from = std::exchange(sent, std::min(roomState_.size(), sent + eventsPerPage));
    connection->send(write(Page{from,
                                {events_.begin() + from, events_.begin() + sent},
                                roomState_.size(),
                                clock_.thinking()}));
}

} // namespace inarow::net

#pragma once

#include "app/server/journal.hpp"
#include "app/server/room_file.hpp"
#include "app/server/room_index.hpp"
#include "app/server/room_members.hpp"

namespace inarow::net {

/// The referee of one game and its rematches. An event is judged, then stored, and only then
/// applied and told, so nobody ever hears of something that a crash could undo.
class Room : public QObject {
    Q_OBJECT

public:
    Room(StoredRoom stored, const Turn& turn, Journal journal, const Limits& limits,
         TimeSource now);

    const RoomHeader& header() const { return header_; }
    const RoomState& roomState() const { return roomState_; }
    Turn turn() const;
    /// The header must recognise the Hello.
    void admit(Connection* connection, const Hello& hello);

    /// Whether nobody is in it, and all that it has done is on the disk.
    bool idle() const { return members_.empty() && !storing_; }
    bool stored() const { return !journal_.empty(); }
    bool hasChatted() const { return members_.hasChatted(); }
    Milliseconds emptySince() const { return emptySince_; }
    /// Looks at the clock now. Its own timer does this too.
    void poll() { clock_.poll(); }

signals:
    /// A line for the log, with no secret and nothing that a client wrote.
    void logged(const QString& line);
    /// In a game with a clock, turn() has changed. The seat on move has so much time left.
    void turnChanged(inarow::Milliseconds remaining);

private:
    using Task = std::function<void()>;

    /// Tasks run one after another, and never while a line is on its way to the disk.
    void enqueue(Task task);
    void runTasks();
    void store(const QByteArray& line, std::function<void(std::optional<Error>)> done);

    void seat(const QPointer<Connection>& connection, const Hello& hello);
    void welcome(Connection* connection, const Hello& hello);
    Players playersOf(const QString& holder) const;

    void receive(Connection* from, const Event& event);
    void consider(const QPointer<Connection>& from, Event event);
    bool outOfTime() const;
    Event timeout() const;
    void callFlag();
    void record(const QPointer<Connection>& from, const Event& event);
    void apply(const Event& event);
    void announce(const Event& event);
    void runClock();
    void reportTurn();

    RoomHeader header_;
    Journal journal_;
    TimeSource now_;
    RoomState roomState_;
    GameClock clock_;
    RoomMembers members_;
    /// By player, the digest of the key that holds the seat.
    std::array<QString, maxPlayers> holders_;
    std::deque<Task> tasks_;
    bool storing_ = false;
    Milliseconds emptySince_;
};

} // namespace inarow::net

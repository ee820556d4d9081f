#pragma once

#include "company.hpp"
#include "journal.hpp"

namespace inarow::net {

/// What a room has from the day it is made. It is the first line of the journal.
struct Charter {
    Terms terms{};
    QString playSecret{};
    QString watchSecret{};
    /// The digest of its maker's key.
    QString owner{};
};

/// The referee of one game and its rematches. An event is judged, then stored, and only then
/// applied and told, so nobody ever hears of something that a crash could undo.
class Room : public QObject {
    Q_OBJECT

public:
    Room(const Charter& charter, Journal journal, const Limits& limits, TimeSource now);
    /// Replays a journal. The other result says what is wrong with it.
    static std::variant<std::unique_ptr<Room>, QString>
    restore(Journal journal, const Limits& limits, TimeSource now);

    /// Whether the Hello has one of the room's secrets, or is its maker's said again.
    bool recognises(const Hello& hello) const;
    void admit(Connection* connection, const Hello& hello);

    qint64 cells() const;
    /// Whether it has been empty for longer than it is kept.
    bool expired() const;
    void setIdleFor(Milliseconds time) { emptySince_ = now_() - time; }
    /// Deletes the journal. The room must have expired.
    void discard() {
        if (!journal_.empty())
            journal_.remove();
    }
    /// Looks at the clock now. Its own timer does this too.
    void poll() { clock_.poll(); }

signals:
    /// A line for the log, with no secret and nothing that a guest wrote.
    void happened(const QString& line);

private:
    using Task = std::function<void()>;

    Milliseconds idleLimit() const;

    /// Tasks run one after another, and never while a line is on its way to the disk.
    void enqueue(Task task);
    void runTasks();
    void store(const QByteArray& line, std::function<void(std::optional<Error>)> done);
    bool replay(const QByteArray& line);

    void seat(const QPointer<Connection>& connection, const Hello& hello);
    void welcome(Connection* connection, const Hello& hello);
    Players playersOf(const QString& holder) const;

    void hear(Connection* from, const Event& event);
    void consider(const QPointer<Connection>& from, Event event);
    bool outOfTime() const;
    Event timeout() const;
    void callFlag();
    void record(const QPointer<Connection>& from, const Event& event);
    void apply(const Event& event);
    void announce(const Event& event);
    void runClock();

    Charter charter_;
    Journal journal_;
    Limits limits_;
    TimeSource now_;
    Ledger ledger_;
    GameClock clock_;
    Company company_;
    /// By player, the digest of the key that holds the seat.
    std::array<QString, maxPlayers> holders_;
    std::deque<Task> tasks_;
    bool storing_ = false;
    Milliseconds emptySince_;
};

} // namespace inarow::net

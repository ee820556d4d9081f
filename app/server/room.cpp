#include "app/server/room.hpp"

#include "app/net/secrets.hpp"

namespace inarow::net {
namespace {

/// More than the clients of one room have any reason to be waiting for.
constexpr std::size_t mostTasks = 1024;

} // namespace

Room::Room(StoredRoom stored, const Turn& turn, Journal journal, const Limits& limits,
           TimeSource now)
    : header_(std::move(stored.header)), journal_(std::move(journal)), now_(std::move(now)),
      roomState_(std::move(stored.roomState)), clock_(now_),
      members_(roomState_, clock_, limits, now_, std::move(stored.events)),
      holders_(std::move(stored.holders)), emptySince_(now_()) {
    clock_.reset(roomState_.game());
    if (turn.number == roomState_.number()) {
        const Milliseconds thinking =
            turn.thinking + (turn.since ? now_() - *turn.since : Milliseconds{});
        const Milliseconds allowed = clock_.remaining(roomState_.game().position().seatToMove());
        clock_.setThinking(clock_.enabled() ? std::min(thinking, allowed) : thinking);
        clock_.setRunning(turn.since.has_value());
    }
    // The flag is looked at before every task, so any task will do.
    connect(&clock_, &GameClock::flagFell, this, [this] { enqueue([] {}); });
    connect(&members_, &RoomMembers::asked, this, &Room::receive);
    connect(&members_, &RoomMembers::someoneLeft, this, [this] { emptySince_ = now_(); });
    connect(&members_, &RoomMembers::logged, this, &Room::logged);
}

Turn Room::turn() const {
    return {roomState_.number(), clock_.thinking(),
            clock_.running() ? std::optional(now_()) : std::nullopt};
}

void Room::enqueue(Task task) {
    tasks_.push_back(std::move(task));
    runTasks();
}

void Room::runTasks() {
    while (!storing_ && !tasks_.empty()) {
        callFlag();
        if (storing_)
            return;
        const Task task = std::move(tasks_.front());
        tasks_.pop_front();
        task();
    }
}

void Room::store(const QByteArray& line, std::function<void(std::optional<Error>)> done) {
    storing_ = true;
    journal_.append(line, [this, done = std::move(done)](const std::optional<QString>& reason) {
        storing_ = false;
        if (reason)
            emit logged("cannot write: " + *reason);
        done(reason ? std::optional(Error{ErrorCode::Storage, *reason}) : std::nullopt);
        runTasks();
    });
}

void Room::admit(Connection* connection, const Hello& hello) {
    enqueue([this, client = QPointer(connection), hello] { seat(client, hello); });
}

// Stores whatever the client's coming changes, and comes back here until nothing is left.
void Room::seat(const QPointer<Connection>& connection, const Hello& hello) {
    if (!connection || !connection->isOpen())
        return;
    const auto carryOn = [this, connection, hello](const std::optional<Error>& error) {
        if (!error)
            seat(connection, hello);
        else if (connection)
            connection->close(*error);
    };
    const QString holder = digestOf(hello.key);
    const bool newPlayer = sameSecret(hello.secret, header_.playSecret) &&
                           holder != header_.owner && playersOf(holder).none();

    if (journal_.empty()) {
        const Welcome first{header_.settings, {}, header_.playSecret, header_.watchSecret};
        store(journalLine(write(first), header_.owner), carryOn);
    } else if (hello.after > roomState_.size()) {
        connection->close({ErrorCode::OutOfStep});
    } else if (newPlayer && roomState_.vacant().any()) {
        const Event sit{
            .kind = Event::Kind::Sit, .player = firstOf(roomState_.vacant()), .name = hello.name};
        store(journalLine(write(sit), holder),
              [this, sit, holder, carryOn](const std::optional<Error>& error) {
                  if (!error) {
                      holders_.at(sit.player) = holder;
                      announce(sit);
                  }
                  carryOn(error);
              });
    } else {
        welcome(connection, hello);
    }
}

void Room::welcome(Connection* connection, const Hello& hello) {
    const QString holder = digestOf(hello.key);
    const bool invited = hello.settings || sameSecret(hello.secret, header_.playSecret);
    const Players players = invited ? playersOf(holder) : Players();
    if (players.none() && holder != header_.owner && !members_.hasSpaceFor(hello)) {
        connection->close({ErrorCode::RoomFull});
        emit logged("refused " + errorName(ErrorCode::RoomFull));
        return;
    }
    // After a restart the clock waits for a player, so that the outage is nobody's loss.
    if (players.any())
        runClock();
    members_.admit(
        connection, hello,
        {header_.settings, players, invited ? header_.playSecret : QString(), header_.watchSecret});
}

Players Room::playersOf(const QString& holder) const {
    Players players;
    for (int player = 0; player < maxPlayers; ++player)
        players[player] = holders_.at(player) == holder;
    return players;
}

void Room::receive(Connection* from, const Event& event) {
    if (tasks_.size() >= mostTasks)
        from->close({ErrorCode::TooFast});
    else
        enqueue([this, client = QPointer(from), event] { consider(client, event); });
}

void Room::consider(const QPointer<Connection>& from, Event event) {
    std::optional<Error> error = roomState_.check(event);
    if (!error && event.move.kind() == Move::Kind::Timeout)
        error = {ErrorCode::IllegalMove}; // Only the room's clock can say so.
    if (error) {
        if (from)
            from->send(write(*error));
        return;
    }
    if (outOfTime()) { // The flag fell, but the disk would not take it then.
        record(from, timeout());
        return;
    }
    const bool onMove =
        roomState_.seatOf(event.player) == roomState_.game().position().seatToMove();
    event.spent = event.kind == Event::Kind::Move && onMove ? clock_.thinking() : Milliseconds{};
    record(from, event);
}

bool Room::outOfTime() const {
    const Position& position = roomState_.game().position();
    return clock_.enabled() && !position.outcome().over() &&
           clock_.remaining(position.seatToMove()) == Milliseconds{};
}

Event Room::timeout() const {
    return {.player = roomState_.playerAt(roomState_.game().position().seatToMove()),
            .number = roomState_.number(),
            .move = Move::timeout(Seat::First),
            .spent = clock_.thinking()};
}

void Room::callFlag() {
    if (clock_.running() && outOfTime())
        record({}, timeout());
}

// The disk's time is nobody's. If the disk fails, the clock stays stopped until it works again.
void Room::record(const QPointer<Connection>& from, const Event& event) {
    clock_.setRunning(false);
    store(journalLine(write(event), {}), [this, from, event](const std::optional<Error>& error) {
        if (error)
            reportTurn();
        else
            announce(event);
        // A timeout takes the number of whatever was asked.
        if (from && (error || event.move.kind() == Move::Kind::Timeout))
            from->send(write(error.value_or(Error{ErrorCode::WrongNumber})));
    });
}

void Room::apply(const Event& event) {
    const int number = roomState_.number();
    roomState_.add(event);
    const Game& game = roomState_.game();
    if (event.kind == Event::Kind::Move)
        clock_.advance(game.tree().ply(game.head()), game.position().seatToMove());
    else if (roomState_.number() != number)
        clock_.reset(game);
    members_.broadcast(event);
}

void Room::announce(const Event& event) {
    apply(event);
    runClock();
    Event nameless = event;
    nameless.name.clear();
    emit logged(QString::fromUtf8(write(nameless)));
}

// The first move is free, so that nobody loses time while the players sit down.
void Room::runClock() {
    const Game& game = roomState_.game();
    clock_.setRunning(game.head() != NodeId::Root && !game.position().outcome().over());
    reportTurn();
}

void Room::reportTurn() {
    if (clock_.enabled())
        emit turnChanged(clock_.remaining(roomState_.game().position().seatToMove()));
}

} // namespace inarow::net

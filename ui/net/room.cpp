#include "room.hpp"

#include "secrets.hpp"

namespace inarow::net {
namespace {

/// More than the guests of one room have any reason to be waiting for.
constexpr std::size_t mostTasks = 1024;

// A line of the journal is a message, and then after a tab the digest of a key, if it gives seats.
QByteArray journalLine(const QByteArray& message, const QString& holder) {
    return message + '\t' + holder.toLatin1();
}

std::pair<QByteArray, QString> journalParts(const QByteArray& line) {
    const qsizetype tab = line.lastIndexOf('\t');
    return {line.left(tab), QString::fromLatin1(line.mid(tab + 1))};
}

} // namespace

Room::Room(const Charter& charter, Journal journal, const Limits& limits, TimeSource now)
    : charter_(charter), journal_(std::move(journal)), limits_(limits), now_(std::move(now)),
      ledger_(charter.terms), clock_(now_), company_(ledger_, clock_, limits, now_),
      emptySince_(now_()) {
    for (int player = 0; player < charter.terms.game.spec.players; ++player)
        holders_.at(player) = charter.terms.remote[player] ? QString() : charter.owner;
    clock_.reset(ledger_.game());
    // The flag is looked at before every task, so any task will do.
    connect(&clock_, &GameClock::flagFell, this, [this] { enqueue([] {}); });
    connect(&company_, &Company::asked, this, &Room::hear);
    connect(&company_, &Company::someoneLeft, this, [this] { emptySince_ = now_(); });
    connect(&company_, &Company::happened, this, &Room::happened);
}

std::variant<std::unique_ptr<Room>, QString> Room::restore(Journal journal, const Limits& limits,
                                                           TimeSource now) {
    const std::optional<QByteArrayList> lines = journal.read();
    if (!lines)
        return QStringLiteral("it cannot be read");
    if (lines->isEmpty()) {
        journal.remove(); // Its maker was never answered.
        return QStringLiteral("it was never finished");
    }
    const auto [message, owner] = journalParts(lines->first());
    const Notice first = readNotice(message);
    const auto* const welcome = std::get_if<Welcome>(&first);
    if (welcome == nullptr || !isSecret(welcome->playSecret) || !isSecret(owner))
        return QStringLiteral("line 1 is damaged, or from a later version");

    auto room = std::make_unique<Room>(
        Charter{welcome->terms, welcome->playSecret, welcome->watchSecret, owner},
        std::move(journal), limits, std::move(now));
    for (qsizetype index = 1; index < lines->size(); ++index) {
        if (!room->replay(lines->at(index)))
            return QStringLiteral("line %1 is damaged").arg(index + 1);
    }
    return room;
}

bool Room::replay(const QByteArray& line) {
    const auto [message, holder] = journalParts(line);
    const Call call = readCall(message);
    const auto* const event = std::get_if<Event>(&call);
    if (event == nullptr || ledger_.check(*event, Judging::Record))
        return false;
    if (event->kind == Event::Kind::Sit)
        holders_.at(event->player) = holder;
    apply(*event);
    return true;
}

qint64 Room::cells() const {
    return qint64{charter_.terms.game.spec.width} * charter_.terms.game.spec.height;
}

bool Room::expired() const {
    return company_.empty() && !storing_ &&
           (journal_.empty() || now_() - emptySince_ >= idleLimit());
}

Milliseconds Room::idleLimit() const {
    if (ledger_.number() == 1)
        return limits_.idleTimeBeforeGame;
    return ledger_.game().position().outcome().over() ? limits_.idleTimeAfterGame
                                                      : limits_.idleTime;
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
    journal_.append(line, [this, done = std::move(done)](const std::optional<QString>& complaint) {
        storing_ = false;
        if (complaint)
            emit happened("cannot write: " + *complaint);
        done(complaint ? std::optional(Error{Fault::Storage, *complaint}) : std::nullopt);
        runTasks();
    });
}

bool Room::recognises(const Hello& hello) const {
    if (hello.terms)
        return digestOf(hello.key) == charter_.owner;
    return sameSecret(hello.secret, charter_.playSecret) ||
           sameSecret(hello.secret, charter_.watchSecret);
}

void Room::admit(Connection* connection, const Hello& hello) {
    enqueue([this, guest = QPointer(connection), hello] { seat(guest, hello); });
}

// Stores whatever the guest's coming changes, and comes back here until nothing is left.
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
    const bool newPlayer = sameSecret(hello.secret, charter_.playSecret) &&
                           holder != charter_.owner && playersOf(holder).none();

    if (journal_.empty()) {
        const Welcome first{charter_.terms, {}, charter_.playSecret, charter_.watchSecret};
        store(journalLine(write(first), charter_.owner), carryOn);
    } else if (hello.after > ledger_.size()) {
        connection->close({Fault::OutOfStep});
    } else if (newPlayer && ledger_.vacant().any()) {
        const Event sit{
            .kind = Event::Kind::Sit, .player = firstOf(ledger_.vacant()), .name = hello.name};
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
    const bool invited = hello.terms || sameSecret(hello.secret, charter_.playSecret);
    const Players players = invited ? playersOf(holder) : Players();
    if (players.none() && holder != charter_.owner && !company_.hasSpaceFor(hello)) {
        connection->close({Fault::RoomFull});
        emit happened("refused " + codeOf(Fault::RoomFull));
        return;
    }
    // After a restart the clock waits for a player, so that the outage is nobody's loss.
    if (players.any())
        runClock();
    company_.admit(
        connection, hello,
        {charter_.terms, players, invited ? charter_.playSecret : QString(), charter_.watchSecret});
}

Players Room::playersOf(const QString& holder) const {
    Players players;
    for (int player = 0; player < maxPlayers; ++player)
        players[player] = holders_.at(player) == holder;
    return players;
}

void Room::hear(Connection* from, const Event& event) {
    if (tasks_.size() >= mostTasks)
        from->close({Fault::TooFast});
    else
        enqueue([this, guest = QPointer(from), event] { consider(guest, event); });
}

void Room::consider(const QPointer<Connection>& from, Event event) {
    std::optional<Error> error = ledger_.check(event);
    if (!error && event.move.kind() == Move::Kind::Timeout)
        error = {Fault::IllegalMove}; // Only the room's clock can say so.
    if (error) {
        if (from)
            from->send(write(*error));
        return;
    }
    if (outOfTime()) { // The flag fell, but the disk would not take it then.
        record(from, timeout());
        return;
    }
    const bool onMove = ledger_.seatOf(event.player) == ledger_.game().position().seatToMove();
    event.spent = event.kind == Event::Kind::Move && onMove ? clock_.thinking() : Milliseconds{};
    record(from, event);
}

bool Room::outOfTime() const {
    const Position& position = ledger_.game().position();
    return clock_.enabled() && !position.outcome().over() &&
           clock_.remaining(position.seatToMove()) == Milliseconds{};
}

Event Room::timeout() const {
    return {.player = ledger_.playerAt(ledger_.game().position().seatToMove()),
            .number = ledger_.number(),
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
        if (!error)
            announce(event);
        // A timeout takes the number of whatever was asked.
        if (from && (error || event.move.kind() == Move::Kind::Timeout))
            from->send(write(error.value_or(Error{Fault::WrongNumber})));
    });
}

void Room::apply(const Event& event) {
    const int number = ledger_.number();
    ledger_.add(event);
    const Game& game = ledger_.game();
    if (event.kind == Event::Kind::Move)
        clock_.advance(game.tree().ply(game.head()), game.position().seatToMove());
    else if (ledger_.number() != number)
        clock_.reset(game);
    company_.tell(event);
}

void Room::announce(const Event& event) {
    apply(event);
    runClock();
    Event logged = event;
    logged.name.clear();
    emit happened(QString::fromUtf8(write(logged)));
}

// The first move is free, so that nobody loses time while the players sit down.
void Room::runClock() {
    const Game& game = ledger_.game();
    clock_.setRunning(game.head() != NodeId::Root && !game.position().outcome().over());
}

} // namespace inarow::net

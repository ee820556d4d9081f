#include "app/server/server.hpp"

#include "app/net/secrets.hpp"
#include "app/platform/disk.hpp"

#include <QDir>
#include <QSslKey>

namespace inarow::net {
namespace {

struct Usage {
    int rooms;
    qint64 cells;

    void add(const Room& room) {
        ++rooms;
        cells += room.header().cells();
    }
    std::optional<ErrorCode> exceeds(int mostRooms, qint64 mostCells) const {
        if (rooms > mostRooms)
            return ErrorCode::TooManyRooms;
        return cells > mostCells ? std::optional(ErrorCode::TooManyCells) : std::nullopt;
    }
};

} // namespace

Server::Server(ServerOptions options)
    : options_(std::move(options)), lock_(options_.folder + "/server.lock"),
      index_(options_.folder, options_.now),
      listener_(options_.limits, options_.tls, options_.access) {
    connect(&listener_, &Listener::greeted, this,
            [this](Connection* connection, const Hello& hello, const QString& client) {
                receive({connection, hello, client});
            });
    connect(&listener_, &Listener::turnedAway, this,
            [this](ErrorCode fault) { emit happened("refused " + codeOf(fault)); });
    connect(&tick_, &QTimer::timeout, this, &Server::tick);
    connect(&sweep_, &QTimer::timeout, this, &Server::poll);
}

Server::~Server() {
    listener_.stop();
}

std::optional<QString> Server::start() {
    const QString folder = QDir::toNativeSeparators(options_.folder);
    if (!makePrivateFolder(options_.folder))
        return tr("cannot make the folder %1").arg(folder);
    if (!takeLock(lock_))
        return lock_.error() == QLockFile::LockFailedError
                   ? tr("another server is using %1").arg(folder)
                   : tr("cannot write in %1").arg(folder);
    if (!listener_.listen(options_.address, options_.port))
        return tr("cannot listen on %1 port %2: %3")
            .arg(options_.address.toString(), QString::number(options_.port),
                 listener_.errorString());
    index_.load(options_.limits.idleTimeBeforeGame);
    tick_.start(std::chrono::seconds(1));
    sweep_.start(std::chrono::minutes(10));
    return std::nullopt;
}

QUrl Server::url() const {
    QUrl url;
    url.setScheme(options_.tls ? "wss" : "ws");
    url.setHost(options_.address.toString());
    url.setPort(listener_.serverPort());
    return url;
}

void Server::receive(const Visit& visit) {
    if (!visit.connection || !visit.connection->isOpen())
        return;
    const QString name = visit.connection->room();
    const auto loaded = rooms_.find(name);
    if (reading_.contains(name))
        reading_.at(name).push_back(visit);
    else if (loaded != rooms_.end() && loaded->second.room->header().recognises(visit.hello))
        admit(loaded->second, visit);
    else if (loaded == rooms_.end() && index_.contains(name))
        fetch(name, visit);
    else if (loaded == rooms_.end() && visit.hello.terms && isRoomName(name))
        create(name, visit);
    else // A wrong secret gets the answer that a missing room does.
        refuse(visit, {ErrorCode::NoRoom});
}

void Server::refuse(const Visit& visit, const Error& error) {
    if (visit.connection)
        visit.connection->close(error);
    emit happened("refused " + codeOf(error.fault));
}

void Server::create(const QString& name, const Visit& visit) {
    const RoomHeader header{visit.hello.terms.value(), newSecret(), newSecret(),
                            digestOf(visit.hello.key)};
    std::optional<Error> error;
    if (rooms() >= options_.limits.storedRooms)
        error = {ErrorCode::TooManyRooms};
    else if (index_.madeLately(visit.client) >= options_.limits.newRoomsPerAddressAndHour())
        error = {ErrorCode::TooManyRooms, "your address has made too many in the last hour"};
    else
        error = checkLimits(header.cells(), visit.client);
    if (error) {
        refuse(visit, *error);
        return;
    }
    const GameSpec& spec = header.terms.game.spec;
    emit happened(QStringLiteral("room %1 opened: %2x%3, %4 players")
                      .arg(name)
                      .arg(spec.width)
                      .arg(spec.height)
                      .arg(spec.players));
    index_.add(name, visit.client);
    load(name, StoredRoom(header), visit);
}

void Server::fetch(const QString& name, const Visit& visit) {
    reading_.try_emplace(name);
    disk_.run([this, name, visit, path = index_.journalPath(name)] {
        return [this, name, visit, read = readRoom(path, visit.hello)]() mutable {
            onFetched(name, visit, std::move(read));
            receiveWaiting(name);
        };
    });
}

void Server::onFetched(const QString& name, const Visit& visit,
                       std::variant<StoredRoom, Unread> read) {
    if (const auto* const unread = std::get_if<Unread>(&read)) {
        leaveOut(name, *unread);
        if (unread->cause == Unread::Cause::Gone)
            reading_.at(name).push_back(visit); // Its maker may want to make it again.
        else
            refuse(visit, {unread->cause == Unread::Cause::Busy ? ErrorCode::ServerFull
                                                                : ErrorCode::NoRoom});
    } else if (auto& stored = std::get<StoredRoom>(read); mayReturn(stored.header, visit)) {
        load(name, std::move(stored), visit);
    }
}

// A journal that cannot be replayed costs only its own room.
void Server::leaveOut(const QString& name, const Unread& why) {
    if (why.cause == Unread::Cause::Gone)
        index_.remove(name);
    if (why.cause != Unread::Cause::Stranger)
        emit happened("room " + name + " is left out: " + why.detail);
}

void Server::receiveWaiting(const QString& name) {
    const auto waiting = reading_.extract(name);
    for (const Visit& visit : waiting.mapped())
        receive(visit);
}

void Server::admit(Loaded& loaded, const Visit& visit) {
    if (loaded.room->idle()) {
        if (!mayReturn(loaded.room->header(), visit))
            return;
        loaded.client = visit.client;
    }
    loaded.room->admit(visit.connection, visit.hello);
}

bool Server::mayReturn(const RoomHeader& header, const Visit& visit) {
    const std::optional<Error> error = checkLimits(header.cells(), visit.client);
    if (error) // The room is still there, so the code must be one after which a client tries again.
        refuse(visit, {ErrorCode::ServerFull, error->detail});
    return !error;
}

std::optional<Error> Server::checkLimits(qint64 cells, const QString& client) const {
    Usage all{1, cells};
    Usage own = all;
    for (const auto& [name, loaded] : rooms_) {
        if (loaded.room->idle())
            continue;
        all.add(*loaded.room);
        if (loaded.client == client)
            own.add(*loaded.room);
    }
    const Limits& limits = options_.limits;
    if (const auto code = all.exceeds(limits.rooms, limits.cells))
        return Error{*code};
    if (const auto code = own.exceeds(limits.roomsPerAddress, limits.cellsPerAddress))
        return Error{*code, "your address has its share in use"};
    return std::nullopt;
}

void Server::load(const QString& name, StoredRoom stored, const Visit& visit) {
    Usage memory{1, stored.header.cells()};
    for (const auto& loaded : rooms_)
        memory.add(*loaded.second.room);
    if (memory.exceeds(options_.limits.rooms, options_.limits.cells))
        unloadIdle({});

    Journal journal(disk_, index_.journalPath(name), stored.bytes);
    auto made = std::make_unique<Room>(std::move(stored), index_.at(name).turn, std::move(journal),
                                       options_.limits, options_.now);
    Room* const room = made.get();
    rooms_[name] = {std::move(made), visit.client};
    connect(room, &Room::happened, this,
            [this, name](const QString& line) { emit happened("room " + name + ' ' + line); });
    connect(room, &Room::turnChanged, this, [this, name, room](Milliseconds remaining) {
        const Turn& turn = index_.at(name).turn = room->turn();
        index_.save(name);
        if (turn.since)
            index_.beatUntil(*turn.since + remaining);
    });
    room->admit(visit.connection, visit.hello);
}

void Server::unloadIdle(Milliseconds chatKept) {
    std::erase_if(rooms_, [this, chatKept](const auto& loaded) {
        const QString& name = loaded.first;
        const Room& room = *loaded.second.room;
        if (!room.idle() || (room.hasChatted() && options_.now() - room.emptySince() < chatKept))
            return false;
        if (!room.stored()) {
            index_.remove(name);
            return true;
        }
        RoomIndex::Entry& entry = index_.at(name);
        entry.emptySince = room.emptySince();
        entry.idleLimit = idleLimit(room.roomState(), options_.limits);
        entry.turn = room.turn();
        index_.save(name);
        return true;
    });
}

void Server::tick() {
    unloadIdle(std::chrono::minutes(5));
    index_.beat();
}

void Server::poll() {
    for (const auto& [name, loaded] : rooms_)
        loaded.room->poll();
    tick();
    const QStringList overdue = index_.overdue();
    for (const QString& name : overdue) {
        if (!rooms_.contains(name) && reading_.try_emplace(name).second)
            expire(name);
    }
}

// Only the journal itself can say that it may go.
void Server::expire(const QString& name) {
    const Milliseconds idle = options_.now() - index_.at(name).emptySince;
    sweeper_.run([this, name, idle, path = index_.journalPath(name), limits = options_.limits] {
        const auto read = readRoom(path, std::nullopt);
        const auto* const stored = std::get_if<StoredRoom>(&read);
        const auto unread =
            stored == nullptr ? std::optional(std::get<Unread>(read)) : std::nullopt;
        const Milliseconds limit = stored == nullptr ? idle : idleLimit(stored->roomState, limits);
        const bool removed = !unread && idle >= limit && QFile::remove(path);
        return [this, name, unread, limit, removed] {
            index_.at(name).idleLimit = limit;
            if (unread)
                leaveOut(name, *unread);
            if (removed) {
                index_.remove(name);
                emit happened("room " + name + " closed: idle");
            }
            receiveWaiting(name);
        };
    });
}

std::variant<QSslConfiguration, QString> readCertificate(const QString& chainPath,
                                                         const QString& keyPath) {
    if (!QSslSocket::supportsSsl())
        return Server::tr("this system's Qt has no TLS");
    QFile chainFile(chainPath);
    QFile keyFile(keyPath);
    for (QFile* const file : {&chainFile, &keyFile}) {
        if (!file->open(QIODevice::ReadOnly))
            return file->fileName() + ": " + file->errorString();
    }
    constexpr qint64 longestFile = 1 << 20;
    const QList<QSslCertificate> chain = QSslCertificate::fromData(chainFile.read(longestFile));
    if (chain.isEmpty())
        return Server::tr("%1 holds no PEM certificate").arg(chainPath);
    const QSslKey key(keyFile.read(longestFile), chain.first().publicKey().algorithm());
    if (key.isNull())
        return Server::tr("%1 holds no unencrypted PEM key for that certificate").arg(keyPath);

    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // Guests have no certificates to show.
    return tls;
}

} // namespace inarow::net

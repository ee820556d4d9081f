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
    connect(&listener_, &Listener::helloReceived, this,
            [this](Connection* connection, const Hello& hello, const QString& addressKey) {
                receive({connection, hello, addressKey});
            });
    connect(&listener_, &Listener::refused, this,
            [this](ErrorCode code) { emit logged("refused " + errorName(code)); });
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

void Server::receive(const JoinRequest& request) {
    if (!request.connection || !request.connection->isOpen())
        return;
    const QString name = request.connection->room();
    const auto loaded = rooms_.find(name);
    if (reading_.contains(name))
        reading_.at(name).push_back(request);
    else if (loaded != rooms_.end() && loaded->second.room->header().recognises(request.hello))
        admit(loaded->second, request);
    else if (loaded == rooms_.end() && index_.contains(name))
        fetch(name, request);
    else if (loaded == rooms_.end() && request.hello.settings && isRoomName(name))
        create(name, request);
    else // A wrong secret gets the answer that a missing room does.
        refuse(request, {ErrorCode::NoRoom});
}

void Server::refuse(const JoinRequest& request, const Error& error) {
    if (request.connection)
        request.connection->close(error);
    emit logged("refused " + errorName(error.code));
}

void Server::create(const QString& name, const JoinRequest& request) {
    const RoomHeader header{request.hello.settings.value(), newSecret(), newSecret(),
                            digestOf(request.hello.key)};
    std::optional<Error> error;
    if (rooms() >= options_.limits.storedRooms)
        error = {ErrorCode::TooManyRooms};
    else if (index_.madeInLastHour(request.addressKey) >=
             options_.limits.newRoomsPerAddressAndHour())
        error = {ErrorCode::TooManyRooms, "your address has made too many in the last hour"};
    else
        error = checkLimits(header.cells(), request.addressKey);
    if (error) {
        refuse(request, *error);
        return;
    }
    const GameSpec& spec = header.settings.game.spec;
    emit logged(QStringLiteral("room %1 opened: %2x%3, %4 players")
                    .arg(name)
                    .arg(spec.width)
                    .arg(spec.height)
                    .arg(spec.players));
    index_.add(name, request.addressKey);
    load(name, StoredRoom(header), request);
}

void Server::fetch(const QString& name, const JoinRequest& request) {
    reading_.try_emplace(name);
    disk_.run([this, name, request, path = index_.journalPath(name)] {
        return [this, name, request, read = readRoom(path, request.hello)]() mutable {
            onFetched(name, request, std::move(read));
            receiveWaiting(name);
        };
    });
}

void Server::onFetched(const QString& name, const JoinRequest& request,
                       std::variant<StoredRoom, LoadError> read) {
    if (const auto* const failure = std::get_if<LoadError>(&read)) {
        leaveOut(name, *failure);
        if (failure->cause == LoadError::Cause::Gone)
            reading_.at(name).push_back(request); // Its maker may want to make it again.
        else
            refuse(request, {failure->cause == LoadError::Cause::Busy ? ErrorCode::ServerFull
                                                                      : ErrorCode::NoRoom});
    } else if (auto& stored = std::get<StoredRoom>(read); mayReturn(stored.header, request)) {
        load(name, std::move(stored), request);
    }
}

// A journal that cannot be replayed costs only its own room.
void Server::leaveOut(const QString& name, const LoadError& why) {
    if (why.cause == LoadError::Cause::Gone)
        index_.remove(name);
    if (why.cause != LoadError::Cause::WrongSecret)
        emit logged("room " + name + " is left out: " + why.detail);
}

void Server::receiveWaiting(const QString& name) {
    const auto waiting = reading_.extract(name);
    for (const JoinRequest& request : waiting.mapped())
        receive(request);
}

void Server::admit(Loaded& loaded, const JoinRequest& request) {
    if (loaded.room->idle()) {
        if (!mayReturn(loaded.room->header(), request))
            return;
        loaded.addressKey = request.addressKey;
    }
    loaded.room->admit(request.connection, request.hello);
}

bool Server::mayReturn(const RoomHeader& header, const JoinRequest& request) {
    const std::optional<Error> error = checkLimits(header.cells(), request.addressKey);
    if (error) // The room is still there, so the code must be one after which a client tries again.
        refuse(request, {ErrorCode::ServerFull, error->detail});
    return !error;
}

std::optional<Error> Server::checkLimits(qint64 cells, const QString& addressKey) const {
    Usage all{1, cells};
    Usage own = all;
    for (const auto& [name, loaded] : rooms_) {
        if (loaded.room->idle())
            continue;
        all.add(*loaded.room);
        if (loaded.addressKey == addressKey)
            own.add(*loaded.room);
    }
    const Limits& limits = options_.limits;
    if (const auto code = all.exceeds(limits.rooms, limits.cells))
        return Error{*code};
    if (const auto code = own.exceeds(limits.roomsPerAddress, limits.cellsPerAddress))
        return Error{*code, "your address has its share in use"};
    return std::nullopt;
}

void Server::load(const QString& name, StoredRoom stored, const JoinRequest& request) {
    Usage memory{1, stored.header.cells()};
    for (const auto& loaded : rooms_)
        memory.add(*loaded.second.room);
    if (memory.exceeds(options_.limits.rooms, options_.limits.cells))
        unloadIdle({});

    Journal journal(disk_, index_.journalPath(name), stored.bytes);
    auto made = std::make_unique<Room>(std::move(stored), index_.at(name).turn, std::move(journal),
                                       options_.limits, options_.now);
    Room* const room = made.get();
    room->setParent(this);
    rooms_[name] = {std::move(made), request.addressKey};
    connect(room, &Room::logged, this,
            [this, name](const QString& line) { emit logged("room " + name + ' ' + line); });
    connect(room, &Room::turnChanged, this, [this, name, room](Milliseconds remaining) {
        const Turn& turn = index_.at(name).turn = room->turn();
        index_.save(name);
        if (turn.since)
            index_.beatUntil(*turn.since + remaining);
    });
    room->admit(request.connection, request.hello);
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
        const auto failure =
            stored == nullptr ? std::optional(std::get<LoadError>(read)) : std::nullopt;
        const Milliseconds limit = stored == nullptr ? idle : idleLimit(stored->roomState, limits);
        const bool removed = !failure && idle >= limit && QFile::remove(path);
        return [this, name, failure, limit, removed] {
            index_.at(name).idleLimit = limit;
            if (failure)
                leaveOut(name, *failure);
            if (removed) {
                index_.remove(name);
                emit logged("room " + name + " closed: idle");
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
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // Clients have no certificates to show.
    return tls;
}

} // namespace inarow::net

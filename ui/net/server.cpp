#include "server.hpp"

#include "file_lock.hpp"
#include "secrets.hpp"

#include <QDir>
#include <QSslKey>

namespace inarow::net {

Server::Server(ServerOptions options)
    : options_(std::move(options)), lock_(options_.folder + "/server.lock"),
      listener_(options_.limits, options_.tls) {
    connect(&listener_, &Listener::greeted, this, &Server::receive);
    connect(&listener_, &Listener::turnedAway, this,
            [this](Fault fault) { emit happened("refused " + codeOf(fault)); });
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
    restoreRooms();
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

QString Server::journalPath(const QString& name) const {
    return options_.folder + '/' + name + ".room";
}

// A journal that cannot be replayed is left as it is, and costs only its own room.
void Server::restoreRooms() {
    for (const QFileInfo& file : QDir(options_.folder).entryInfoList({"*.room"}, QDir::Files)) {
        const QString name = file.completeBaseName();
        if (!isRoomName(name))
            continue;
        auto restored = Room::restore({disk_, journalPath(name)}, options_.limits, options_.now);
        if (auto* const room = std::get_if<std::unique_ptr<Room>>(&restored)) {
            (*room)->setIdleFor(
                Milliseconds(file.lastModified().msecsTo(QDateTime::currentDateTime())));
            keep(name, std::move(*room));
        } else {
            emit happened("room " + name + " is left out: " + std::get<QString>(restored));
        }
    }
}

void Server::keep(const QString& name, std::unique_ptr<Room> room) {
    connect(room.get(), &Room::happened, this,
            [this, name](const QString& line) { emit happened("room " + name + ' ' + line); });
    cells_ += room->cells();
    rooms_[name] = std::move(room);
}

void Server::receive(Connection* connection, const Hello& hello) {
    const QString name = connection->room();
    std::optional<Fault> fault;
    if (hello.terms && !rooms_.contains(name))
        fault = create(name, hello);
    // A wrong secret gets the answer that a missing room does.
    else if (!rooms_.contains(name) || !rooms_.at(name)->recognises(hello))
        fault = Fault::NoRoom;

    if (fault) {
        connection->close({*fault});
        emit happened("refused " + codeOf(*fault));
    } else {
        rooms_.at(name)->admit(connection, hello);
    }
}

std::optional<Fault> Server::create(const QString& name, const Hello& hello) {
    const GameSpec& spec = hello.terms->game.spec;
    if (!isRoomName(name))
        return Fault::NoRoom;
    if (rooms() >= options_.limits.rooms)
        return Fault::TooManyRooms;
    if (cells_ + qint64{spec.width} * spec.height > options_.limits.cells)
        return Fault::TooManyCells;
    keep(name, std::make_unique<Room>(
                   Charter{*hello.terms, newSecret(), newSecret(), digestOf(hello.key)},
                   Journal(disk_, journalPath(name)), options_.limits, options_.now));
    emit happened(QStringLiteral("room %1 opened: %2x%3, %4 players")
                      .arg(name)
                      .arg(spec.width)
                      .arg(spec.height)
                      .arg(spec.players));
    return std::nullopt;
}

void Server::poll() {
    std::erase_if(rooms_, [this](const auto& entry) {
        Room& room = *entry.second;
        room.poll();
        if (!room.expired())
            return false;
        room.discard();
        cells_ -= room.cells();
        emit happened("room " + entry.first + " closed: idle");
        return true;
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

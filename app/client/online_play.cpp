#include "app/client/online_play.hpp"

#include "app/client/host.hpp"
#include "app/model/phrases.hpp"
#include "app/net/secrets.hpp"

#include <QTemporaryDir>

namespace inarow::net {
namespace {

/// The name that the room's maker chats under: that of the first person among its own seats.
QString makersName(const RoomSettings& settings) {
    const Record record = settings.game.newRecord();
    for (int index = 0; index < record.spec.players; ++index) {
        if (!settings.remote[index] && record.participants.at(index).level == 0)
            return Phrases::storedName(record, seatAt(index));
    }
    return Phrases::hostsName;
}

} // namespace

OnlinePlay::OnlinePlay(GameController& controller, QString folder, Recall recall)
    : controller_(controller), folder_(std::move(folder)), recall_(std::move(recall)) {}

OnlinePlay::~OnlinePlay() = default;

void OnlinePlay::host(const RoomSettings& settings, const QHostAddress& address) {
    withCredentials(
        [root = root(), name = makersName(settings)] {
            return SeatCredentials::issue(root, {.room = newRoomName()}, name);
        },
        [this, settings, address] {
            credentials_->hosted = true;
            serve(address, 0, settings);
        });
}

void OnlinePlay::create(const RoomSettings& settings, const QUrl& server) {
    withCredentials(
        [root = root(), server, name = makersName(settings)] {
            return SeatCredentials::issue(root, {server, newRoomName()}, name);
        },
        [this, settings] { connectClient(settings); });
}

void OnlinePlay::join(const Invitation& invitation, const QString& name) {
    if (isIn(invitation)) {
        emit failed(
            hosting() ? tr("That link is to the game that you are hosting. Give it to the others.")
                      : tr("You are already in that game."));
        return;
    }
    const auto findOrIssue = [root = root(), invitation, name] {
        // The whole link must match, so that a key goes to no server but its own.
        if (std::optional<SeatCredentials> known =
                SeatCredentials::find(root, [&invitation](const SeatCredentials& credentials) {
                    return credentials.invitation == invitation;
                }))
            return *known;
        // Only a window's room may move. Its new link is kept once the room has answered there.
        if (std::optional<SeatCredentials> known =
                SeatCredentials::find(root, [&invitation](const SeatCredentials& credentials) {
                    return !credentials.hosted && invitation.replaces(credentials.invitation);
                })) {
            known->invitation = invitation;
            known->current = false;
            return *known;
        }
        // The key is on disk before it holds a seat. keepCredentials() reports a failure.
        SeatCredentials credentials = SeatCredentials::issue(root, invitation, name);
        credentials.save();
        return credentials;
    };
    withCredentials(findOrIssue, [this] { enter(); });
}

bool OnlinePlay::isIn(const Invitation& invitation) const {
    if (!client_ || client_->state() == Client::State::Failed ||
        client_->invitation().room != invitation.room)
        return false;
    // A spectator may have been given the link to play, and anyone the link of a room that moved.
    return hosting() || invitation == client_->invitation() ||
           (invitation.server == client_->invitation().server && client_->players().any());
}

void OnlinePlay::rejoin() {
    withCredentials(
        [root = root()] {
            return SeatCredentials::find(root, [](const SeatCredentials&) { return true; });
        },
        [this] {
            if (credentials_)
                enter();
            else
                emit failed(tr("There is no online game to go back to."));
        });
}

void OnlinePlay::resume() {
    // Someone who has never played online pays for no thread.
    if (credentials_ || !QFileInfo::exists(folder_))
        return;
    const auto onBoard = [name = gameName(controller_.model().record())](
                             const SeatCredentials& credentials) {
        return credentials.current && name.starts_with(gameNamePrefix(credentials.invitation.room));
    };
    withCredentials(
        [root = root(), onBoard] {
            SeatCredentials::keepCurrent(root, onBoard);
            return SeatCredentials::find(root, onBoard);
        },
        [this] {
            if (credentials_)
                enter();
        });
}

void OnlinePlay::startAfresh() {
    if (!QFileInfo::exists(folder_))
        return;
    disk_.post([root = root()] {
        SeatCredentials::keepCurrent(root, [](const SeatCredentials&) { return false; });
    });
}

void OnlinePlay::withCredentials(std::function<std::optional<SeatCredentials>()> get,
                                 std::function<void()> next) {
    leave();
    disk_.run([this, generation = generation_, get = std::move(get), next = std::move(next)] {
        return [this, generation, next, credentials = get()] {
            if (generation == generation_) {
                credentials_ = credentials;
                next();
            }
        };
    });
}

QString OnlinePlay::root() {
    if (folder_.isEmpty()) {
        scratch_ = std::make_unique<QTemporaryDir>();
        folder_ = scratch_->isValid() ? scratch_->path() : QDir::tempPath();
    }
    return folder_;
}

void OnlinePlay::enter() {
    const std::string name = gameNamePrefix(credentials_->invitation.room);
    if (!recall_ || gameName(controller_.model().record()).starts_with(name)) {
        reconnect();
        return;
    }
    recall_(name, [this, generation = generation_] {
        if (generation == generation_)
            reconnect();
    });
}

void OnlinePlay::reconnect() {
    const QUrl& server = credentials_->invitation.server;
    if (credentials_->hosted)
        serve(QHostAddress(server.host()), static_cast<quint16>(server.port()), {});
    else
        connectClient({});
}

void OnlinePlay::serve(const QHostAddress& address, quint16 port,
                       const std::optional<RoomSettings>& settings) {
    host_ = std::make_unique<Host>(ServerOptions{
        .folder = credentials_->folder,
        .address = address,
        .port = port,
        .limits = {.connections = 250, .handshakes = 100, .rooms = 1, .storedRooms = 1}});
    host_->setParent(this);
    connect(host_.get(), &Host::listening, this,
            [this, settings, generation = generation_](const QUrl& url) {
                if (generation != generation_)
                    return;
                moved_ = !settings && credentials_->invitation.server != url;
                if (moved_)
                    credentials_->current = false; // So that the welcome saves it again.
                credentials_->invitation.server = url;
                connectClient(settings);
            });
    connect(host_.get(), &Host::failed, this,
            [this, generation = generation_](const QString& reason) {
                if (generation != generation_)
                    return;
                leave();
                emit failed(tr("The game cannot be hosted: %1.").arg(reason));
            });
    // A host that ends by itself has failed first, so by now it is always the one that is stopping.
    connect(host_.get(), &Host::finished, this, [this] {
        stopping_.reset();
        if (host_)
            host_->start();
    });
    if (!stopping_)
        host_->start();
}

void OnlinePlay::stopHost() {
    moved_ = false;
    if (host_ && !stopping_) {
        host_->quit();
        stopping_ = std::move(host_);
    }
    host_.reset(); // One that is still here never started.
}

void OnlinePlay::connectClient(const std::optional<RoomSettings>& settings) {
    client_ = std::make_unique<Client>(credentials_->invitation, credentials_->key,
                                       credentials_->name, settings);
    game_ = std::make_unique<OnlineGame>(controller_, *client_);
    connect(game_.get(), &OnlineGame::declined, this, &OnlinePlay::declined);
    connect(game_.get(), &OnlineGame::abandoned, this, [this] {
        emit abandoned(hosting());
        leave();
    });
    connect(client_.get(), &Client::welcomed, this, [this] {
        credentials_->invitation = client_->invitation();
        keepCredentials(true);
    });
    connect(client_.get(), &Client::changed, this, [this] {
        if (client_->state() == Client::State::Failed)
            keepCredentials(false);
    });
    emit clientChanged();
}

void OnlinePlay::keepCredentials(bool current) {
    if (std::exchange(credentials_->current, current) == current)
        return;
    disk_.run([this, credentials = *credentials_]() -> DiskThreads::Continuation {
        if (credentials.save() || !credentials.current)
            return {};
        return [this] {
            emit failed(
                tr("Your seat could not be saved, and will be lost if this window closes."));
        };
    });
}

void OnlinePlay::leave() {
    ++generation_;
    game_.reset();
    const bool hadClient = std::exchange(client_, nullptr) != nullptr;
    stopHost();
    if (credentials_)
        keepCredentials(false);
    credentials_.reset();
    if (hadClient)
        emit clientChanged();
}

} // namespace inarow::net

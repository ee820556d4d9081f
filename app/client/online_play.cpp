#include "app/client/online_play.hpp"

#include "app/client/host.hpp"
#include "app/model/phrases.hpp"
#include "app/net/secrets.hpp"

#include <QTemporaryDir>

namespace inarow::net {
namespace {

/// The name that the room's maker chats under: that of the first person among its own seats.
QString makersName(const RoomSettings& terms) {
    const Record record = terms.game.newRecord();
    for (int index = 0; index < record.spec.players; ++index) {
        if (!terms.remote[index] && record.participants.at(index).level == 0)
            return Phrases::storedName(record, seatAt(index));
    }
    return Phrases::hostsName;
}

} // namespace

OnlinePlay::OnlinePlay(GameController& controller, QString folder, Recall recall)
    : controller_(controller), folder_(std::move(folder)), recall_(std::move(recall)) {}

OnlinePlay::~OnlinePlay() = default;

void OnlinePlay::host(const RoomSettings& terms, const QHostAddress& address) {
    withPass(
        [root = root(), name = makersName(terms)] {
            return SeatCredentials::issue(root, {.room = newRoomName()}, name);
        },
        [this, terms, address] {
            pass_->hosted = true;
            serve(address, 0, terms);
        });
}

void OnlinePlay::create(const RoomSettings& terms, const QUrl& server) {
    withPass(
        [root = root(), server, name = makersName(terms)] {
            return SeatCredentials::issue(root, {server, newRoomName()}, name);
        },
        [this, terms] { connectGuest(terms); });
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
                SeatCredentials::find(root, [&invitation](const SeatCredentials& pass) {
                    return pass.invitation == invitation;
                }))
            return *known;
        // Only a window's room may move. Its new link is kept once the room has answered there.
        if (std::optional<SeatCredentials> known =
                SeatCredentials::find(root, [&invitation](const SeatCredentials& pass) {
                    return !pass.hosted && invitation.replaces(pass.invitation);
                })) {
            known->invitation = invitation;
            known->current = false;
            return *known;
        }
        // The key is on disk before it holds a seat. keepCredentials() reports a failure.
        SeatCredentials pass = SeatCredentials::issue(root, invitation, name);
        pass.save();
        return pass;
    };
    withPass(findOrIssue, [this] { enter(); });
}

bool OnlinePlay::isIn(const Invitation& invitation) const {
    if (!guest_ || guest_->state() == Client::State::Failed ||
        guest_->invitation().room != invitation.room)
        return false;
    // A spectator may have been given the link to play, and anyone the link of a room that moved.
    return hosting() || invitation == guest_->invitation() ||
           (invitation.server == guest_->invitation().server && guest_->players().any());
}

void OnlinePlay::rejoin() {
    withPass(
        [root = root()] {
            return SeatCredentials::find(root, [](const SeatCredentials&) { return true; });
        },
        [this] {
            if (pass_)
                enter();
            else
                emit failed(tr("There is no online game to go back to."));
        });
}

void OnlinePlay::resume() {
    // Someone who has never played online pays for no thread.
    if (pass_ || !QFileInfo::exists(folder_))
        return;
    const auto onBoard = [name =
                              gameName(controller_.model().record())](const SeatCredentials& pass) {
        return pass.current && name.starts_with(gameNamePrefix(pass.invitation.room));
    };
    withPass(
        [root = root(), onBoard] {
            SeatCredentials::keepCurrent(root, onBoard);
            return SeatCredentials::find(root, onBoard);
        },
        [this] {
            if (pass_)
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

void OnlinePlay::withPass(std::function<std::optional<SeatCredentials>()> get,
                          std::function<void()> next) {
    leave();
    disk_.run([this, visit = visit_, get = std::move(get), next = std::move(next)] {
        return [this, visit, next, pass = get()] {
            if (visit == visit_) {
                pass_ = pass;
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
    const std::string name = gameNamePrefix(pass_->invitation.room);
    if (!recall_ || gameName(controller_.model().record()).starts_with(name)) {
        reconnect();
        return;
    }
    recall_(name, [this, visit = visit_] {
        if (visit == visit_)
            reconnect();
    });
}

void OnlinePlay::reconnect() {
    const QUrl& server = pass_->invitation.server;
    if (pass_->hosted)
        serve(QHostAddress(server.host()), static_cast<quint16>(server.port()), {});
    else
        connectGuest({});
}

void OnlinePlay::serve(const QHostAddress& address, quint16 port,
                       const std::optional<RoomSettings>& terms) {
    host_ = std::make_unique<Host>(ServerOptions{
        .folder = pass_->folder,
        .address = address,
        .port = port,
        .limits = {.connections = 250, .handshakes = 100, .rooms = 1, .storedRooms = 1}});
    host_->setParent(this);
    connect(host_.get(), &Host::listening, this, [this, terms, visit = visit_](const QUrl& url) {
        if (visit != visit_)
            return;
        moved_ = !terms && pass_->invitation.server != url;
        if (moved_)
            pass_->current = false; // So that the welcome saves it again.
        pass_->invitation.server = url;
        connectGuest(terms);
    });
    connect(host_.get(), &Host::failed, this, [this, visit = visit_](const QString& reason) {
        if (visit != visit_)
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

void OnlinePlay::connectGuest(const std::optional<RoomSettings>& terms) {
    guest_ = std::make_unique<Client>(pass_->invitation, pass_->key, pass_->name, terms);
    game_ = std::make_unique<OnlineGame>(controller_, *guest_);
    connect(game_.get(), &OnlineGame::declined, this, &OnlinePlay::declined);
    connect(game_.get(), &OnlineGame::abandoned, this, [this] {
        emit abandoned(hosting());
        leave();
    });
    connect(guest_.get(), &Client::welcomed, this, [this] {
        pass_->invitation = guest_->invitation();
        keepCredentials(true);
    });
    connect(guest_.get(), &Client::changed, this, [this] {
        if (guest_->state() == Client::State::Failed)
            keepCredentials(false);
    });
    emit guestChanged();
}

void OnlinePlay::keepCredentials(bool current) {
    if (std::exchange(pass_->current, current) == current)
        return;
    disk_.run([this, pass = *pass_]() -> DiskThreads::Sequel {
        if (pass.save() || !pass.current)
            return {};
        return [this] {
            emit failed(
                tr("Your seat could not be saved, and will be lost if this window closes."));
        };
    });
}

void OnlinePlay::leave() {
    ++visit_;
    game_.reset();
    const bool hadGuest = std::exchange(guest_, nullptr) != nullptr;
    stopHost();
    if (pass_)
        keepCredentials(false);
    pass_.reset();
    if (hadGuest)
        emit guestChanged();
}

} // namespace inarow::net

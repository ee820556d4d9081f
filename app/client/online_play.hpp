#pragma once

#include "app/client/online_game.hpp"
#include "app/client/seat_credentials.hpp"
#include "app/platform/disk_threads.hpp"

class QHostAddress;
class QTemporaryDir;

namespace inarow::net {

class Host;

/// A window's part in online games, one room at a time. To host is to run a server, and then to
/// be its client like anyone else.
class OnlinePlay : public QObject {
    Q_OBJECT

public:
    /// Puts in the window the latest stored game whose name begins so, if there is one, and then
    /// calls `done`. That is how a game that was left carries on as the same stored game.
    using Recall = std::function<void(const std::string& name, std::function<void()> done)>;

    /// The folder keeps the credentials, and the rooms that are hosted here. With none, they last
    /// only as long as this object.
    OnlinePlay(GameController& controller, QString folder, Recall recall = {});
    /// The next run will resume() where this one was.
    ~OnlinePlay() override;

    /// Each of these first leaves any other room.
    void host(const RoomSettings& settings, const QHostAddress& address);
    void create(const RoomSettings& settings, const QUrl& server);
    /// A link that has been used before leads back to the same seat. One to the room that the
    /// window is already in changes nothing.
    void join(const Invitation& invitation, const QString& name);
    /// Goes back to the last room.
    void rejoin();
    /// A run begins with one of these. resume() goes back to the room of the game on the board, if
    /// it was never left. Every other room that an earlier run ended in counts as left from now on.
    void resume();
    void startAfresh();
    /// The seat is still held, but a room that is hosted here stops.
    void leave();

    /// Null when there is no room, or not yet.
    Client* client() const { return client_.get(); }
    bool isIn(const Invitation& invitation) const;
    bool hosting() const { return host_ != nullptr; }
    /// Whether the room that is hosted here could not have its old address, and so has new links.
    bool moved() const { return moved_; }

signals:
    /// There is another client(), or none.
    void clientChanged();
    /// The room was left because the controller went on to another game.
    void abandoned(bool hosted);
    void declined(inarow::Seat seat, inarow::Offer::Kind kind);
    /// A sentence on something that could not be done.
    void failed(const QString& reason);

private:
    /// Gets credentials on the disk's thread, and goes on with them unless the user has moved on.
    void withCredentials(std::function<std::optional<SeatCredentials>()> get,
                         std::function<void()> next);
    QString root();
    void enter();
    void reconnect();
    void serve(const QHostAddress& address, quint16 port,
               const std::optional<RoomSettings>& settings);
    void stopHost();
    void connectClient(const std::optional<RoomSettings>& settings);
    void keepCredentials(bool current);

    GameController& controller_;
    QString folder_;
    std::unique_ptr<QTemporaryDir> scratch_;
    Recall recall_;
    DiskThreads disk_{1};
    /// Counts the times a room was left, so that a late answer about one can be told.
    int generation_ = 0;
    std::optional<SeatCredentials> credentials_;
    bool moved_ = false;
    /// A host that has been told to stop. The next starts only after it, for its lock and its port.
    std::unique_ptr<Host> stopping_;
    std::unique_ptr<Host> host_;
    std::unique_ptr<Client> client_;
    std::unique_ptr<OnlineGame> game_;
};

} // namespace inarow::net

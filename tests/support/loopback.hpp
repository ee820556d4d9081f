#pragma once

#include "app/client/client.hpp"
#include "app/server/server.hpp"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QWebSocket>

/// Servers and clients in this process, on the loopback address.
namespace inarow::test {

/// Runs the event loop until the condition holds. It throws if that takes a minute.
void until(const std::function<bool()>& condition);

/// A game in which the room's maker, Ann, has the first seat, and others have the rest.
net::RoomSettings settingsFor(const GameSpec& spec = {}, TimeControl clock = {});
/// The moves of the game that the client sees.
QString movesOf(const net::Client& client);
/// Sends the event, and waits for the room's answer. Returns the code of a refusal, or nothing.
QString ask(net::Client& client, const net::Event& event);

/// A server whose time stands still until it is moved on.
struct Site {
    explicit Site(const net::Limits& allowed = generous());
    static net::Limits generous() { return {.messagesPerSecond = 1'000'000}; }

    /// Stops it if it runs, and starts another with the same folder and port.
    void restart();
    void wait(Milliseconds time);
    int roomsInMemory() const;
    /// Waits until every room is on the disk alone.
    void waitUntilIdle() const;
    QString journalOf(const net::Client& client) const;

    /// These return when the client is in the room, or has been turned away.
    std::unique_ptr<net::Client> create(const net::RoomSettings& settings) const;
    static std::unique_ptr<net::Client> join(const QString& link, const QString& name = "Bob");

    QTemporaryDir folder;
    net::Limits limits;
    net::Access access;
    Milliseconds now{};
    QUrl url;
    QStringList log;
    std::unique_ptr<net::Server> server;
};

/// A room with every seat taken, each by a client of its own.
struct Party {
    explicit Party(const Site& site, const net::RoomSettings& settings = settingsFor());

    net::Client& operator[](int player) const { return *clients.at(player); }
    const net::RoomState& roomState() const { return *clients.front()->roomState(); }
    /// Whoever is on move plays each of these, as in "a1 b2", and everyone hears of it.
    void play(const QString& moves) const;
    /// The same for any one event. Returns the code of a refusal, or nothing.
    QString act(const net::Event& event) const;

    std::vector<std::unique_ptr<net::Client>> clients;
};

/// A client that is written from the protocol's description, and sends whatever it is told to.
struct RawClient {
    explicit RawClient(const QNetworkRequest& request, const QString& origin = {});
    explicit RawClient(const QUrl& url) : RawClient(QNetworkRequest(url)) {}
    /// Joins with the link, and waits for the first page.
    explicit RawClient(const QString& link, const QString& name = "Raw");
    ~RawClient();

    void send(const QString& text) { socket.sendTextMessage(text); }
    /// Waits for a message of the type, and drops those before it.
    QJsonObject next(const QString& type);
    QString nextError() { return next("error")["code"].toString(); }
    void waitForClose();

    QList<QJsonObject> inbox;
    QWebSocket socket;
};

} // namespace inarow::test

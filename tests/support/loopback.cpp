#include "tests/support/loopback.hpp"

#include "app/net/secrets.hpp"
#include "tests/support/games.hpp"

#include <QCoreApplication>
#include <QJsonDocument>

namespace inarow::test {

using namespace net;

namespace {

std::unique_ptr<Client> settled(std::unique_ptr<Client> client) {
    until([&client] { return client->state() == Client::State::InRoom || client->lastError(); });
    return client;
}

} // namespace

void until(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    QTimer wakeUp;
    wakeUp.start(20);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error("what the test waited for never happened");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

RoomSettings settingsFor(const GameSpec& spec, TimeControl clock) {
    RoomSettings settings{.game = {.spec = spec, .clock = clock},
                          .remote = (1U << spec.players) - 2};
    settings.game.participants.front().name = "Ann";
    return settings;
}

QString movesOf(const Client& client) {
    const Game& game = client.roomState()->game();
    return movesTo(game.tree(), game.head());
}

QString ask(Client& client, const Event& event) {
    QString code;
    const QObject listening;
    QObject::connect(&client, &Client::refused, &listening,
                     [&code](const Error& error) { code = errorName(error.code); });
    client.ask(event);
    until([&client] { return !client.waiting(); });
    return code;
}

Site::Site(const Limits& allowed) : limits(allowed) {
    restart();
}

void Site::restart() {
    server.reset();
    server = std::make_unique<Server>(ServerOptions{.folder = folder.path(),
                                                    .port = static_cast<quint16>(url.port(0)),
                                                    .limits = limits,
                                                    .access = access,
                                                    .now = [this] { return now; }});
    QObject::connect(server.get(), &Server::logged,
                     [this](const QString& line) { log.append(line); });
    if (const std::optional<QString> reason = server->start())
        throw std::runtime_error(reason->toStdString());
    url = server->url();
}

void Site::wait(Milliseconds time) {
    now += time;
    server->poll();
}

int Site::roomsInMemory() const {
    return static_cast<int>(server->findChildren<Room*>().size());
}

void Site::waitUntilIdle() const {
    until([this] {
        server->poll();
        return roomsInMemory() == 0;
    });
}

QString Site::journalOf(const Client& client) const {
    return folder.filePath(client.invitation().room + ".room");
}

std::unique_ptr<Client> Site::create(const RoomSettings& settings) const {
    return settled(std::make_unique<Client>(Invitation{url, newRoomName()}, newSecret(), "Ann",
                                            settings, Milliseconds(2)));
}

std::unique_ptr<Client> Site::join(const QString& link, const QString& name) {
    return settled(std::make_unique<Client>(Invitation::fromText(link).value(), newSecret(), name,
                                            std::nullopt, Milliseconds(2)));
}

Party::Party(const Site& site, const RoomSettings& settings) {
    clients.push_back(site.create(settings));
    while (std::ssize(clients) < settings.game.spec.players)
        clients.push_back(Site::join(clients.front()->playLink()));
    for (const auto& client : clients)
        until([&client] { return client->roomState()->vacant().none(); });
}

void Party::play(const QString& moves) const {
    for (const QString& name : moves.split(' ')) {
        const QString refusal =
            act({.player = roomState().playerAt(roomState().game().position().seatToMove()),
                 .move = parseMove(name.toStdString()).value()});
        if (!refusal.isEmpty())
            throw std::runtime_error((name + ": " + refusal).toStdString());
    }
}

QString Party::act(const Event& event) const {
    Client& actor = (*this)[event.player];
    QString refusal = ask(actor, event);
    for (const auto& client : clients)
        until([&] { return client->roomState()->size() == actor.roomState()->size(); });
    return refusal;
}

RawClient::RawClient(const QNetworkRequest& request, const QString& origin) : socket(origin) {
    QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
        inbox.append(QJsonDocument::fromJson(text.toUtf8()).object());
    });
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.open(request);
    until([this] {
        return socket.state() == QAbstractSocket::ConnectedState ||
               socket.state() == QAbstractSocket::UnconnectedState;
    });
}

RawClient::RawClient(const QString& link, const QString& name)
    : RawClient(Invitation::fromText(link).value().socketUrl()) {
    send(QStringLiteral(R"({"type":"join","v":1,"secret":"%1","key":"%2","name":"%3"})")
             .arg(link.section('#', 1), newSecret(), name));
    until([this] {
        return !inbox.isEmpty() &&
               (inbox.last()["type"] == "events" || inbox.last()["type"] == "error");
    });
}

RawClient::~RawClient() {
    socket.abort();
}

QJsonObject RawClient::next(const QString& type) {
    for (;;) {
        until([this] { return !inbox.isEmpty(); });
        if (QJsonObject message = inbox.takeFirst(); message["type"] == type)
            return message;
    }
}

void RawClient::waitForClose() {
    until([this] { return socket.state() == QAbstractSocket::UnconnectedState; });
}

} // namespace inarow::test

#include "tests/support/loopback.hpp"

#include "app/net/secrets.hpp"
#include "tests/support/games.hpp"

#include <QCoreApplication>
#include <QJsonDocument>

namespace inarow::test {

using namespace net;

namespace {

std::unique_ptr<Client> settled(std::unique_ptr<Client> guest) {
    until([&guest] { return guest->state() == Client::State::InRoom || guest->trouble(); });
    return guest;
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

RoomSettings termsFor(const GameSpec& spec, TimeControl clock) {
    RoomSettings terms{.game = {.spec = spec, .clock = clock}, .remote = (1U << spec.players) - 2};
    terms.game.participants.front().name = "Ann";
    return terms;
}

QString movesOf(const Client& guest) {
    const Game& game = guest.roomState()->game();
    return movesTo(game.tree(), game.head());
}

QString ask(Client& guest, const Event& event) {
    QString code;
    const QObject listening;
    QObject::connect(&guest, &Client::refused, &listening,
                     [&code](const Error& error) { code = codeOf(error.fault); });
    guest.ask(event);
    until([&guest] { return !guest.waiting(); });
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
    QObject::connect(server.get(), &Server::happened,
                     [this](const QString& line) { log.append(line); });
    if (const std::optional<QString> fault = server->start())
        throw std::runtime_error(fault->toStdString());
    url = server->url();
}

void Site::wait(Milliseconds time) {
    now += time;
    server->poll();
}

void Site::waitUntilIdle() const {
    until([this] {
        server->poll();
        return server->roomsInMemory() == 0;
    });
}

QString Site::journalOf(const Client& guest) const {
    return folder.filePath(guest.invitation().room + ".room");
}

std::unique_ptr<Client> Site::create(const RoomSettings& terms) const {
    return settled(std::make_unique<Client>(Invitation{url, newRoomName()}, newSecret(), "Ann",
                                            terms, Milliseconds(2)));
}

std::unique_ptr<Client> Site::join(const QString& link, const QString& name) {
    return settled(std::make_unique<Client>(Invitation::fromText(link).value(), newSecret(), name,
                                            std::nullopt, Milliseconds(2)));
}

Party::Party(const Site& site, const RoomSettings& terms) {
    guests.push_back(site.create(terms));
    while (std::ssize(guests) < terms.game.spec.players)
        guests.push_back(Site::join(guests.front()->playLink()));
    for (const auto& guest : guests)
        until([&guest] { return guest->roomState()->vacant().none(); });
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
    for (const auto& guest : guests)
        until([&] { return guest->roomState()->size() == actor.roomState()->size(); });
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

#include "app/net/secrets.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/suites.hpp"

#include <QJsonArray>

using namespace inarow;
using namespace inarow::net;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

QString errorOf(const Client& client) {
    return client.lastError() ? errorName(client.lastError()->code) : QString();
}

/// A connection that says nothing.
std::unique_ptr<QTcpSocket> silentSocket(const Site& site) {
    auto socket = std::make_unique<QTcpSocket>();
    socket->connectToHost(QHostAddress::LocalHost, static_cast<quint16>(site.url.port()));
    until([&] { return socket->state() == QAbstractSocket::ConnectedState; });
    return socket;
}

/// A spectator that joins, and then neither reads nor answers pings.
std::unique_ptr<QTcpSocket> stalledSpectator(const Site& site, const Client& member) {
    auto socket = silentSocket(site);
    socket->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 2048);
    socket->setReadBufferSize(512);
    socket->write(
        "GET /" + member.invitation().room.toLatin1() +
        " HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
    until([&] { return socket->bytesAvailable() > 0; });
    const QByteArray hello =
        write(Hello{.key = newSecret(), .secret = member.watchLink().section('#', 1)});
    // A text frame of 200 bytes, with a mask of zeros.
    socket->write(QByteArray::fromHex("81fe00c800000000") + hello.leftJustified(200));
    until([&] { return member.attendance().watchers == 1; });
    return socket;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeMessageEndsTheConnection_data() {
        QTest::addColumn<int>("frame");
        QTest::newRow("in one frame") << 8192;
        QTest::newRow("in small frames") << 100;
    }
    void aLargeMessageEndsTheConnection() {
        QFETCH(int, frame);
        const Site site;
        const Party party(site);
        RawClient client(party[0].watchLink());
        client.socket.setOutgoingFrameSize(frame);
        const QString chat = R"({"type":"chat","text":"hi"})";
        client.send(chat.leftJustified(maxClientMessageBytes));
        QCOMPARE(client.next("chat")["text"], "hi");
        client.send(chat.leftJustified(maxClientMessageBytes + 1));
        client.waitForClose();
        QCOMPARE(client.socket.closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);
        party.play("a1");
    }

    void whatCannotBeReadEndsOnlyItsOwnConnection() {
        const Site site;
        const Party party(site);
        RawClient garbled(party[0].watchLink());
        garbled.send("{");
        QCOMPARE(garbled.nextError(), "bad-message");
        garbled.waitForClose();
        RawClient binary(site.url);
        binary.socket.sendBinaryMessage("{}");
        QCOMPARE(binary.nextError(), "bad-message");
        RawClient hasty(site.url);
        hasty.send(write(Event{}));
        QCOMPARE(hasty.nextError(), "bad-message");
        party.play("a1");
    }

    void aBurstIsAllowedAndAFloodIsNot() {
        Site site(Limits{});
        const Party party(site);
        RawClient talker(party[0].watchLink());
        for (const int count : {40, 20}) {
            for (int line = 0; line < count; ++line) {
                talker.send(write(Chat{.text = "hi"}));
                talker.next("chat");
            }
            site.now += count == 40 ? 1s : 0s;
        }
        talker.send(write(Chat{.text = "hi"}));
        QCOMPARE(talker.nextError(), "too-fast");
        party.play("a1");
    }

    void longChatIsRefusedAndTheClientStays() {
        const Site site;
        const Party party(site);
        RawClient talker(party[0].watchLink());
        talker.send(write(Chat{.text = QString(maxChatLength + 1, 'x')}));
        QCOMPARE(talker.nextError(), "chat-too-long");
        talker.send(write(Chat{.text = QString(maxChatLength, 'x')}));
        QCOMPARE(talker.next("chat")["text"].toString().size(), maxChatLength);
    }

    void aFullServerSaysSoAndTheClientGetsInWhenAnotherGoes() {
        const Site site({.connections = 2});
        const auto ann = site.create(settingsFor());
        auto watcher = Site::join(ann->watchLink());
        const auto bob = Site::join(ann->playLink());
        QCOMPARE(errorOf(*bob), "server-full");
        watcher.reset();
        until([&] { return bob->state() == Client::State::InRoom; });
    }

    void spectatorsCannotKeepAPlayerOut() {
        const Site site({.watchersPerRoom = 1});
        const auto ann = site.create(settingsFor());
        const auto watcher = Site::join(ann->watchLink());
        QCOMPARE(errorOf(*Site::join(ann->watchLink())), "room-full");
        QCOMPARE(errorOf(*Site::join(ann->playLink())), "");
    }

    void roomsAndCellsInUseAreCounted() {
        const Site site({.rooms = 2, .cells = 240});
        const auto large = site.create(settingsFor(rules("freestyle")));
        QCOMPARE(errorOf(*site.create(settingsFor({.width = 4, .height = 4}))), "too-many-cells");
        const auto small = site.create(settingsFor());
        QCOMPARE(errorOf(*small), "");
        QCOMPARE(errorOf(*site.create(settingsFor())), "too-many-rooms");
    }

    void anIdleRoomTakesNoShareAndComesBackWhenThereIsSpace() {
        Site site({.rooms = 1, .cells = 9});
        Party party(site);
        party.play("a1 b2");
        party[0].say("Back soon");
        const QString link = party[0].watchLink();
        party.clients.clear();
        until([&] { return site.log.filter(" left: ").size() == 2; });

        auto other = site.create(settingsFor());
        QCOMPARE(errorOf(*other), "");
        QCOMPARE(site.roomsInMemory(), 1);
        const auto back = Site::join(link);
        QCOMPARE(errorOf(*back), "server-full");
        other.reset();
        until([&] { return back->state() == Client::State::InRoom; });
        QCOMPARE(movesOf(*back), "a1 b2");
    }

    void aRoomStaysOnTheDiskUntilSomeoneWithItsSecretComes() {
        Site site;
        const Invitation room = site.create(settingsFor())->invitation();
        site.waitUntilIdle();
        site.restart();
        QCOMPARE(errorOf(*Site::join(Invitation{room.server, room.room, newSecret()}.link())),
                 "no-room");
        QCOMPARE(site.server->rooms(), 1);
        QCOMPARE(site.roomsInMemory(), 0);
        const Client first(room, newSecret(), "Bob");
        const Client second(room, newSecret(), "Cy");
        until([&] {
            return first.state() == Client::State::InRoom &&
                   second.state() == Client::State::InRoom;
        });
        QCOMPARE(first.players() ^ second.players(), Players(0b10));
    }

    void aRoomClosesOnlyAfterItHasBeenEmptyForLong_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("hours");
        QTest::newRow("never started") << "" << 1;
        QTest::newRow("in play") << "a1" << 7 * 24;
        QTest::newRow("over") << "resign" << 24;
    }
    void aRoomClosesOnlyAfterItHasBeenEmptyForLong() {
        QFETCH(QString, moves);
        QFETCH(int, hours);
        Site site({.cells = 9});
        Party party(site);
        if (!moves.isEmpty())
            party.play(moves);
        const QString link = party[0].playLink();
        const QString journal = site.journalOf(party[0]);
        site.wait(30 * 24h);
        party.clients.clear();
        until([&] { return site.log.filter(" left: ").size() == 2; });
        site.wait(std::chrono::hours(hours) - 1s);
        QCOMPARE(site.server->rooms(), 1);
        QCOMPARE(site.roomsInMemory(), 0);
        site.wait(1s);
        QCOMPARE(errorOf(*Site::join(link)), "no-room");
        until([&] { return !QFile::exists(journal); });
        QCOMPARE(errorOf(*site.create(settingsFor())), "");
    }

    void afterARestartEachRoomIsStillKeptForItsOwnTime() {
        Site site;
        const QString unplayed = site.journalOf(*site.create(settingsFor()));
        Party party(site);
        party.play("a1");
        const QString link = party[0].watchLink();
        party.clients.clear();
        site.restart();
        site.wait(2h);
        until([&] { return !QFile::exists(unplayed); });
        QCOMPARE(movesOf(*Site::join(link)), "a1");
    }

    void aHandshakeMustFinish() {
        const Site site({.handshakeTime = 300ms});
        const auto silent = silentSocket(site);
        RawClient shy(site.url);
        QCOMPARE(shy.nextError(), "too-slow");
        until([&] { return silent->state() == QAbstractSocket::UnconnectedState; });
    }

    void stalledHandshakesMakeWayForAClient() {
        const Site site({.handshakes = 2, .handshakeTime = 1h});
        const std::array callers{silentSocket(site), silentSocket(site)};
        QCOMPARE(errorOf(*site.create(settingsFor())), "");
        until([&] { return callers[0]->state() == QAbstractSocket::UnconnectedState; });
    }

    void aSlowReaderIsDroppedAndDelaysNobody() {
        const Site site({.messagesPerSecond = 1'000'000, .heartbeat = 1h});
        const Party party(site);
        const auto stalled = stalledSpectator(site, party[0]);
        int heard = 0;
        connect(&party[0], &Client::chatted, this, [&heard] { ++heard; });
        party.play("a1");
        for (int said = 0; party[0].attendance().watchers > 0;) {
            QVERIFY(said < 50'000);
            for (int line = 0; line < 20; ++line, ++said)
                party[1].say(QString(maxChatLength, u'語'));
            until([&] { return heard == said; });
        }
        QVERIFY(site.log.last().endsWith("a spectator left: slow-reader"));
        party.play("b2");
    }

    void aConnectionThatAnswersNoPingsIsDropped() {
        const Site site({.heartbeat = 100ms});
        const auto ann = site.create(settingsFor());
        const auto stalled = stalledSpectator(site, *ann);
        until([&] { return ann->attendance().watchers == 0; });
        QVERIFY(!site.log.filter("a spectator left: lost").isEmpty());
    }

    // The history is larger than a message may be, and than the send queue.
    void aLongHistoryComesInPages() {
        Site site({.sendQueueBytes = 128 << 10});
        RoomSettings settings = settingsFor({.width = 100, .height = 100, .k = 100});
        settings.remote = {};
        auto ann = site.create(settings);
        const QString link = ann->watchLink();
        QFile journal(site.journalOf(*ann));
        ann.reset();
        QVERIFY(journal.open(QIODevice::Append));
        constexpr int moves = 3001;
        for (int index = 0; index < moves; ++index)
            journal.write(write(Event{.player = index % 2,
                                      .number = index + 1,
                                      .move = Move::stone({index % 100, index / 100})}) +
                          "\t\n");
        journal.close();
        site.restart();

        RawClient raw(link);
        const QJsonObject page = raw.next("events");
        QCOMPARE(page["events"].toArray().size(), eventsPerPage);
        QCOMPARE(page["total"], moves);
        QCOMPARE(Site::join(link)->roomState()->game().position().plies(), moves);
    }

    void aFullHistoryEndsOffersAndNotTheGame() {
        RoomState roomState({});
        const auto add = [&roomState](Event event) {
            event.number = roomState.number();
            const std::optional<Error> error = roomState.check(event);
            if (!error)
                roomState.add(event);
            return error ? errorName(error->code) : QString();
        };
        QString refusal;
        while (refusal.isEmpty() && roomState.size() < 2 * spareEvents) {
            add({.move = Move::stone({})});
            refusal = add({.kind = Event::Kind::Offer, .what = Offer::Kind::Takeback});
            add({.kind = Event::Kind::Accept, .player = 1, .what = Offer::Kind::Takeback});
        }
        QCOMPARE(refusal, "history-full");
        QCOMPARE(add({.player = 1, .move = Move::stone({1, 1})}), "");
    }
};

INAROW_TEST(LimitsTest)
#include "limits_test.moc"

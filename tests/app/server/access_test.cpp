#include "app/net/secrets.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/suites.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::net;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

/// Someone who makes a room, and stays in it.
struct Maker {
    explicit Maker(const Site& site, const QByteArray& forwardedFor = {}, const GameSpec& spec = {})
        : client(requestFor(site, forwardedFor)) {
        client.send(write(Hello{.key = newSecret(), .settings = settingsFor(spec)}));
        until([this] { return !client.inbox.isEmpty(); });
        refusal = client.inbox.first()["code"].toString();
    }

    static QNetworkRequest requestFor(const Site& site, const QByteArray& forwardedFor) {
        QNetworkRequest request(Invitation{site.url, newRoomName()}.socketUrl());
        if (!forwardedFor.isEmpty())
            request.setRawHeader("X-Forwarded-For", forwardedFor);
        return request;
    }

    RawClient client;
    QString refusal;
};

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void aWebPageConnectsOnlyFromAnAllowedOrigin_data() {
        QTest::addColumn<bool>("allowed");
        QTest::newRow("https://example.org") << true;
        for (const char* origin : {"http://example.org", "https://example.org:8443",
                                   "https://example.org.test", "http://localhost", "null"})
            QTest::newRow(origin) << false;
    }
    void aWebPageConnectsOnlyFromAnAllowedOrigin() {
        Site site;
        QVERIFY(!RawClient(QNetworkRequest(site.url), QTest::currentDataTag()).socket.isValid());
        QCOMPARE(site.log, QStringList{"refused bad-origin"});
        site.access.origins = {originNamed("HTTPS://Example.org:443/").value()};
        site.restart();
        QTEST(RawClient(QNetworkRequest(site.url), QTest::currentDataTag()).socket.isValid(),
              "allowed");
        QVERIFY(!site.create(settingsFor())->lastError());
    }

    void anAddressOrAnIpv6PrefixHasOneKey_data() {
        QTest::addColumn<bool>("same");
        QTest::newRow("192.0.2.1 192.0.2.2") << false;
        QTest::newRow("192.0.2.1 ::ffff:192.0.2.1") << true;
        QTest::newRow("::ffff:192.0.2.1 ::ffff:192.0.2.2") << false;
        QTest::newRow("2001:db8:0:100::1 2001:db8:0:1ff:abcd::2") << true;
        QTest::newRow("2001:db8:0:100::1 2001:db8:0:200::1") << false;
    }
    void anAddressOrAnIpv6PrefixHasOneKey() {
        const QStringList peers = QString(QTest::currentDataTag()).split(' ');
        QTEST(Access().addressKeyOf(QHostAddress(peers[0]), {}) ==
                  Access().addressKeyOf(QHostAddress(peers[1]), {}),
              "same");
    }

    void onlyATrustedProxyNamesTheClient() {
        Site site({.roomsPerAddress = 1});
        {
            const Maker first(site, "192.0.2.1");
            QCOMPARE(first.refusal, "");
            QCOMPARE(Maker(site, "192.0.2.2").refusal, "too-many-rooms");
        }
        site.access.proxies = {QHostAddress(QHostAddress::LocalHost)};
        site.restart();
        const Maker first(site, "192.0.2.1");
        QCOMPARE(Maker(site, "192.0.2.2").refusal, "");
        QCOMPARE(Maker(site, "192.0.2.3, 192.0.2.1").refusal, "too-many-rooms");
        QCOMPARE(Maker(site, "192.0.2.1:5000").refusal, "too-many-rooms");
        const Maker second(site, "2001:db8::1");
        QCOMPARE(Maker(site, "[2001:db8::1]:5000").refusal, "too-many-rooms");
    }

    void anIdleRoomThatIsStillInMemoryComesBackOnlyWithinTheLimits() {
        const Site site({.roomsPerAddress = 1});
        auto ann = site.create(settingsFor());
        const QString link = ann->watchLink();
        const QSignalSpy chat(ann.get(), &Client::chatted);
        ann->say("Back soon");
        until([&] { return !chat.isEmpty(); });
        ann.reset();
        until([&] { return site.log.filter(" left: ").size() == 1; });

        auto other = site.create(settingsFor());
        QCOMPARE(site.roomsInMemory(), 2);
        QCOMPARE(RawClient(link).nextError(), "server-full");
        other.reset();
        until([&] { return site.log.filter(" left: ").size() == 2; });
        QCOMPARE(RawClient(link).next("chat")["text"].toString(), "Back soon");
    }

    void oneAddressCannotTakeAllTheCells() {
        const Site site({.cellsPerAddress = 240});
        const Maker first(site, {}, rules("freestyle"));
        QCOMPARE(Maker(site, {}, rules("freestyle")).refusal, "too-many-cells");
        QCOMPARE(Maker(site).refusal, "");
    }

    void oneAddressCannotTakeAllTheConnections() {
        const Site site({.roomsPerAddress = 1});
        std::vector<std::unique_ptr<Client>> clients;
        clients.push_back(site.create(settingsFor()));
        while (!clients.back()->lastError() && clients.size() < 20)
            clients.push_back(Site::join(clients.front()->watchLink()));
        QCOMPARE(std::ssize(clients), site.limits.connectionsPerAddress() + 1);
    }

    void anAddressMakesOnlySoManyRoomsInAnHourEvenAcrossARestart() {
        Site site({.roomsPerAddress = 1, .idleTimeBeforeGame = 24h});
        for (int made = 0; made < site.limits.newRoomsPerAddressAndHour(); ++made) {
            QCOMPARE(Maker(site).refusal, "");
            site.waitUntilIdle();
        }
        QCOMPARE(Maker(site).refusal, "too-many-rooms");
        site.restart();
        QCOMPARE(Maker(site).refusal, "too-many-rooms");
        site.wait(61min);
        QCOMPARE(Maker(site).refusal, "");
    }
};

INAROW_TEST(AccessTest)
#include "access_test.moc"

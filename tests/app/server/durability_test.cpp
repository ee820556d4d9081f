#include "tests/support/games.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/suites.hpp"

#include <QDir>

using namespace inarow;
using namespace inarow::net;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void rewrite(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveIsInTheFileBeforeAnyoneHearsOfIt() {
        const Site site;
        const Party party(site);
        QByteArray onDisk;
        connect(
            site.server.get(), &Server::logged, this,
            [&] { onDisk = contentsOf(site.journalOf(party[0])); }, Qt::SingleShotConnection);
        party.play("b2");
        QVERIFY(onDisk.contains(R"("move":"b2")"));
#ifdef Q_OS_UNIX // On Windows, Qt does not read a file's access list.
        QCOMPARE(QFile::permissions(site.journalOf(party[0])) &
                     (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
#endif
    }

    void aMoveThatCannotBeStoredIsNotPlayedAndCostsNoTime() {
        Site site;
        const Party party(site, settingsFor({}, {TimeControl::Kind::PerMove, 5s}));
        party.play("a1");
        const QString journal = site.journalOf(party[0]);
        QVERIFY(QFile::rename(journal, journal + ".away"));
        QCOMPARE(party.act({.player = 1, .move = Move::stone(cell("b2"))}), "storage");
        QCOMPARE(movesOf(*Site::join(party[0].watchLink())), "a1");
        site.wait(1min);
        QVERIFY(QFile::rename(journal + ".away", journal));
        party.play("c3");
        QCOMPARE(movesOf(party[0]), "a1 c3");
    }

    void aFlagThatCannotBeStoredHasStillFallen() {
        Site site;
        const Party party(site, settingsFor({}, {TimeControl::Kind::PerMove, 5s}));
        party.play("a1");
        const QString journal = site.journalOf(party[0]);
        QVERIFY(QFile::rename(journal, journal + ".away"));
        site.wait(5s);
        const Event late{.player = 1, .move = Move::stone(cell("b2"))};
        QCOMPARE(party.act(late), "storage");
        QVERIFY(QFile::rename(journal + ".away", journal));
        party.act(late);
        QCOMPARE(movesOf(party[0]), "a1 timeout");
    }

    void aRestartKeepsSeatsOffersAndClocksAndChargesNobodyForTheOutage() {
        Site site;
        const Party party(site, settingsFor({}, {TimeControl::Kind::Total, 10s}));
        party.play("a1");
        site.wait(7s);
        party.play("b2 a2");
        party.act({.kind = Event::Kind::Offer, .what = Offer::Kind::Draw});
        site.server.reset();
        until([&] { return party[0].lastError() && party[1].lastError(); });
        site.now += 1h;
        site.restart();
        site.wait(1h);
        until([&] { return !party[0].lastError() && !party[1].lastError(); });
        QCOMPARE(party.act({.kind = Event::Kind::Decline, .player = 1}), "");
        site.wait(3s);
        until([&] { return movesOf(party[0]) == "a1 b2 a2 timeout"; });
    }

    void aRestartKeepsTheTurnInProgress_data() {
        QTest::addColumn<bool>("killed");
        QTest::addColumn<bool>("idle");
        QTest::newRow("stopped") << false << false;
        QTest::newRow("killed") << true << false;
        QTest::newRow("stopped with nobody in the room") << false << true;
        QTest::newRow("killed with nobody in the room") << true << true;
    }
    void aRestartKeepsTheTurnInProgress() {
        QFETCH(bool, killed);
        QFETCH(bool, idle);
        Site site;
        Party party(site, settingsFor({}, {TimeControl::Kind::PerMove, 10s}));
        party.play("a1");
        const Invitation watching = Invitation::fromText(party[0].watchLink()).value();
        site.wait(2s);
        if (idle) {
            party.clients.clear();
            site.waitUntilIdle();
        }
        site.wait(5s);

        // A killed server leaves the files as they are while it runs.
        Site next;
        if (killed)
            until([&] { return contentsOf(site.folder.filePath("server.time")).contains("7000"); });
        else
            site.server.reset();
        for (const QString& name :
             QDir(site.folder.path()).entryList({"*.room", "*.state", "*.time"}))
            QVERIFY(QFile::copy(site.folder.filePath(name), next.folder.filePath(name)));
        for (int restarts = 0; restarts < 2; ++restarts) {
            next.now += 1h;
            next.restart();
            next.wait(1min);
            RawClient watcher(Invitation{next.url, watching.room, watching.secret}.link());
            QCOMPARE(watcher.next("events")["thinking"], 7000);
        }
    }

    void theClockRunsOnWhileTheRoomIsOnTheDisk() {
        Site site;
        Party party(site, settingsFor({}, {TimeControl::Kind::PerMove, 10s}));
        party.play("a1");
        const QString link = party[0].watchLink();
        party.clients.clear();
        site.waitUntilIdle();
        site.wait(9s);
        QCOMPARE(RawClient(link).next("events")["thinking"], 9000);
        site.waitUntilIdle();
        site.wait(1s);
        QCOMPARE(movesOf(*Site::join(link)), "a1 timeout");
    }

    // Its second move is a pass, which Renju then allowed.
    void aRoomFileOfVersion1OpensWhole() {
        Site site;
        const QString room = "0123456789abcdef";
        QVERIFY(QFile::copy(INAROW_SOURCE_DIR "/tests/fixtures/room-v1/" + room + ".room",
                            site.folder.filePath(room + ".room")));
        site.restart();
        const Invitation invitation{site.url, room, "9c6a433ff69f66e17030dae7d8f9f5c3"};
        Client ann(invitation, QString(32, 'a'), "Ann");
        const Client bob(invitation, QString(32, 'b'), "Bob");
        until([&] {
            return ann.state() != Client::State::Connecting &&
                   bob.state() != Client::State::Connecting;
        });
        QCOMPARE(bob.players(), Players(0b10));
        QCOMPARE(ask(ann, {.move = Move::stone(cell("j10"))}), "");
        QCOMPARE(movesOf(ann), "h8 pass i9 g7 j10");
    }

    void aLineThatACrashCutShortIsDropped() {
        Site site;
        const Party party(site);
        party.play("a1");
        const QString journal = site.journalOf(party[0]);
        rewrite(journal, contentsOf(journal) + R"({"move":"c3","number":2,)" + QByteArray(99, 0));
        site.restart();
        party.play("b2");
        site.restart();
        QCOMPARE(movesOf(*Site::join(party[0].watchLink())), "a1 b2");
    }

    void aDamagedFileCostsOnlyItsRoomAndIsLeftAsItIs() {
        Site site;
        const Party damaged(site);
        const Party sound(site);
        damaged.play("a1 b2");
        const QString journal = site.journalOf(damaged[0]);
        const QByteArray bytes = contentsOf(journal).replace("\"b2\"", "\"a1\"");
        rewrite(journal, bytes);
        site.restart();
        sound.play("c3");
        until([&] { return damaged[0].state() == Client::State::Failed; });
        QCOMPARE(site.log.filter("line 4 is damaged").size(), 1);
        QCOMPARE(contentsOf(journal), bytes);
    }

    void aClientNoticesAHostThatHasLostMoves() {
        Site site;
        const Party party(site);
        const QByteArray backup = contentsOf(site.journalOf(party[0]));
        party.play("a1");
        rewrite(site.journalOf(party[0]), backup);
        site.restart();
        until([&] { return party[1].state() == Client::State::Failed; });
        QCOMPARE(errorName(party[1].lastError()->code), "out-of-step");
    }

    void twoServersDoNotShareAFolder() {
        const Site site;
        Server second({.folder = site.folder.path()});
        QVERIFY(second.start().value().startsWith("another server is using"));
    }
};

INAROW_TEST(DurabilityTest)
#include "durability_test.moc"

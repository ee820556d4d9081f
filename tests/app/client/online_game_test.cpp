#include "app/client/host.hpp"
#include "app/client/online_play.hpp"
#include "app/client/remote_player.hpp"
#include "tests/support/is_online.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/player_contract.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <QAbstractEventDispatcher>
#include <QSemaphore>
#include <QSignalSpy>

using namespace inarow;
using namespace inarow::net;
using namespace inarow::test;
using namespace std::chrono_literals;

/// A window's match, following a room.
struct Follower : Table {
    explicit Follower(std::unique_ptr<Client> made) : client(std::move(made)) {
        client->reconnect(); // The game takes charge when the client next catches up.
        until([this] { return isOnline(controller); });
    }

    void move(const QString& name) {
        until([this] { return controller.takesInput(); });
        play(name);
        until([this] { return !client->waiting(); });
    }
    void agree() {
        until([this] { return controller.offer() && controller.isHuman(controller.offer()->to); });
        controller.answerOffer(true);
        until([this] { return !client->waiting(); });
    }
    void await(const QString& moves) const {
        until([&] { return played() == moves; });
    }

    std::unique_ptr<Client> client;
    OnlineGame game{controller, *client};
};

namespace {

/// Does one of the things that a person might, if any is open to them.
void actAtRandom(Dice& dice, GameController& controller) {
    if (controller.offer() && dice.oneIn(2))
        controller.answerOffer(!dice.oneIn(4));
    else if (controller.model().live().outcome().over())
        controller.rematch();
    else if (dice.oneIn(12))
        controller.undo();
    else if (dice.oneIn(40))
        controller.offerDraw();
    else if (dice.oneIn(60))
        controller.resign();
    else if (controller.takesInput())
        controller.submit(randomPlacement(dice, controller.model().live()));
}

std::vector<Ply> pliesOf(const Game& game) {
    std::vector<Ply> plies;
    for (const NodeId node : game.tree().pathTo(game.head()))
        plies.push_back(game.tree().ply(node));
    return plies;
}

} // namespace

class OnlineGameTest : public QObject {
    Q_OBJECT

private slots:
    void aRemotePlayerKeepsTheContract() {
        const Site site;
        const Party party(site, settingsFor(rules("freestyle")));
        party.play("h8 h9 g8");
        RemotePlayer player(party[0]);
        checkPlayerContract(player, [&party](const Position& asked) {
            while (party.roomState().game().position().plies() > asked.plies()) {
                party.act({.kind = Event::Kind::Offer, .player = 1, .what = Offer::Kind::Takeback});
                party.act({.kind = Event::Kind::Accept, .what = Offer::Kind::Takeback});
            }
            party.play("k11");
        });
    }

    void aMoveIsOnTheBoardOnlyWhenTheRoomSaysSo() {
        const Site site;
        Follower ann(site.create(settingsFor()));
        QVERIFY(ann.controller.presence(Seat::Second) == Presence::Empty);
        QVERIFY(!ann.controller.takesInput());
        Follower bob(Site::join(ann.client->playLink()));
        until([&] { return ann.controller.takesInput(); });
        bob.play("c3");
        ann.play("a1 a2");
        QCOMPARE(ann.played(), "");
        bob.move("b2");
        ann.await("a1 b2");
        QVERIFY(ann.model.record().participants[1].name == "Bob");
    }

    void aWindowFollowsAnEarlyPassInTheRoomsHistory() {
        Site site;
        const Party party(site, settingsFor(rules("renju")));
        party.play("h8");
        const Follower watcher(Site::join(party[0].watchLink()));
        site.server.reset();
        QFile journal(site.journalOf(party[0]));
        QVERIFY(journal.open(QIODevice::Append));
        journal.write(write(Event{.player = 1, .number = 2, .move = Move::pass()}) + "\t\n");
        journal.close();
        site.restart();
        watcher.await("h8 pass");
    }

    void aLateSpectatorLooksBackWhileTheGameGoesOn() {
        const Site site;
        const Party party(site);
        party.play("a1 b2 a2");
        Follower watcher(Site::join(party[0].watchLink()));
        watcher.model.viewIndex(1);
        watcher.controller.continueFrom(watcher.model.viewedNode());
        watcher.controller.undo();
        watcher.play("c3");
        party.play("c1 a3");
        watcher.await("a1 b2 a2 c1 a3");
        QCOMPARE(watcher.viewed(), "a1");
        QCOMPARE(watcher.model.tree().size(), 6U);
        QVERIFY(watcher.controller.hintsAllowed());
        QVERIFY(!watcher.controller.canRematch());
    }

    void hintsWaitForTheEndUnlessTheRoomAllowsThem() {
        const Site site;
        Follower ann(site.create(settingsFor()));
        Follower bob(Site::join(ann.client->playLink()));
        QVERIFY(!ann.controller.hintsAllowed() && !bob.controller.hintsAllowed());
        bob.controller.resign();
        until([&] { return ann.controller.hintsAllowed() && bob.controller.canRematch(); });
        bob.controller.rematch();
        ann.agree();
        QVERIFY(!ann.controller.hintsAllowed());
        QCOMPARE(ann.model.record().participants[1], (Participant{"Ann", 0, 1}));
        bob.move("b2");
        ann.await("b2");

        RoomSettings lenient = settingsFor();
        lenient.advice = true;
        QVERIFY(Follower(site.create(lenient)).controller.hintsAllowed());
    }

    void aRematchNeverOffersAnothersSeatEvenForAMoment() {
        const Site site;
        Follower ann(site.create(settingsFor()));
        Follower bob(Site::join(ann.client->playLink()));
        bob.controller.resign();
        until([&] { return bob.controller.canRematch(); });
        ann.await("resign");
        bool offered = false;
        const QObject listening;
        connect(&ann.controller, &GameController::changed, &listening, [&] {
            offered = offered || (ann.played().isEmpty() && ann.controller.isHuman(Seat::First));
        });
        bob.controller.rematch();
        ann.agree();
        QCOMPARE(ann.played(), "");
        QVERIFY(!offered);
    }

    void theWindowsClockFollowsTheRoomsAndNeverCallsAFlag() {
        Site site;
        Follower ann(site.create(settingsFor({}, {TimeControl::Kind::Total, 10s, 1s})));
        Follower bob(Site::join(ann.client->playLink()));
        ann.move("a1");
        site.wait(3s);
        ann.wait(1min);
        QCOMPARE(ann.played(), "a1");
        bob.move("b2");
        ann.await("a1 b2");
        QCOMPARE(ann.controller.clock().remaining(Seat::Second).count(), 8000);
        site.wait(4s);
        const Follower late(Site::join(ann.client->watchLink()));
        QCOMPARE(late.controller.clock().remaining(Seat::First).count(), 7000);
        site.wait(7s);
        bob.await("a1 b2 timeout");
    }

    void theHostsComputerPlaysItsSeatAndNobodyElses() {
        const Site site;
        RoomSettings settings = settingsFor();
        settings.game.participants.front() = {.level = 3};
        Follower host(site.create(settings));
        Follower bob(Site::join(host.client->playLink()));
        QVERIFY(bob.computer == nullptr);
        until([&] { return host.computer->waiting; });
        const Ticket ticket = host.computer->ticket;
        const auto watcher = Site::join(host.client->watchLink());
        until([&] { return host.client->attendance().watchers == 1; });
        host.model.viewIndex(0);
        QCOMPARE(host.computer->ticket, ticket);
        host.computer->answer("b2");
        bob.move("a1");
        bob.controller.undo();
        bob.await("b2");
        bob.controller.offerDraw();
        until([&] {
            return host.controller.offer() && host.controller.offer()->kind == Offer::Kind::Draw;
        });
        emit host.computer->answeredDraw(host.computer->ticket, true);
        bob.await("b2 draw");
    }

    void aLostConnectionKeepsTheSeatAndPlayGoesOn() {
        const Site site;
        Follower ann(site.create(settingsFor()));
        Follower bob(Site::join(ann.client->playLink()));
        ann.move("a1");
        bob.await("a1");
        bool seenAway = false;
        connect(&ann.controller, &GameController::changed, this, [&] {
            seenAway = seenAway || ann.controller.presence(Seat::Second) == Presence::Away;
        });
        const QSignalSpy loads(&bob.model, &GameModel::gameLoaded);
        bob.play("b2");
        bob.client->reconnect();
        QVERIFY(Site::join(ann.client->playLink(), "Eve")->players().none());
        ann.move("a2");
        bob.move("a3");
        ann.await("a1 b2 a2 a3");
        QVERIFY(seenAway);
        QVERIFY(ann.controller.presence(Seat::Second) == Presence::Connected);
        QCOMPARE(loads.size(), 0);
        ann.controller.disconnect(this);
    }

    void everySideEndsWithTheSameHistoryWhateverIsDropped_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void everySideEndsWithTheSameHistoryWhateverIsDropped() {
        QFETCH(int, seed);
        Dice dice(seed);
        Site site;
        const GameSpec spec = randomSpec(dice, 7);
        std::deque<Follower> sides;
        sides.emplace_back(site.create(settingsFor(spec, {TimeControl::Kind::Total, 1h})));
        while (std::ssize(sides) <= spec.players) // The last finds no seat, and watches.
            sides.emplace_back(Site::join(sides.front().client->playLink()));

        const RoomState& first = *sides.front().client->roomState();
        while (first.size() < 80) {
            Follower& side = sides[dice.between(0, spec.players)];
            site.now += Milliseconds(dice.between(0, 99));
            actAtRandom(dice, side.controller);
            QCoreApplication::processEvents();
            if (dice.oneIn(15))
                side.client->reconnect();
            if (dice.oneIn(300))
                site.restart();
            if (dice.oneIn(2))
                until([&] { return !side.client->waiting() && !side.client->lastError(); });
        }
        for (const Follower& side : sides)
            until([&] { return !side.client->waiting(); });
        site.restart();
        const auto witness = Site::join(sides.front().client->watchLink());
        const RoomState& stored = *witness->roomState();
        for (const Follower& side : sides) {
            until([&] { return side.client->roomState()->size() == stored.size(); });
            QVERIFY(pliesOf(side.model.game()) == pliesOf(stored.game()));
            QVERIFY(side.model.record().participants == stored.game().record().participants);
        }
    }

    void leavingNeverWaitsForTheHostButTheNextHostDoes() {
        QSemaphore stalled;
        QSemaphore released;
        std::atomic<bool> gaveUp = false;
        Table ann;
        OnlinePlay play(ann.controller, {});
        const QSignalSpy failures(&play, &OnlinePlay::failed);
        play.host(settingsFor(), QHostAddress::LocalHost);
        until([&] { return isOnline(ann.controller); });
        const QString link = play.client()->playLink();
        QMetaObject::invokeMethod(play.findChild<Host*>()->eventDispatcher(), [&] {
            stalled.release();
            gaveUp = !released.tryAcquire(1, 30'000);
        });
        stalled.acquire();
        play.leave();
        play.rejoin();
        until([&] { return play.hosting(); });
        released.release();
        until([&] { return isOnline(ann.controller) || !failures.isEmpty(); });
        QVERIFY(!gaveUp && failures.isEmpty());
        until([&] { return play.client() != nullptr && play.client()->playLink() == link; });
    }

    void aRoomMovesOnlyWhereItsHostMeantItToBe() {
        const QHostAddress self(QHostAddress::LocalHost);
        const QHostAddress old("192.168.1.5");
        const QHostAddress now("10.0.0.7");
        QVERIFY((endpointsFor({old, 80}, now) == std::vector<Endpoint>{{old, 80}, {old}, {now}}));
        QVERIFY((endpointsFor({self, 80}, now) == std::vector<Endpoint>{{self, 80}, {self}}));
        QVERIFY((endpointsFor({old}, now) == std::vector<Endpoint>{{old}}));
    }

    void aKeyFollowsARoomOnlyToAnotherPort() {
        const auto at = [](const char* server, const char* secret = "secret") {
            return Invitation{QUrl(server), "room", secret};
        };
        QVERIFY(at("ws://10.0.0.7:2").replaces(at("ws://10.0.0.7:1")));
        QVERIFY(!at("ws://10.0.0.7:2").replaces(at("ws://192.168.1.5:1")));
        QVERIFY(!at("ws://10.0.0.7:2", "other").replaces(at("ws://10.0.0.7:1")));
        QVERIFY(!at("ws://example.org").replaces(at("ws://192.168.1.5:1")));
        QVERIFY(!at("ws://10.0.0.7:2").replaces(at("ws://example.org")));
        QVERIFY(!at("ws://10.0.0.7:2").replaces(at("wss://10.0.0.7:1")));
        QVERIFY(!at("ws://10.0.0.7:2").replaces(at("ws://127.0.0.1:1")));
    }

    void hostAndGuestBothComeBackAfterTheirProgramsEnd() {
        const QTemporaryDir folder; // One folder, as for two windows of one user.
        Table ann;
        Table bob;
        std::optional<OnlinePlay> host(std::in_place, ann.controller, folder.path());
        std::optional<OnlinePlay> client(std::in_place, bob.controller, folder.path());
        const auto move = [](Table& table, const QString& name) {
            until([&] { return isOnline(table.controller) && table.controller.takesInput(); });
            table.play(name);
            until([&] { return table.played().endsWith(name); });
        };
        host->host(settingsFor(), QHostAddress::LocalHost);
        until([&] { return isOnline(ann.controller); });
        client->join(*Invitation::fromText(host->client()->playLink()), "Bob");
        move(ann, "a1");
        move(bob, "b2");
        const QSignalSpy annLoads(&ann.model, &GameModel::gameLoaded);
        const QSignalSpy bobLoads(&bob.model, &GameModel::gameLoaded);

        client.reset();
        bob.play("c3 c2"); // What is played apart from the room gives way to it.
        move(ann, "a2");
        client.emplace(bob.controller, folder.path()).resume();
        move(bob, "a3");
        host.reset();
        until([&] { return client->client()->lastError().has_value(); });
        host.emplace(ann.controller, folder.path()).resume();
        move(ann, "c1");
        until([&] { return bob.played() == "a1 b2 a2 a3 c1"; });
        QCOMPARE(annLoads.size() + bobLoads.size(), 0);

        bob.controller.start({});
        QVERIFY(client->client() == nullptr && !isOnline(bob.controller));
        client->rejoin();
        move(bob, "b1");
    }
};

INAROW_TEST(OnlineGameTest)
#include "online_game_test.moc"

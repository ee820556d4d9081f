#include "app/net/secrets.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/suites.hpp"

#include <QJsonArray>
#include <QWebSocketServer>

using namespace inarow;
using namespace inarow::net;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

Event offerBy(int player, Offer::Kind what) {
    return {.kind = Event::Kind::Offer, .player = player, .what = what};
}

Event answerBy(int player, Offer::Kind what, bool accepted = true) {
    return {.kind = accepted ? Event::Kind::Accept : Event::Kind::Decline,
            .player = player,
            .what = what};
}

QString rawMove(int player, int number, const QString& move) {
    return QStringLiteral(R"({"type":"move","player":%1,"number":%2,"move":"%3","spent":0})")
        .arg(player)
        .arg(number)
        .arg(move);
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void seatsFillInOrderAndPlayWaitsForThemAll() {
        const Site site;
        const auto ann = site.create(settingsFor({.width = 5, .height = 5, .players = 3}));
        const auto bob = Site::join(ann->playLink());
        QCOMPARE(ask(*ann, {.move = Move::stone({})}), "not-started");
        const auto cy = Site::join(ann->playLink(), "Cy");
        const auto late = Site::join(ann->playLink(), "Late");
        QCOMPARE(bob->players(), Players(0b010));
        QCOMPARE(cy->players(), Players(0b100));
        QVERIFY(late->players().none());
        until([&] { return ann->attendance() == Attendance{0b111, 1}; });
        QVERIFY(ann->roomState()->game().record().participants[2].name == "Cy");
        QCOMPARE(ask(*ann, {.move = Move::stone({})}), "");
    }

    void aTournamentOpeningIsRefereedStepByStep() {
        const Site site;
        const Party party(site, settingsFor(rules("renju", Opening::Soosyrv8)));
        const QString start = "h8 h9 h7 swap h6 declare:2 keep offer:g9";
        party.play(start);
        QCOMPARE(party.act({.player = 1, .move = Move::offer(cell("i9"))}), "illegal-move");
        QCOMPARE(party.act({.player = 0, .move = Move::offer(cell("g8"))}), "not-your-turn");
        party.play("offer:g8 g8 j10");
        QCOMPARE(movesOf(party[1]), start + " offer:g8 g8 j10");
    }

    void theRefereeRefuses_data() {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("code");
        QTest::newRow("a taken cell") << rawMove(1, 2, "b2") << "illegal-move";
        QTest::newRow("a cell off the board") << rawMove(1, 2, "z9") << "illegal-move";
        QTest::newRow("another's seat") << rawMove(0, 2, "a1") << "not-your-seat";
        QTest::newRow("another's resignation") << rawMove(0, 2, "resign") << "not-your-seat";
        QTest::newRow("a late move") << rawMove(1, 1, "a1") << "wrong-number";
        QTest::newRow("an early move") << rawMove(1, 3, "a1") << "wrong-number";
        QTest::newRow("a draw not agreed") << rawMove(1, 2, "draw") << "illegal-move";
        QTest::newRow("a flag not fallen") << rawMove(1, 2, "timeout") << "illegal-move";
        QTest::newRow("a new name") << R"({"type":"sit","player":1})"
                                    << "not-your-seat";
        QTest::newRow("consent to nothing")
            << R"({"type":"accept","player":1,"number":2,"what":"draw"})"
            << "bad-offer";
        QTest::newRow("a rematch in play")
            << R"({"type":"offer","player":1,"number":2,"what":"rematch"})"
            << "bad-offer";
        QTest::newRow("a takeback of no move")
            << R"({"type":"offer","player":1,"number":2,"what":"takeback"})"
            << "bad-offer";
    }
    void theRefereeRefuses() {
        QFETCH(QString, message);
        const Site site;
        const auto ann = site.create(settingsFor({}, {TimeControl::Kind::Total, 60s}));
        RawClient bob(ann->playLink());
        ask(*ann, {.move = Move::stone(cell("b2"))});
        bob.send(message);
        QTEST(bob.nextError(), "code");
        bob.send(rawMove(1, 2, "c3"));
        until([&] { return movesOf(*ann) == "b2 c3"; });
    }

    void nobodyPassesInRenjusFirstThreeMoves() {
        const Site site;
        const Party party(site, settingsFor(rules("renju")));
        party.play("h8 i9");
        QCOMPARE(party.act({.move = Move::pass()}), "illegal-move");
        party.play("j8 pass");
    }

    void aRepeatedMoveIsNotPlayedTwiceEvenAfterATakeback() {
        const Site site;
        const auto ann = site.create(settingsFor(rules("connect6")));
        RawClient bob(ann->playLink());
        ask(*ann, {.move = Move::stone(cell("j10"))});
        bob.send(rawMove(1, 2, "a1"));
        bob.send(rawMove(1, 2, "a2"));
        QCOMPARE(bob.nextError(), "wrong-number");
        bob.send(R"({"type":"offer","player":1,"number":3,"what":"takeback"})");
        until([&] { return ann->roomState()->offer().has_value(); });
        QCOMPARE(ask(*ann, {.move = Move::stone(cell("a9"))}), "not-your-turn");
        QCOMPARE(ask(*ann, answerBy(0, Offer::Kind::Takeback)), "");
        bob.send(rawMove(1, 2, "a1"));
        QCOMPARE(bob.nextError(), "wrong-number");
        QCOMPARE(movesOf(*ann), "j10");
    }

    void aWatchLinkNeitherSitsNorMovesNorLearnsTheOtherLink() {
        const Site site;
        const auto ann = site.create(settingsFor());
        RawClient watcher(ann->watchLink());
        const QJsonObject welcome = watcher.next("welcome");
        QVERIFY(welcome["players"].toArray().isEmpty());
        QVERIFY(!welcome.contains("play"));
        watcher.send(R"({"type":"sit","player":1})");
        QCOMPARE(watcher.nextError(), "not-your-seat");
        const auto bob = Site::join(ann->playLink());
        watcher.send(rawMove(0, 1, "a1"));
        QCOMPARE(watcher.nextError(), "not-your-seat");
    }

    void aWrongSecretLooksLikeAMissingRoom() {
        const Site site;
        const auto ann = site.create(settingsFor());
        RawClient wrong(Invitation{site.url, ann->invitation().room, newSecret()}.link());
        RawClient missing(Invitation{site.url, newRoomName(), newSecret()}.link());
        const QJsonObject answer = wrong.next("error");
        QCOMPARE(answer["code"], "no-room");
        QCOMPARE(missing.next("error"), answer);

        RawClient usurper(ann->invitation().socketUrl());
        usurper.send(write(Hello{.key = newSecret(), .settings = settingsFor()}));
        QCOMPARE(usurper.next("error"), answer);
        RawClient climber(QUrl(site.url.toString() + "/..%2Fescape"));
        climber.send(write(Hello{.key = newSecret(), .settings = settingsFor()}));
        QCOMPARE(climber.next("error"), answer);
    }

    void aKeyLeadsBackToItsSeatAndTheOlderConnectionGoes() {
        const Site site;
        const auto ann = site.create(settingsFor());
        const QString key = newSecret();
        const Client first(*Invitation::fromText(ann->playLink()), key, "Bob");
        until([&] { return first.state() == Client::State::InRoom; });
        const Client second(first.invitation(), key, "Bob");
        until([&] { return second.state() == Client::State::InRoom && first.lastError(); });
        QCOMPARE(second.players(), Players(0b10));
        QCOMPARE(errorName(first.lastError()->code), "replaced");
    }

    void anOfferNeedsEveryoneAndIsMadeOnce() {
        const Site site;
        const Party party(site, settingsFor({.width = 5, .height = 5, .players = 3}));
        party.play("a1 b2 c3 a2 b3");
        party.act(offerBy(0, Offer::Kind::Draw));
        QCOMPARE(party.act(answerBy(0, Offer::Kind::Draw)), "bad-offer");
        party.act(answerBy(1, Offer::Kind::Draw));
        party.act(answerBy(2, Offer::Kind::Draw, false));
        QCOMPARE(party.act(offerBy(0, Offer::Kind::Draw)), "bad-offer");

        party.act(offerBy(0, Offer::Kind::Takeback));
        party.act(answerBy(1, Offer::Kind::Takeback));
        QCOMPARE(movesOf(party[2]), "a1 b2 c3 a2 b3");
        party.act(answerBy(2, Offer::Kind::Takeback));
        QCOMPARE(movesOf(party[1]), "a1 b2 c3");

        party.act({.player = 1, .move = Move::resign({})});
        QCOMPARE(party.act(offerBy(2, Offer::Kind::Takeback)), "bad-offer");
        party.act(offerBy(0, Offer::Kind::Draw));
        party.act(answerBy(2, Offer::Kind::Draw));
        QCOMPARE(movesOf(party[1]), "a1 b2 c3 resign draw");
    }

    void theRoomKeepsTheClocksAndCallsTheFlag() {
        Site site;
        const Party party(site, settingsFor({}, {TimeControl::Kind::Total, 10s, 2s}));
        site.wait(1h);
        party.play("a1");
        site.wait(4s);
        party.act({.player = 1, .move = Move::stone(cell("b2")), .spent = 1ms});
        const Game& game = party.roomState().game();
        QCOMPARE(game.tree().ply(game.head()).spent.count(), 4000);
        site.wait(11999ms);
        party.play("a2");
        site.now += 8s; // No timer has yet noticed.
        party.act({.player = 1, .move = Move::stone(cell("a3"))});
        QCOMPARE(movesOf(party[0]), "a1 b2 a2 timeout");
        QVERIFY(game.position().outcome().winner == Colour::Black);
    }

    void chatReachesEveryoneUnderTheRoomsNamesAndStaysOutOfTheLog() {
        const Site site;
        const auto ann = site.create(settingsFor());
        RawClient bob(ann->playLink(), "Bob\\n<b>");
        bob.send(R"({"type":"chat","name":"Ann","text":"hello there"})");
        bob.next("chat");
        RawClient late(ann->watchLink());
        const QJsonObject line = late.next("chat");
        QCOMPARE(line["name"], "Bob <b>");
        QCOMPARE(line["text"], "hello there");
        const QString log = site.log.join('\n');
        QVERIFY(log.contains("player 1 came"));
        for (const QString& text : {QString("Bob"), QString("hello"), ann->invitation().secret,
                                    ann->watchLink().section('#', 1)})
            QVERIFY2(!log.contains(text), qPrintable(text));
    }

    void aResignationThatCrossesAMoveStands_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<bool>("dropped");
        QTest::addColumn<QString>("after");
        QTest::newRow("in play") << "a1 b1" << false << "a1 b1 a3 resign";
        QTest::newRow("over a lost connection") << "a1 b1" << true << "a1 b1 a3 resign";
        QTest::newRow("unless the move won") << "a1 b1 a2 b2" << false << "a1 b1 a2 b2 a3";
    }
    void aResignationThatCrossesAMoveStands() {
        QFETCH(QString, before);
        QFETCH(bool, dropped);
        const Site site;
        const Party party(site);
        party.play(before);
        // The room logs a move when it has taken it, and before any client has read of it.
        connect(
            site.server.get(), &Server::logged, this,
            [&] {
                if (dropped)
                    party[1].reconnect();
                party[1].ask({.player = 1, .move = Move::resign({})});
            },
            Qt::SingleShotConnection);
        ask(party[0], {.move = Move::stone(cell("a3"))});
        until([&] { return !party[1].waiting(); });
        QTEST(movesOf(party[1]), "after");
    }

    void aClientThatComesBackChecksWhatWasDoneInItsName() {
        Site site;
        const Party party(site);
        party.play("a1");
        site.server.reset();
        QFile journal(site.journalOf(party[0]));
        QVERIFY(journal.open(QIODevice::Append));
        journal.write(rawMove(1, 2, "resign").toUtf8() + "\t\n");
        journal.close();
        site.restart();
        until(
            [&] { return party[1].state() == Client::State::Failed || movesOf(party[1]) != "a1"; });
        QCOMPARE(movesOf(party[1]), "a1");
        QCOMPARE(errorName(party[1].lastError().value().code), "bad-referee");
    }

    void aClientChecksTheHost_data() {
        QTest::addColumn<QString>("second");
        QTest::newRow("a taken cell") << rawMove(1, 2, "a1");
        QTest::newRow("out of turn") << rawMove(0, 2, "b2");
        QTest::newRow("a repeated number") << rawMove(1, 1, "b2");
        QTest::newRow("a draw not agreed") << rawMove(1, 2, "draw");
        QTest::newRow("a flag with no clock") << rawMove(1, 2, "timeout");
        QTest::newRow("a move in the guest's name") << rawMove(1, 2, "b2");
        QTest::newRow("a player too many") << rawMove(5, 2, "resign");
    }
    void aClientChecksTheHost() {
        QFETCH(QString, second);
        const Players own = second == rawMove(1, 2, "b2") ? 0b10 : 0;
        QWebSocketServer cheat("cheat", QWebSocketServer::NonSecureMode);
        QVERIFY(cheat.listen(QHostAddress::LocalHost));
        const Client client({cheat.serverUrl(), newRoomName(), newSecret()}, newSecret(), "Bob");
        until([&] { return cheat.hasPendingConnections(); });
        const std::unique_ptr<QWebSocket> socket(cheat.nextPendingConnection());
        socket->sendTextMessage(write(Welcome{.players = own, .watchSecret = newSecret()}));
        socket->sendTextMessage(R"({"type":"events","from":0,"total":1,"events":[)" +
                                rawMove(0, 1, "a1") + "]}");
        socket->sendTextMessage(R"({"type":"events","from":1,"total":2,"events":[)" + second +
                                "]}");
        until([&] {
            return client.lastError() ||
                   (client.roomState() != nullptr && client.roomState()->size() == 2);
        });
        QCOMPARE(errorName(client.lastError().value().code), "bad-referee");
        QCOMPARE(movesOf(client), "a1");
    }
};

INAROW_TEST(RoomTest)
#include "room_test.moc"

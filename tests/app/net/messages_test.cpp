#include "app/net/secrets.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::net;
using namespace inarow::test;

class MessagesTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameAndMoveComesBackAsItWasWritten() {
        Dice dice(1);
        for (int round = 0; round < 100; ++round) {
            const TimeControl clock{static_cast<TimeControl::Kind>(round % 3), Milliseconds(9000),
                                    Milliseconds(round)};
            const Hello hello{
                newSecret(), "Zoë <b>", {}, settingsFor(randomSpec(dice), clock), round};
            QVERIFY(readClientMessage(write(hello)) == ClientMessage(hello));

            Page page{.from = round, .total = 900, .thinking = Milliseconds(7)};
            const Move move = randomPlacement(dice, Position(hello.settings->game.spec));
            page.events = {{.kind = Event::Kind::Sit, .player = 7, .name = "李"},
                           {.number = 3, .move = move, .spent = Milliseconds(round)},
                           {.kind = Event::Kind::Decline, .what = Offer::Kind::Rematch}};
            QVERIFY(readServerMessage(write(page)) == ServerMessage(page));
        }
    }

    void theLinesOfARoomFileOfVersion1AreWrittenAlike() {
        QFile file(INAROW_SOURCE_DIR "/tests/fixtures/room-v1/0123456789abcdef.room");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray header = file.readLine().split('\t').first();
        QCOMPARE(write(std::get<Welcome>(readServerMessage(header))), header);
        while (!file.atEnd()) {
            const QByteArray event = file.readLine().split('\t').first();
            QCOMPARE(write(std::get<Event>(readClientMessage(event))), event);
        }
    }

    void aBadMessageIsNamed_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("detail");
        const QString create =
            QString::fromUtf8(write(Hello{newSecret(), "Ann", {}, settingsFor()}));
        const auto changed = [&create](const char* from, const QString& to) {
            return QString(create).replace(from, to);
        };
        const auto row = [](const char* name, const QString& json, const char* code,
                            const char* detail) { QTest::newRow(name) << json << code << detail; };
        row("empty", "", "bad-message", "JSON");
        row("deep", QString(4000, '['), "bad-message", "JSON");
        row("a list of rooms", R"({"type":"list"})", "bad-message", "type");
        row("no number", R"({"type":"move","player":0,"move":"a1"})", "bad-message", "number");
        row("half a number", R"({"type":"move","player":0,"number":1.5,"move":"a1"})",
            "bad-message", "number");
        row("ninth player", R"({"type":"move","player":8,"number":1,"move":"a1"})", "bad-message",
            "player");
        row("no move", R"({"type":"move","player":0,"number":1,"move":"?"})", "bad-message",
            "move");
        row("weak key", R"({"type":"join","v":1,"key":"1234"})", "bad-message", "key");
        row("later version", changed(R"("v":1)", R"("v":2)"), "wrong-version", "2 and 1");
        row("huge board", changed(R"("width":3)", R"("width":1001)"), "bad-game", "1000");
        row("no time", changed(R"("kind":"none")", R"("kind":"total")"), "bad-message", "time");
        row("long name", changed("Ann", QString(41, 'n')), "name-too-long", "40");
        row("long chat", write(Chat{.text = QString(501, 'x')}), "chat-too-long", "500");
    }
    void aBadMessageIsNamed() {
        QFETCH(QString, json);
        QFETCH(QString, detail);
        const Error error = std::get<Error>(readClientMessage(json.toUtf8()));
        QTEST(errorName(error.code), "code");
        QVERIFY2(error.detail.contains(detail), qPrintable(error.detail));
    }

    void whatALaterVersionAddsIsPassedOver() {
        QVERIFY(readServerMessage(R"({"type":"weather"})") == ServerMessage(std::monostate()));
        QVERIFY(readClientMessage(R"({"type":"chat","text":"hi","font":3})") ==
                ClientMessage(Chat{.text = "hi"}));
    }

    void textLosesWhatCouldSteerATerminal() {
        const ClientMessage message = readClientMessage(
            write(Chat{.text = QString(" a\033[2J\nb%1c\u2028<i>😀").arg(QChar(0x202E))}));
        QCOMPARE(std::get<Chat>(message).text, "a [2J b c <i>😀");
    }

    void aLinkIsFoundAsPeoplePasteIt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("socket");
        const QString room = "/0123456789abcdef";
        const QString end = room + '#' + QString(32, 'e');
        const auto row = [](const char* name, const QString& text, const QString& socket) {
            QTest::newRow(name) << text << socket;
        };
        row("plain", "inarow://127.0.0.1:7455" + end, "ws://127.0.0.1:7455" + room);
        row("in a sentence", "Come: <inarow://[::1]:1" + end + ">.\n", "ws://[::1]:1" + room);
        row("behind a proxy", "inarows://example.org/a/b" + end, "wss://example.org/a/b" + room);
        row("capitals", ("inarows://example.org" + end).toUpper(), "wss://example.org" + room);
        row("cut short", "inarow://example.org" + end.chopped(1), {});
        row("a user", "inarow://me@example.org" + end, {});
        row("a web page", "https://example.org" + end, {});
    }
    void aLinkIsFoundAsPeoplePasteIt() {
        QFETCH(QString, text);
        const std::optional<Invitation> found = Invitation::fromText(text);
        QTEST(found ? found->socketUrl().toString() : QString(), "socket");
        if (found)
            QVERIFY(Invitation::fromText(found->link()) == found);
    }

    void aServerIsNamedInTheUsualWays() {
        QCOMPARE(serverAddress(" example.org ").value(), QUrl("ws://example.org:7455"));
        QCOMPARE(serverAddress("https://example.org/play/").value(),
                 QUrl("wss://example.org/play"));
        QVERIFY(!serverAddress(""));
        QVERIFY(!serverAddress("ftp://example.org"));
    }

    void everyDigitOfASecretVaries() {
        std::array<QSet<QChar>, 32> digits;
        for (int round = 0; round < 1000; ++round) {
            const QString secret = newSecret();
            QVERIFY(isSecret(secret));
            for (int place = 0; place < 32; ++place)
                digits.at(place).insert(secret[place]);
        }
        for (const QSet<QChar>& seen : digits)
            QCOMPARE(seen.size(), 16);
    }
};

INAROW_TEST(MessagesTest)
#include "messages_test.moc"

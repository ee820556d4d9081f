#include "app/net/secrets.hpp"
#include "tests/app/cli/call.hpp"
#include "tests/support/games.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/suites.hpp"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

using namespace inarow;
using namespace inarow::test;

/// The real program, on a port that the system picks.
struct Served {
    explicit Served(const QString& folder, const QStringList& options = {}, int port = 0) {
        process.start(INAROW_CLI, QStringList{"serve", "--data", folder, "--listen",
                                              ':' + QString::number(port)} +
                                      options);
        until([this] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
        url = QString::fromUtf8(process.readLine().trimmed());
    }
    ~Served() {
        process.kill();
        process.waitForFinished();
    }

    std::unique_ptr<net::Client> create() const {
        net::RoomSettings settings = settingsFor();
        settings.remote = {};
        auto client = std::make_unique<net::Client>(net::Invitation{url, net::newRoomName()}, key,
                                                    "Ann", settings, Milliseconds(5));
        until([&] { return client->state() == net::Client::State::InRoom || client->lastError(); });
        return client;
    }

    QProcess process;
    QUrl url;
    QString key = net::newSecret();
};

class ServeTest : public QObject {
    Q_OBJECT

private slots:
    void itListensOnLoopbackLogsNoSecretAndStopsOnSigterm() {
#ifdef Q_OS_WIN
        QSKIP("Ctrl+C would reach every program of the console, and this one too");
#endif
        const QTemporaryDir folder;
        Served served(folder.path());
        QCOMPARE(served.url.host(), "127.0.0.1");
        const auto ann = served.create();
        ask(*ann, {.move = Move::stone(cell("b2"))});
        RawClient watcher(ann->watchLink());
        served.process.terminate();
        QCOMPARE(watcher.nextError(), "stopping");
        until([&] { return served.process.state() == QProcess::NotRunning; });
        QCOMPARE(served.process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(served.process.exitCode(), 0);

        const QString log = QString::fromUtf8(served.process.readAllStandardError());
        QCOMPARE(log.split('\n').filter(R"("move":"b2")").size(), 1);
        QVERIFY(log.endsWith(" stopped\n"));
        for (const QString& secret :
             {served.key, ann->invitation().secret, ann->watchLink().section('#', 1)})
            QVERIFY(!log.contains(secret));
    }

    void itOutlivesTheReaderOfItsLog() {
#ifdef Q_OS_WIN
        QSKIP("Windows has no SIGPIPE");
#endif
        const QTemporaryDir folder;
        QProcess server;
        QProcess reader;
        server.setProcessChannelMode(QProcess::MergedChannels);
        server.setStandardOutputProcess(&reader);
        server.start(INAROW_CLI, {"serve", "--data", folder.path(), "--listen", ":0"});
        reader.start("head", {"-n", "2"});
        if (!reader.waitForStarted())
            QSKIP("there is no head command");
        QVERIFY(reader.waitForFinished());
        server.terminate(); // It logs that it has stopped.
        QVERIFY(server.waitForFinished());
        QCOMPARE(server.exitStatus(), QProcess::NormalExit);
    }

    void aKilledServerComesBackWithEveryMove() {
        const QTemporaryDir folder;
        std::optional<Served> served(std::in_place, folder.path());
        const int port = served->url.port();
        const auto ann = served->create();
        for (int player = 0; player < 2; ++player) {
            ask(*ann, {.player = player, .move = Move::stone({player, 0})});
            served.emplace(folder.path(), QStringList(), port);
        }
        QCOMPARE(movesOf(*Site::join(ann->watchLink())), "a1 b1");
    }

    void aRoomIsFoundUnderThePathThatAProxyAdds() {
        const QTemporaryDir folder;
        Served served(folder.path(), {"--max-rooms", "1"});
        served.url.setPath("/games/b");
        const auto ann = served.create();
        QVERIFY(ann->playLink().contains("/games/b/"));
        QVERIFY(!Site::join(ann->watchLink())->lastError());
        QCOMPARE(net::errorName(served.create()->lastError().value().code), "too-many-rooms");
    }

    void itTakesAnOriginAndALimitByAddress() {
        const QTemporaryDir folder;
        const Served served(folder.path(), {"--allow-origin", "https://example.org",
                                            "--max-rooms-per-address", "1"});
        QVERIFY(RawClient(QNetworkRequest(served.url), "https://example.org").socket.isValid());
        QVERIFY(!RawClient(QNetworkRequest(served.url), "https://example.com").socket.isValid());
        const auto ann = served.create();
        QCOMPARE(net::errorName(served.create()->lastError().value().code), "too-many-rooms");
    }

    void tlsNeedsACertificateThatIsTrustedAndNamesTheHost() {
        const QTemporaryDir folder;
        const QString cert = folder.filePath("cert.pem");
        const QString key = folder.filePath("key.pem");
        if (QStandardPaths::findExecutable("openssl").isEmpty() || !QSslSocket::supportsSsl())
            QSKIP("OpenSSL is not installed");
        QProcess openssl;
        openssl.start(
            "openssl",
            QProcess::splitCommand(u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                                   "-subj /CN=test -addext subjectAltName=IP:127.0.0.1") +
                QStringList{"-out", cert, "-keyout", key});
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
        Served served(folder.filePath("rooms"), {"--cert", cert, "--key", key});
        QCOMPARE(served.url.scheme(), "wss");
        const auto stranger = served.create();
        QCOMPARE(net::errorName(stranger->lastError().value().code), "bad-certificate");
        QVERIFY(stranger->state() == net::Client::State::Failed);

        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        const auto restore =
            qScopeGuard([usual = trusting] { QSslConfiguration::setDefaultConfiguration(usual); });
        QVERIFY(trusting.addCaCertificates(cert));
        QSslConfiguration::setDefaultConfiguration(trusting);
        const auto ann = served.create();
        QVERIFY(ann->playLink().startsWith("inarows://"));
        QCOMPARE(ask(*ann, {.move = Move::stone({})}), "");
        QCOMPARE(movesOf(*Site::join(ann->watchLink())), "a1");
        served.url.setHost("localhost");
        QCOMPARE(net::errorName(served.create()->lastError().value().code), "bad-certificate");
    }

    void wrongUsageNamesItsCause() {
        const Site site;
        const QTemporaryDir folder;
        const QString serve = "serve --data \"" + folder.path() + "\" ";
        QVERIFY(call(serve + "--listen 127.0.0.1").failed(2, "address and a port"));
        QVERIFY(call(serve + "--listen 127.0.0.1:70000").failed(2, "address and a port"));
        QVERIFY(call(serve + "--max-rooms 0").failed(2, "--max-rooms"));
        QVERIFY(call(serve + "--allow-origin example.org").failed(2, "a scheme and a host"));
        QVERIFY(call(serve + "--trust-proxy nginx").failed(2, "an IP address"));
        QVERIFY(call(serve + "--cert a.pem").failed(2, "go together"));
        QVERIFY(call(serve + "--listen " + site.url.authority()).failed(1, "cannot listen"));
        if (QSslSocket::supportsSsl())
            QVERIFY(call(serve + "--cert none.pem --key none.pem").failed(1, "none.pem"));
    }
};

INAROW_TEST(ServeTest)
#include "serve_test.moc"

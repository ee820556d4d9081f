#include "tests/support/games.hpp"
#include "tests/support/is_online.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/online/chat_page.hpp"
#include "ui/online/host_dialog.hpp"
#include "ui/online/join_dialog.hpp"
#include "ui/online/online_actions.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>

using namespace inarow;
using namespace inarow::test;

/// Someone's computer, on which the program can be started and ended.
struct Computer {
    void start(const QString& link = {}) {
        desktop.reset();
        desktop.emplace(Launch{.invitation = net::Invitation::fromText(link),
                               .folders = {home.filePath("data"), home.filePath("config")}});
        window().show();
    }

    MainWindow& window() { return desktop->window(); }
    QString played() {
        const GameModel& model = desktop->controller().model();
        return movesTo(model.tree(), model.game().head());
    }
    QString text(const QString& label) { return find<QLabel>(window(), label).text(); }
    void awaitBanner(const QString& words) {
        until([&] { return bannerHeadline(window()) == words || bannerDetail(window()) == words; });
    }
    void move(const QString& cell) {
        until(
            [&] { return isOnline(desktop->controller()) && desktop->controller().takesInput(); });
        clickCells(window(), cell);
        until([&] { return played().endsWith(cell); });
    }
    /// Hosts tic-tac-toe as Ann, and waits in the lobby.
    void host() {
        chooseAction(window(), "host");
        auto& dialog = find<HostDialog>(window());
        QTest::keyClicks(&find<QLineEdit>(dialog, "name1"), "Ann");
        clickButton(dialog, "start");
        awaitBanner("Seats taken: 1 of 2.");
    }
    QString copyLink(const QString& which) {
        clickButton(window(), which + "Copy");
        return QGuiApplication::clipboard()->text();
    }
    /// The files of the library, once the program has ended.
    QByteArrayList games() {
        desktop.reset();
        QByteArrayList files;
        for (const GameLibrary::Entry& entry : GameLibrary(home.filePath("data")).list()) {
            QFile file(entry.path);
            files.append(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        }
        return files;
    }

    QTemporaryDir home;
    std::optional<Desktop> desktop;
};

class OnlineTest : public QObject {
    Q_OBJECT

private slots:
    void twoWindowsPlayAGameAndAThirdWatches() {
        Computer ann;
        Computer bob;
        Computer cy;
        ann.start();
        ann.host();
        QCOMPARE(ann.text("state2"), "Free seat");
        QCOMPARE(ann.text("roomReach"), "These links work on this computer only.");
        const QString watchLink = ann.copyLink("watch");
        ann.copyLink("play");

        bob.start();
        chooseAction(bob.window(), "joinGame");
        auto& dialog = find<JoinDialog>(bob.window());
        QTest::keyClicks(&find<QLineEdit>(dialog, "name"), "<b>Bob");
        clickButton(dialog, "join");
        ann.move("a1");
        QVERIFY(!ann.window().findChild<QAction*>("hint")->isEnabled());
        bob.move("c3");
        clickButton(bob.window(), "undo");
        ann.awaitBanner("<b>Bob asks to take back a move");
        clickButton(ann.window(), "acceptDraw");
        until([&] { return bob.played() == "a1"; });
        bob.move("b2");

        cy.start(watchLink);
        until([&] { return cy.played() == "a1 b2"; });
        clickCells(cy.window(), "c1");
        bob.window().sidePanel().pages().setCurrentWidget(bob.window().findChild<ChatPage*>());
        QTest::keyClicks(&find<QLineEdit>(bob.window(), "chatEntry"), "<i>hi</i>\r");
        const auto* const chat = cy.window().findChild<QPlainTextEdit*>("chatLines");
        until([&] { return chat->toPlainText() == "<b>Bob: <i>hi</i>"; });
        for (const QLabel* const label : bob.window().findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);

        ann.move("a2");
        bob.move("b1");
        ann.move("a3");
        cy.awaitBanner("Ann wins");
        clickButton(ann.window(), "rematch");
        bob.awaitBanner("Ann offers a rematch");
        clickButton(bob.window(), "acceptDraw");
        bob.move("b2");
        until([&] { return cy.played() == "b2" && ann.played() == "b2"; });
        for (Computer* const side : {&cy, &bob, &ann})
            QCOMPARE(side->games().size(), 2);
    }

    void aGameOutlastsBothProgramsAndIsOneGameInEachLibrary() {
        Computer ann;
        Computer bob;
        ann.start();
        ann.host();
        const QString link = ann.copyLink("play");
        bob.start(link);
        ann.move("a1");
        bob.move("b2");

        bob.desktop.reset();
        ann.move("a2");
        ann.awaitBanner("Player 2 is away, and keeps the seat.");
        QCOMPARE(ann.text("state2"), "Away");
        bob.start();
        bob.move("a3");
        ann.desktop.reset();
        until([&] { return bob.text("roomStatus").contains("Your seat is held"); });
        ann.start();
        ann.move("c1");

        bob.desktop->controller().start({});
        bob.start(link);
        bob.move("b1");
        clickButton(ann.window(), "leaveRoom");
        until([&] { return !isOnline(ann.desktop->controller()); });
        chooseAction(ann.window(), "rejoin");
        ann.move("b3");
        until([&] { return bob.played() == "a1 b2 a2 a3 c1 b1 b3"; });
        for (Computer* const side : {&bob, &ann}) {
            const QByteArrayList games = side->games();
            QCOMPARE(games.size(), 1);
            QVERIFY(!QString(games.first()).contains(QRegularExpression("[0-9a-f]{16}")));
        }
    }

    void aRoomIsHostedAgainOnlyIfTheLastRunEndedInIt_data() {
        QTest::addColumn<bool>("meanwhile");
        QTest::addColumn<bool>("looksAtIt");
        QTest::newRow("another game in the next run") << false << false;
        QTest::newRow("the room's game, only looked at") << false << true;
        QTest::newRow("another game in a window that closes later") << true << false;
    }
    void aRoomIsHostedAgainOnlyIfTheLastRunEndedInIt() {
        QFETCH(bool, meanwhile);
        QFETCH(bool, looksAtIt);
        Computer ann;
        ann.start();
        ann.host();
        const Game hosted = ann.desktop->controller().model().game();
        ann.desktop->autosave().flush().wait();
        if (!meanwhile)
            ann.desktop.reset();
        {
            auto launch = std::get<Launch>(readCommandLine({"inarow", "--rules", "gravity"}));
            launch.folders = {ann.home.filePath("data"), ann.home.filePath("config")};
            Desktop other(launch);
            ann.desktop.reset();
            if (looksAtIt)
                other.controller().open(hosted);
        }
        ann.start();
        QCOMPARE(ann.desktop->controller().model().record().spec,
                 looksAtIt ? GameSpec() : rules("gravity"));
        ann.desktop.reset();
        QVERIFY(!net::SeatCredentials::find(ann.home.filePath("data/online"),
                                            &net::SeatCredentials::current));

        ann.start();
        chooseAction(ann.window(), "rejoin");
        ann.awaitBanner("Seats taken: 1 of 2.");
    }

    void clickingTheChatTabSendsTheKeysToTheChat() {
        Computer ann;
        ann.start();
        ann.host();
        showAndActivate(ann.window());
        const QTabWidget& pages = ann.window().sidePanel().pages();
        const QRect tab = pages.tabBar()->tabRect(pages.indexOf(pages.findChild<ChatPage*>()));
        QTest::mouseClick(pages.tabBar(), Qt::LeftButton, {}, tab.center());
        QTest::keyClicks(ann.window().focusWidget(), "c3 looks good");
        QCOMPARE(find<QLineEdit>(ann.window(), "chatEntry").text(), "c3 looks good");
    }

    void aHostsOwnLinkChangesNothingAndLeavingSaysWhoWaits() {
        Computer ann;
        ann.start();
        ann.host();
        for (const char* const which : {"play", "watch"}) {
            ann.copyLink(which);
            chooseAction(ann.window(), "joinGame");
            clickButton(find<JoinDialog>(ann.window()), "join");
            QVERIFY(isOnline(ann.desktop->controller()));
            QVERIFY(bannerDetail(ann.window()).contains("that you are hosting"));
        }
        ann.desktop->controller().start({});
        until([&] { return bannerDetail(ann.window()).contains("others are kept waiting"); });
    }

    void aHostIsAskedBeforeAnotherGameStopsTheRoom_data() {
        QTest::addColumn<QString>("action");
        QTest::newRow("a new game") << "playComputer";
        QTest::newRow("an opened game") << "paste";
    }
    void aHostIsAskedBeforeAnotherGameStopsTheRoom() {
        QFETCH(QString, action);
        Computer ann;
        ann.start();
        ann.host();
        QGuiApplication::clipboard()->setText("a1 b2");
        chooseAction(ann.window(), action);
        clickButton(find<QMessageBox>(ann.window()), "stayInGame");
        QVERIFY(isOnline(ann.desktop->controller()));
        chooseAction(ann.window(), action);
        clickButton(find<QMessageBox>(ann.window()), "leaveGame");
        until([&] { return !isOnline(ann.desktop->controller()); });
        chooseAction(ann.window(), "playComputer");
        QCOMPARE(ann.played(), "");
        QVERIFY(!QApplication::activeModalWidget());
    }

    void undoLeadsBackToAnOnlineGame() {
        Computer ann;
        Computer bob;
        ann.start();
        ann.host();
        bob.start(ann.copyLink("play"));
        ann.move("a1");
        until([&] { return bob.played() == "a1"; });
        chooseAction(bob.window(), "playComputer");
        ann.awaitBanner("Player 2 is away, and keeps the seat.");
        chooseAction(bob.window(), "undo");
        until([&] { return isOnline(bob.desktop->controller()); });
        bob.move("b2");
        until([&] { return ann.played() == "a1 b2"; });
    }

    void hintsStayOffWhileTheSeatIsHeld() {
        Computer ann;
        Computer bob;
        ann.start();
        ann.host();
        bob.start(ann.copyLink("play"));
        ann.move("a1");
        bob.move("b2");
        GameController& controller = bob.desktop->controller();
        clickButton(bob.window(), "leaveRoom");
        bob.awaitBanner("Your seat is held, so hints stay off in this game.");
        const Game left = controller.model().game();
        controller.start({});
        QVERIFY(controller.hintsAllowed());
        controller.open(left);
        QVERIFY(!controller.hintsAllowed());

        chooseAction(ann.window(), "resign");
        chooseAction(bob.window(), "rejoin");
        until([&] {
            return controller.model().live().outcome().over() && controller.hintsAllowed();
        });
        clickButton(bob.window(), "leaveRoom");
        until([&] { return !isOnline(controller); });
        QVERIFY(controller.hintsAllowed());
    }

    void aHostWhosePortIsTakenShowsNewLinksThatLeadToTheSameSeats() {
        Computer ann;
        Computer bob;
        ann.start();
        ann.host();
        const QString old = ann.copyLink("play");
        bob.start(old);
        ann.move("a1");
        ann.desktop.reset();
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, static_cast<quint16>(QUrl(old).port())));
        ann.start();
        ann.awaitBanner("Player 2 is away, and keeps the seat.");
        until([&] { return ann.window().findChild<QLabel*>("roomReach")->isVisible(); });
        QVERIFY(ann.text("roomReach").contains("new links"));
        QVERIFY(ann.copyLink("play") != old);
        chooseAction(bob.window(), "joinGame");
        clickButton(find<JoinDialog>(bob.window()), "join");
        bob.move("b2");
        ann.start();
        ann.move("a2");
        until([&] { return bob.played() == "a1 b2 a2"; });
    }

    void aWrongLinkSaysSoAndLeavesTheGameAlone() {
        const Site site;
        Computer bob;
        bob.start(net::Invitation{site.url, QString(16, '0'), QString(32, '0')}.link());
        clickCells(bob.window(), "b2");
        until([&] {
            const auto* const status = bob.window().findChild<QLabel*>("roomStatus");
            return status != nullptr && status->text().startsWith("The link is wrong");
        });
        clickCells(bob.window(), "a1");
        QCOMPARE(bob.played(), "b2 a1");

        const auto cut = readCommandLine({"inarow", "inarow://127.0.0.1:1/0123"});
        QCOMPARE(std::get<Exit>(cut).status, 1);
    }

    void theHostChoosesWhoCanReachTheGame_data() {
        QTest::addColumn<int>("choice");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("host");
        QTest::newRow("this computer") << 0 << "Only other windows"
                                       << "127.0.0.1";
#ifdef Q_OS_LINUX // Elsewhere there may be only one loopback address.
        QTest::newRow("my network") << 1 << "Anyone on your network"
                                    << "127.0.0.2";
#endif
        QTest::newRow("a server") << 2 << "can reach the server"
                                  << "127.0.0.1";
    }
    void theHostChoosesWhoCanReachTheGame() {
        QFETCH(int, choice);
        QFETCH(QString, words);
        const Site site;
        Settings settings;
        GameModel model;
        GameController controller(model);
        MainWindow window(controller, settings);
        net::OnlinePlay play(controller, {});
        const OnlineActions actions(window, controller, settings, play,
                                    [] { return QHostAddress("127.0.0.2"); });
        window.show();
        chooseAction(window, "host");
        auto& dialog = find<HostDialog>(window);
        find<QComboBox>(dialog, "reach").setCurrentIndex(choice);
        QVERIFY(find<QLabel>(dialog, "reachWords").text().contains(words));
        if (choice == 2) {
            clickButton(dialog, "start");
            QTest::keyClicks(&find<QLineEdit>(dialog, "server"), site.url.authority());
        }
        clickButton(dialog, "start");
        until([&] { return isOnline(controller); });
        QTEST(play.client()->invitation().server.host(), "host");
        QCOMPARE(site.server->rooms(), int{choice == 2});
        QVERIFY(Site::join(play.client()->playLink())->players().any());
    }
};

INAROW_TEST(OnlineTest)
#include "online_test.moc"

#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/widgets/game_starter.hpp"
#include "ui/widgets/new_game_dialog.hpp"
#include "ui/widgets/preset_list.hpp"
#include "ui/widgets/profile_switcher.hpp"
#include "ui/widgets/progress_dialog.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSpinBox>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class FamilyTest : public QObject {
    Q_OBJECT

    struct Run : Desktop {
        explicit Run(const Scratch& home)
            : Desktop({.seed = 1, .folders = {home.path("data"), home.path("config")}},
                      {.pause = 0ms, .thinking = 100ms}) {
            settings().set(&Preferences::animations, false);
            showAndActivate(window());
        }

        const GameModel& model() { return controller().model(); }
        QString label(const QString& name) { return find<QLabel>(window(), name).text(); }
        int games() { return progress().current().standing({}).score.games(); }
    };

    static void chooseInSwitcher(QWidget& dialog, const QString& action) {
        QMenu* const menu = find<ProfileSwitcher>(dialog).menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction*>(action)).center());
    }

    static void giveName(QWidget& dialog, const QString& name) {
        auto& field = find<QLineEdit>(dialog, "profileName");
        field.selectAll();
        QTest::keyClicks(&field, name);
        QTest::keyClick(&field, Qt::Key_Return);
    }

private slots:
    void aGameAgainstACharacterIsRatedWithNothingSetUp() {
        const Scratch home;
        {
            Run run(home);
            clickButton(run.window(), "playComputer");
            QCOMPARE(bannerHeadline(run.window()), "Your turn");
            QCOMPARE(run.label("name2"), "Clover");
            chooseAction(run.window(), "resign");
            QCOMPARE(bannerHeadline(run.window()), "Clover wins");
            QVERIFY(run.label("ratingRemark").startsWith("Player 1 is now rated"));
        }
        Run next(home);
        QTRY_COMPARE(next.games(), 1);
        chooseAction(next.window(), "progress");
        QVERIFY(next.label("rating").startsWith("Rated about"));
        QVERIFY(find<QPushButton>(next.window(), "rung1").toolTip().contains("even game"));
        clickButton(next.window(), "rung4");
        QCOMPARE(next.label("name2"), "Ginger");
    }

    void helpOfAnyKindIsToldAndNotRated_data() {
        QTest::addColumn<QString>("action");
        for (const char* const action :
             {"hint", "analysis", "showThreats", "review", "undo", "playFromHere"})
            QTest::newRow(action) << action;
    }
    void helpOfAnyKindIsToldAndNotRated() {
        QFETCH(QString, action);
        const Scratch home;
        Run run(home);
        run.progress().addProfile("Bo");
        run.controller().start({.participants = {{{}, {"Bo"}}}});
        clickCells(run.window(), "a1 b2 a2");
        if (action == "playFromHere")
            pressKeys("PgUp");
        chooseAction(run.window(), action);
        if (action == "playFromHere")
            chooseAction(run.window(), "undo");
        QVERIFY(run.label("ratingRemark").startsWith("Not rated"));
        run.controller().backToGame();
        run.controller().resign();
        QVERIFY(run.model().live().outcome().over());
        QCOMPARE(run.games(), 0);
    }

    void theCoachOffersASecondLook() {
        const Scratch home;
        Run run(home);
        Record record = gameAfter({}, "a1 b2 c3 b1").record();
        record.participants[1].level = 3;
        run.controller().start(record);
        for (const char* const answer : {"lookAgain", "keepMove"}) {
            clickCells(run.window(), "a2");
            QTRY_COMPARE(bannerHeadline(run.window()), "Look again?");
            clickCells(run.window(), "c2");
            QCOMPARE(bannerDetail(run.window()), "Moss could win at once.");
            QCOMPARE(run.model().live().plies(), 5);
            clickButton(run.window(), answer);
        }
        QTRY_COMPARE(bannerHeadline(run.window()), "Moss wins");
    }

    void theDialogFitsASmallWindowAndShowsTheNumbers() {
        const Scratch home;
        Run run(home);
        for (const QSize size : {QSize(780, 560), QSize(700, 540)}) {
            run.window().resize(size);
            chooseAction(run.window(), "newGame");
            auto& dialog = find<NewGameDialog>(run.window());
            for (const char* const field : {"width", "height", "k", "players"})
                QVERIFY(find<QSpinBox>(dialog, field).isEnabled());
            clickButton(dialog, "customise");
            QCoreApplication::processEvents();
            QCOMPARE(dialog.size().expandedTo(size), size);
            dialog.reject();
        }
    }

    void theDialogShowsEveryGameAtOnce() {
        const Scratch home;
        Run run(home);
        for (const QSize size : {QSize(800, 600), QSize(1100, 750)}) {
            run.window().resize(size);
            chooseAction(run.window(), "newGame");
            auto& dialog = find<NewGameDialog>(run.window());
            const auto& games = find<PresetList>(dialog);
            QTRY_VERIFY(games.rect().contains(games.visualItemRect(games.item(games.count() - 1))));
            dialog.reject();
        }
    }

    void theSideIsPickedAndKept() {
        const Scratch home;
        Run run(home);
        chooseAction(run.window(), "newGame");
        auto& dialog = find<NewGameDialog>(run.window());
        QTest::keyClick(&find<QComboBox>(dialog, "kind2"), Qt::Key_3);
        QVERIFY(run.label("opponentLine").endsWith("For an even game, try Clover."));
        QTest::keyClick(&find<QComboBox>(dialog, "side"), Qt::Key_S);
        clickButton(dialog, "start");
        for (int game = 0; game < 2; ++game) {
            QCOMPARE(run.label("name1") + run.label("name2"), "MossPlayer 1");
            QTRY_COMPARE(bannerHeadline(run.window()), "Your turn");
            chooseAction(run.window(), "resign");
            clickButton(run.window(), "playComputer");
        }
        QCOMPARE(run.games(), 2);

        run.settings().set(&Preferences::side, Side::Alternate);
        for (const char* const first : {"Player 1", "Moss", "Player 1"}) {
            clickButton(run.window(), "playComputer");
            QCOMPARE(run.label("name1"), first);
        }
    }

    void profilesAreMadeSeatedScoredAndRemoved() {
        const Scratch home;
        Run run(home);
        chooseAction(run.window(), "progress");
        auto& progress = find<ProgressDialog>(run.window());
        chooseInSwitcher(progress, "renameProfile");
        giveName(progress, "Ann");
        QCOMPARE(run.label("name1"), "Ann");
        chooseInSwitcher(progress, "addProfile");
        giveName(progress, "ann");
        QVERIFY(run.label("error").startsWith("There is already"));
        giveName(progress, "<b>B&o");
        progress.reject();

        chooseAction(run.window(), "newGame");
        auto& dialog = find<NewGameDialog>(run.window());
        QTest::keyClick(&find<QComboBox>(dialog, "kind2"), Qt::Key_A);
        clickButton(dialog, "start");
        clickCells(run.window(), "a1 b1 a2 b2 a3");
        QCOMPARE(bannerHeadline(run.window()), "<b>B&o wins");

        chooseAction(run.window(), "progress");
        auto& again = find<ProgressDialog>(run.window());
        QCOMPARE(run.label("scores"), "Against Ann: Won 1, drawn 0, lost 0");
        chooseInSwitcher(again, "removeProfile");
        clickButton(find<QMessageBox>(again), "remove");
        QCOMPARE(find<ProfileSwitcher>(again).text(), "Ann");
        again.reject();
        run.window().starter().playFriend(rules("gravity"));
        QCOMPARE(run.label("name2"), "Ann");
    }
};

INAROW_TEST(FamilyTest)
#include "family_test.moc"

#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/widgets/table_window.hpp"
#include "ui/widgets/engines_dialog.hpp"
#include "ui/widgets/new_game_dialog.hpp"
#include "ui/widgets/players_dialog.hpp"
#include "ui/widgets/preset_list.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

using namespace inarow;
using namespace inarow::test;

class NewGameDialogTest : public QObject {
    Q_OBJECT

    static NewGameDialog& open(TableWindow& table) {
        clickButton(table.window, "newGame");
        return find<NewGameDialog>(table.window);
    }

    static void enter(QWidget& dialog, const QString& field, const QString& text) {
        auto& box = find<QSpinBox>(dialog, field);
        box.selectAll();
        QTest::keyClicks(&box, text);
    }

private slots:
    void aPictureAndStartBeginEachPreset() {
        TableWindow table;
        const QList<Preset> presets = Preset::all();
        for (int row = 0; row < presets.size(); ++row) {
            NewGameDialog& dialog = open(table);
            auto& list = find<PresetList>(dialog);
            list.scrollToItem(list.item(row));
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                              list.visualItemRect(list.item(row)).center());
            clickButton(dialog, "start");
            QCOMPARE(table.model.record().spec, presets[row].spec);
        }
    }

    void theQuickMenuStartsAPresetAtOnce() {
        const GameChoices watched{.participants = {{{.level = 1}, {.level = 1}}},
                                  .clock = {TimeControl::Kind::PerMove, std::chrono::seconds(5)}};
        TableWindow table(watched.newRecord());
        table.settings.set(&Preferences::lastChoices, watched);
        QMenu* const menu = find<QToolButton>(table.window, "quickStart").menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions()[1]).center());
        QCOMPARE(GameChoices::of(table.model.record()), GameChoices{rules("freestyle")});
    }

    void aValueThatIsNotAllowedIsExplainedAndCannotStart_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        QTest::newRow("narrow") << "width"
                                << "1"
                                << "The width must be 2 to 1000, not 1.";
        QTest::newRow("tall") << "height"
                              << "1001"
                              << "The height must be 2 to 1000, not 1001.";
        QTest::newRow("long row") << "k"
                                  << "4"
                                  << "must be 2 to 3 on this board, not 4.";
        QTest::newRow("crowd") << "players"
                               << "9"
                               << "must be 2 to 8, not 9.";
    }
    void aValueThatIsNotAllowedIsExplainedAndCannotStart() {
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, words);
        TableWindow table;
        NewGameDialog& dialog = open(table);
        clickButton(dialog, "customise");
        enter(dialog, field, value);
        QVERIFY(find<QLabel>(dialog, "error").text().endsWith(words));
        QVERIFY(!find<QPushButton>(dialog, "start").isEnabled());
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(dialog.isVisible());
    }

    void choicesAreUsedAndRemembered() {
        TableWindow table;
        NewGameDialog& dialog = open(table);
        clickButton(dialog, "customise");
        enter(dialog, "width", "10");
        QCOMPARE(find<QSpinBox>(dialog, "height").value(), 10);
        enter(dialog, "height", "8");
        enter(dialog, "width", "80");
        enter(dialog, "width", "10");
        enter(dialog, "k", "4");
        enter(dialog, "players", "3");
        QTest::keyClick(&find<QComboBox>(dialog, "restriction"), Qt::Key_G);
        QTest::keyClick(&find<QComboBox>(dialog, "clock"), Qt::Key_P);
        QTest::keyClicks(&find<QLineEdit>(dialog, "name1"), " Ann ");
        QTest::keyClick(&find<QComboBox>(dialog, "kind3"), Qt::Key_Down);
        QCOMPARE(find<QLabel>(dialog, "summary").text(), "Gravity · 10×8 · 4 in a row · 3 players");
        clickButton(dialog, "start");

        const GameChoices chosen{
            {.width = 10, .height = 8, .k = 4, .players = 3, .restriction = Restriction::Gravity},
            {{{.name = "Ann"}, {}, {.level = 1}}},
            {TimeControl::Kind::PerMove, std::chrono::seconds(30)}};
        QCOMPARE(GameChoices::of(table.model.record()), chosen);
        QCOMPARE(open(table).choices(), chosen);
    }

    void anAddedEngineCanTakeASeat() {
        const Scratch disk;
        TableWindow table;
        chooseAction(table.window, "engines");
        auto& engines = find<EnginesDialog>(table.window);
        for (const char* const program :
             {"a/pbrain-oak.exe", "b/pbrain-oak.exe", "a/pbrain-oak.exe", "elm.exe"}) {
            QFile::setPermissions(disk.write(program, ""),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            engines.add(disk.path(program));
        }
        clickButton(engines, "remove");
        engines.add(disk.write("notes.txt", ""));
        QVERIFY(find<QLabel>(engines, "error").text().startsWith("notes.txt is not a program"));
        engines.close();
        QCOMPARE(table.settings->engines,
                 QList<EngineEntry>({{"oak", disk.path("a/pbrain-oak.exe")},
                                     {"oak (2)", disk.path("b/pbrain-oak.exe")}}));

        NewGameDialog& dialog = open(table);
        QTest::keyClick(&find<QComboBox>(dialog, "kind2"), Qt::Key_End);
        QCOMPARE(dialog.choices().participants[1], Participant({"oak (2)", engineLevel}));
    }

    void anEngineIsKeptFromAGameThatItCannotPlay() {
        TableWindow table;
        table.settings.set(&Preferences::engines, QList<EngineEntry>{{"oak", "pbrain-oak"}});
        for (const auto& [opener, button] :
             {std::pair("newGame", "start"), std::pair("players", "change")}) {
            chooseAction(table.window, opener);
            auto& dialog = find<QDialog>(table.window);
            QTest::keyClick(&find<QComboBox>(dialog, "kind2"), Qt::Key_End);
            QVERIFY(find<QLabel>(dialog, "error").text().contains("only five in a row"));
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            QTest::keyClick(&find<QComboBox>(dialog, "kind2"), Qt::Key_Home);
            clickButton(dialog, button);
        }

        const Participant oak{"oak", engineLevel};
        table.controller.setParticipant(Seat::Second, oak);
        const QList<QAction*> quick =
            find<QToolButton>(table.window, "quickStart").menu()->actions();
        quick[1]->trigger();
        QCOMPARE(table.model.record().participants[1], oak);
        quick[0]->trigger();
        QCOMPARE(table.model.record().participants[1], Participant{.level = 2});
    }

    void aNameGivenInMidGameIsRemembered() {
        TableWindow table;
        chooseAction(table.window, "players");
        auto& players = find<PlayersDialog>(table.window);
        QTest::keyClicks(&find<QLineEdit>(players, "name1"), "Ann");
        clickButton(players, "change");
        clickButton(table.window, "playComputer");
        const GameChoices expected{.participants = {{{.name = "Ann"}}}};
        QCOMPARE(table.model.record().participants[0], expected.participants[0]);
        QCOMPARE(open(table).choices(), expected);
    }

    void thePreviewTakesEveryShapeOfBoard() {
        for (int sides = 0; sides < 4 * 4 * 4; ++sides) {
            Preferences preferences;
            preferences.lastChoices.spec = {.width = 2 + sides % 4,
                                            .height = 2 + sides / 4 % 4,
                                            .k = 2 + sides / 16,
                                            .players = 8,
                                            .restriction = sides % 3 == 0 ? Restriction::Gravity
                                                                          : Restriction::None};
            const Settings settings(preferences);
            QCOMPARE(NewGameDialog(settings).choices().spec, preferences.lastChoices.spec);
        }
    }
};

INAROW_TEST(NewGameDialogTest)
#include "new_game_dialog_test.moc"

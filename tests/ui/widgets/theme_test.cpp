#include "tests/support/suites.hpp"
#include "tests/ui/widgets/table_window.hpp"
#include "ui/widgets/theme.hpp"

using namespace inarow;
using namespace inarow::test;

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowFollowsTheSystemUnlessAThemeIsChosen() {
        TableWindow table;
        ThemeFollower theme(table.settings);
        const auto looksDark = [&] {
            return qGray(table.window.grab().toImage().pixel(2, 300)) < 128;
        };
        theme.setSystemDark(true);
        QVERIFY(looksDark());
        chooseAction(table.window, "lightTheme");
        QVERIFY(!looksDark());
        theme.setSystemDark(false);
        chooseAction(table.window, "darkTheme");
        QVERIFY(looksDark());
        QVERIFY(boardIn(table.window).look().dark);
        chooseAction(table.window, "systemTheme");
        QVERIFY(!looksDark());
    }

    // A change of language makes the window again.
    void aChosenThemeIsNotTakenForTheSystemsByTheNextWindow() {
        Settings settings;
        settings.set(&Preferences::theme, Theme::Dark);
        std::optional<ThemeFollower> theme(std::in_place, settings);
        theme.emplace(settings);
        QVERIFY(themeIsDark());
        settings.set(&Preferences::theme, Theme::System);
        QVERIFY(!themeIsDark());
    }
};

INAROW_TEST(ThemeTest)
#include "theme_test.moc"

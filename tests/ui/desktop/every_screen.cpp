#include "tests/ui/desktop/every_screen.hpp"

#include "tests/support/window.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QTabWidget>
#include <QTest>

namespace inarow::test {
namespace {

void awaitScreen(const std::function<bool()>& ready) {
    if (!QTest::qWaitFor(ready, 60'000))
        throw std::runtime_error("the screen did not appear");
}

template <typename Widget>
bool showsOne(const QWidget& window, const QString& name = {}) {
    return std::ranges::any_of(window.findChildren<Widget*>(name), &QWidget::isVisible);
}

void showTab(MainWindow& window, const QString& title) {
    QTabWidget& pages = window.sidePanel().pages();
    for (int index = 0; index < pages.count(); ++index) {
        if (pages.tabText(index) == title)
            return pages.setCurrentIndex(index);
    }
    throw std::runtime_error("no tab named " + title.toStdString());
}

void showReview(MainWindow& window) {
    clickCells(window, "b1 c3 c1 a1");
    clickButton(window, "review");
    awaitScreen([&] { return !showsOne<QProgressBar>(window); });
    chooseAction(window, "revealAnswer");
}

void pasteText(MainWindow& window, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    chooseAction(window, "paste");
}

/// How to reach each screen from a game of tic-tac-toe after three moves.
const std::map<QString, std::function<void(MainWindow&)>>& routes() {
    const auto choose = [](const char* action) {
        return [action](MainWindow& window) { chooseAction(window, action); };
    };
    const auto fromHome = [](const QStringList& buttons) {
        return [buttons](MainWindow& window) {
            clickButton(window, "home");
            for (const QString& name : buttons)
                clickButton(window, name);
        };
    };
    static const std::map<QString, std::function<void(MainWindow&)>> all{
        {"game", [](MainWindow& window) { clickCells(window, "b2"); }},
        {"looking back", choose("previous")},
        {"comment", choose("comment")},
        {"analysis",
         [](MainWindow& window) {
             chooseAction(window, "analysis");
             awaitScreen([&] { return find<QLabel>(window, "analysisStatus").text() == "Solved"; });
         }},
        {"tree",
         [](MainWindow& window) {
             chooseAction(window, "undo");
             clickCells(window, "c3");
             showTab(window, "Tree");
         }},
        {"review", showReview},
        {"puzzle",
         [](MainWindow& window) {
             showReview(window);
             chooseAction(window, "tryAgain");
         }},
        {"proof",
         [](MainWindow& window) {
             showReview(window);
             chooseAction(window, "showWhy");
         }},
        {"home", fromHome({})},
        {"rated puzzle", fromHome({"puzzlesTab", "ratedPuzzles"})},
        {"no mistakes", fromHome({"puzzlesTab", "myMistakes"})},
        {"lessons", fromHome({"lessonsTab"})},
        {"lesson", fromHome({"nextLesson"})},
        {"set-up", choose("setUp")},
        {"new game",
         [](MainWindow& window) {
             chooseAction(window, "newGame");
             clickButton(window, "customise");
             find<QComboBox>(window, "clock").setCurrentIndex(2);
         }},
        {"players", choose("players")},
        {"progress", choose("progress")},
        {"library", choose("library")},
        {"notice",
         [](MainWindow& window) {
             pasteText(window, "not a game");
             awaitScreen([&] { return showsOne<QWidget>(window, "dismiss"); });
         }},
        {"collection",
         [](MainWindow& window) {
             pasteText(window, "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[aa])");
             awaitScreen([&] { return showsOne<QDialog>(window); });
         }},
        {"engines", choose("engines")},
        {"rules", choose("rules")},
        {"shortcuts", choose("shortcuts")},
        {"about", choose("about")},
        {"join", choose("joinGame")},
        {"host",
         [](MainWindow& window) {
             chooseAction(window, "host");
             find<QComboBox>(window, "reach").setCurrentIndex(2);
         }},
        {"online", [](MainWindow& window) {
             chooseAction(window, "host");
             clickButton(window, "start");
             awaitScreen([&] { return showsOne<QWidget>(window, "playLink"); });
             showTab(window, "Chat");
         }}};
    return all;
}

} // namespace

void goToScreen(MainWindow& window, const QString& name) {
    clickCells(window, "b2 a2 c2");
    routes().at(name)(window);
}

QStringList Screen::all() {
    QStringList names;
    for (const auto& [name, route] : routes())
        names << name;
    return names;
}

Screen::Screen(const QString& name, Theme theme)
    : desktop_({.folders = {home_.filePath("data"), home_.filePath("config")}}) {
    desktop_.settings().set(&Preferences::theme, theme);
    desktop_.settings().set(&Preferences::animations, false);
    desktop_.settings().set(&Preferences::engines, {{"Mock", home_.filePath("pbrain-mock")}});
    MainWindow& main = desktop_.window();
    main.resize(1100, 750);
    showAndActivate(main);
    goToScreen(main, name);
    front_ = showsOne<QDialog>(main) ? &find<QDialog>(main) : static_cast<QWidget*>(&main);
    showAndActivate(*front_);
    QCoreApplication::processEvents();
}

} // namespace inarow::test

#pragma once

#include "app/formats/writing.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/window.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/files/game_list_view.hpp"
#include "ui/files/library_dialog.hpp"

#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

namespace inarow::test {

inline void waitUntil(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 60'000))
        throw std::runtime_error("waited in vain");
}

/// The program as a command line starts it, with its folders on a scratch disk.
class AppRun {
public:
    explicit AppRun(const Scratch& disk, const QStringList& arguments = {})
        : desktop_(launchOn(disk, arguments)) {
        showAndActivate(window());
    }

    MainWindow& window() { return desktop_.window(); }
    GameController& controller() { return desktop_.controller(); }
    const Record& record() { return controller().model().record(); }
    void flush() { desktop_.autosave().flush().wait(); }
    QString played() { return formats::movesAsText(record()); }
    void waitForGame(const QString& moves) {
        waitUntil([&] { return played() == moves; });
    }

    template <typename Widget>
    Widget* visible(const QString& name = {}) {
        const QList<Widget*> all = window().findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }
    template <typename Widget>
    Widget& waitFor(const QString& name = {}) {
        waitUntil([&] { return visible<Widget>(name) != nullptr; });
        return *visible<Widget>(name);
    }
    template <typename Dialog>
    Dialog& dialog() {
        auto& found = waitFor<Dialog>();
        showAndActivate(found);
        return found;
    }

    void press(const QString& keys) {
        showAndActivate(window());
        pressKeys(keys);
    }
    void answerFileDialog(const QString& path) {
        auto& name = find<QLineEdit>(dialog<QFileDialog>());
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    }
    GameList& openLibrary(int rows) {
        clickButton(window(), "library");
        QAbstractItemModel* const list = find<GameListView>(dialog<LibraryDialog>()).model();
        waitUntil([&] { return list->rowCount() == rows; });
        return *qobject_cast<GameList*>(list);
    }

private:
    static Launch launchOn(const Scratch& disk, const QStringList& arguments) {
        auto launch = std::get<Launch>(readCommandLine(QStringList("inarow") + arguments));
        launch.folders = {disk.path("data"), disk.path("config")};
        return launch;
    }

    Desktop desktop_;
};

} // namespace inarow::test

#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "ui/widgets/leave_guard.hpp"

#include <QMainWindow>

#include <map>

class QBoxLayout;
class QStackedWidget;

namespace inarow {

class GameActions;
class GameStarter;
class LineLabel;
class PlayArea;
class SidePanel;

/// Lays out the parts of the window. Files, hints and the like plug in from outside.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The places in the menus and the tool bar where other parts add their actions.
    enum class Slot { Pages, Online, Files, Clipboard, Analysis, Options, ToolBarStart, ToolBar };

    MainWindow(GameController& controller, Settings& settings, QWidget* parent = nullptr);

    PlayArea& playArea() const { return *playArea_; }
    SidePanel& sidePanel() const { return *sidePanel_; }
    GameStarter& starter() const { return *starter_; }
    LeaveGuard& leaveGuard() { return leaveGuard_; }

    void plug(Slot slot, QAction* action);
    /// Puts a widget, such as a lasting notice, across the top.
    void addNotice(QWidget* notice);
    /// Gives the window over to another widget, until showGame() or a new game deletes it.
    void showInsteadOfGame(QWidget* area);
    /// The same for a page that is not about the game, whose menus and tool bar then give way to
    /// the page's own menu.
    void showInsteadOfGame(QWidget* page, QMenu* menu);
    void showGame();

signals:
    /// The game that the position being set up would start.
    void setupEdited(const inarow::Record& draft);
    /// It was played from or cancelled, and not just put out of sight by another game.
    void setupClosed();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeMenus();
    void makeToolBar();
    void markSlot(Slot slot, QMenu* menu);
    QList<QAction*> makeSetupActions();
    void showTitle();
    void beginSetup();
    void setGameShown(bool shown);

    GameController& controller_;
    Settings& settings_;
    LeaveGuard leaveGuard_{*this};
    GameActions* actions_;
    GameStarter* starter_;
    PlayArea* playArea_;
    SidePanel* sidePanel_;
    QStackedWidget* pages_;
    QBoxLayout* notices_;
    LineLabel* title_;
    QToolBar* toolBar_ = nullptr;
    /// All but Help.
    QList<QAction*> gameMenus_;
    /// Each slot is the place just before one of these.
    std::map<Slot, QAction*> slots_;
};

} // namespace inarow

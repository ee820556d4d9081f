#include "ui/widgets/main_window.hpp"

#include "app/model/phrases.hpp"
#include "app/text/heading.hpp"
#include "app/text/in_words.hpp"
#include "engine/rules/opening.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/board_navigator.hpp"
#include "ui/widgets/engines_dialog.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/game_starter.hpp"
#include "ui/widgets/help_dialogs.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/panel_splitter.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/player_cards.hpp"
#include "ui/widgets/players_dialog.hpp"
#include "ui/widgets/replay_bar.hpp"
#include "ui/widgets/setup_area.hpp"
#include "ui/widgets/side_panel.hpp"
#include "ui/widgets/tool_bar_fitter.hpp"
#include "ui/widgets/view_actions.hpp"
#include "ui/widgets/window_title.hpp"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace inarow {
namespace {

QString captionOf(const GameModel& model) {
    const GameSpec& spec = model.record().spec;
    const QString heading = headingOf(model.record());
    const QString opening = Phrases::namedOpening(model.record(), model.viewed());
    if (heading.isEmpty() && opening.isEmpty())
        return Phrases::summary(spec);
    // Either takes the room of the size and K.
    const bool namesRule = heading.isEmpty() && spec.opening != Opening::Free;
    QStringList parts{heading, Phrases::game(spec),
                      namesRule ? inWords(openingRule(spec.opening).title) : QString(), opening};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

MainWindow::MainWindow(GameController& controller, Settings& settings, QWidget* parent)
    : QMainWindow(parent), controller_(controller), settings_(settings),
      actions_(new GameActions(controller, leaveGuard_, this)),
      starter_(new GameStarter(controller, settings, leaveGuard_, this)),
      playArea_(new PlayArea(controller, settings, *actions_)),
      sidePanel_(new SidePanel(controller, settings)), pages_(new QStackedWidget),
      notices_(new QVBoxLayout), title_(new LineLabel(LineLabel::Ink::Quiet)) {
    // From the outside in, since a widget that gets a new parent is styled again, with all it
    // holds.
    setCentralWidget(new QWidget);
    auto* const rows = new QVBoxLayout(centralWidget());
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(notices_);
    rows->addWidget(pages_, 1);

    auto* const gamePage = new QWidget;
    pages_->addWidget(gamePage);
    auto* const columns = new QHBoxLayout(gamePage);
    columns->setContentsMargins(10, 4, 10, 10);
    columns->addWidget(new PanelSplitter(playArea_, sidePanel_, settings, gamePage));

    makeMenus();
    makeToolBar();
    setWindowIcon(icon("inarow"));
    if (!restoreGeometry(settings->windowGeometry))
        resize(withFont({1100, 750}).boundedTo(screen()->availableSize() - QSize(10, 40)));

    connect(actions_, &GameActions::playFromHereWanted, starter_, &GameStarter::playFromView);
    connect(&controller.model(), &GameModel::gameLoaded, this, &MainWindow::showTitle);
    connect(&controller.model(), &GameModel::positionChanged, this,
            [this] { title_->setText(captionOf(controller_.model())); });
    connect(&controller.model(), &GameModel::gameLoaded, this, &MainWindow::showGame);
    showTitle();
    playArea_->setFocus();
}

QList<QAction*> MainWindow::makeSetupActions() {
    QAction* const players = makeAction(this, "players", tr("Change the pla&yers…"), [this] {
        (new PlayersDialog(controller_, settings_, starter_->profiles(), this))->open();
    });
    QAction* const setUp =
        makeAction(this, "setUp", tr("Set &up a position"), [this] { beginSetup(); });
    connect(&sidePanel_->cards(), &PlayerCards::clicked, players, &QAction::trigger);
    connect(&controller_, &GameController::changed, this, [this, players, setUp] {
        players->setEnabled(controller_.permissions().changeSeats);
        setUp->setEnabled(controller_.canBeHeld());
    });
    return {players, setUp};
}

void MainWindow::makeMenus() {
    QMenu* const game = menuBar()->addMenu(tr("&Game"));
    markSlot(Slot::Pages, game);
    game->addActions({starter_->newGame, starter_->quickMenu->menuAction(), starter_->playComputer,
                      actions_->rematch});
    game->addActions(makeSetupActions());
    game->addSeparator();
    markSlot(Slot::Online, game);
    markSlot(Slot::Files, game);
    QAction* const quit =
        makeAction(this, "quit", tr("Qui&t"), [this] { close(); }, {tr("Ctrl+Q")});
    game->addAction(quit);
    addAction(quit); // Its key works even while the menu is disabled.

    QMenu* const edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({actions_->undo, actions_->redo});
    edit->addSeparator();
    markSlot(Slot::Clipboard, edit);
    edit->addAction(makeToggle(edit, settings_, &Preferences::confirmClicks, "confirmClicks",
                               tr("Con&firm each click")));
    edit->addAction(makeAction(this, "engines", tr("&Engines…"),
                               [this] { (new EnginesDialog(settings_, this))->open(); }));
    markSlot(Slot::Options, edit);

    QMenu* const move = menuBar()->addMenu(tr("&Move"));
    move->addActions({actions_->pass, actions_->offerDraw, actions_->resign, actions_->pause,
                      actions_->moveNow});
    move->addSeparator();
    markSlot(Slot::Analysis, move);
    move->addActions(playArea_->replayBar().replayActions());
    move->addActions({actions_->backToGame, actions_->continueGame, actions_->playFromHere});

    QMenu* const view = menuBar()->addMenu(tr("&View"));
    view->addActions(playArea_->navigator().zoomActions());
    view->addSeparator();
    addViewOptions(*view, settings_);
    view->addAction(pages_->findChild<PanelSplitter*>()->wide);

    gameMenus_ = menuBar()->actions();

    const auto showRules = [this] {
        HelpDialogs::showRules(this, controller_.model().record(), playArea_->board().look().style);
    };
    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions(
            {makeAction(this, "rules", tr("&Rules of this game"), showRules,
                        {QKeySequence::HelpContents}),
             makeAction(this, "shortcuts", tr("&Keyboard shortcuts"),
                        [this] { HelpDialogs::showShortcuts(this, *menuBar()); }, {tr("Ctrl+/")}),
             makeAction(this, "about", tr("&About In a Row"),
                        [this] { HelpDialogs::showAbout(this); })});
}

void MainWindow::makeToolBar() {
    toolBar_ = addToolBar(tr("Tool bar"));
    toolBar_->setMovable(false);
    toolBar_->setIconSize(withFont({20, 20}));
    toolBar_->toggleViewAction()->setVisible(false);

    slots_[Slot::ToolBarStart] = toolBar_->addWidget(new QWidget);
    toolBar_->addAction(starter_->newGame);
    auto* const quickStart = new QToolButton;
    quickStart->setObjectName("quickStart");
    quickStart->setIcon(icon("unfolded"));
    quickStart->setToolTip(tr("Quick start"));
    quickStart->setAccessibleName(tr("Quick start"));
    quickStart->setFocusPolicy(Qt::NoFocus);
    quickStart->setMenu(starter_->quickMenu);
    quickStart->setPopupMode(QToolButton::InstantPopup);
    toolBar_->addWidget(quickStart);
    toolBar_->addActions({starter_->playComputer, actions_->undo, actions_->redo});
    slots_[Slot::ToolBar] = toolBar_->addWidget(new QWidget);
    // These come and go, so they stand last, where they move nothing else.
    toolBar_->addActions({actions_->pass, actions_->pause});

    title_->setObjectName("title");
    title_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    title_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar_->addWidget(title_);
    new ToolBarFitter(*toolBar_, *title_, {actions_->undo, actions_->redo});
}

void MainWindow::markSlot(Slot slot, QMenu* menu) {
    slots_[slot] = menu->addSeparator();
}

void MainWindow::plug(Slot slot, QAction* action) {
    QAction* const next = slots_.at(slot);
    qobject_cast<QWidget*>(next->parent())->insertAction(next, action);
}

void MainWindow::addNotice(QWidget* notice) {
    notices_->addWidget(notice);
}

void MainWindow::showTitle() {
    const GameSpec& spec = controller_.model().record().spec;
    const QString heading = headingOf(controller_.model().record());
    title_->setText(captionOf(controller_.model()));
    setWindowTitle(heading.isEmpty() ? Phrases::game(spec) : plainWindowTitle(heading));
}

void MainWindow::beginSetup() {
    if (pages_->count() > 1)
        return;
    auto* const area = new SetupArea(controller_.model().viewed(), settings_);
    connect(area, &SetupArea::edited, this,
            [this](const Setup& setup) { emit setupEdited(starter_->recordFrom(setup)); });
    connect(area, &SetupArea::cancelled, this, [this] {
        emit setupClosed();
        showGame();
    });
    connect(area, &SetupArea::finished, this, [this](const Setup& setup) {
        leaveGuard_.confirm([this, record = starter_->recordFrom(setup)] {
            emit setupClosed();
            controller_.start(record);
        });
    });
    showInsteadOfGame(area);
}

void MainWindow::showInsteadOfGame(QWidget* area) {
    showGame();
    pages_->setCurrentIndex(pages_->addWidget(area));
    setGameShown(false);
    area->setFocus();
}

void MainWindow::showInsteadOfGame(QWidget* page, QMenu* menu) {
    showInsteadOfGame(page);
    toolBar_->hide();
    // Merely hidden, they would keep their mnemonics.
    for (QAction* const each : std::as_const(gameMenus_))
        menuBar()->removeAction(each);
    menuBar()->insertMenu(menuBar()->actions().constLast(), menu);
}

void MainWindow::showGame() {
    if (QWidget* const area = pages_->widget(1)) {
        for (const QMenu* const menu : area->findChildren<QMenu*>())
            menuBar()->removeAction(menu->menuAction());
        pages_->removeWidget(area);
        area->deleteLater();
        setGameShown(true);
        playArea_->board().setAim({}); // The focus came back as if by Tab, which shows the cursor.
    }
    playArea_->setFocus();
}

// What acts on the game must not be in reach while the game is out of sight.
void MainWindow::setGameShown(bool shown) {
    controller_.setHeld(pages_, !shown);
    toolBar_->setEnabled(shown);
    toolBar_->show();
    menuBar()->insertActions(menuBar()->actions().constLast(), gameMenus_);
    for (QAction* const menu : std::as_const(gameMenus_))
        menu->setEnabled(shown);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked)
        controller_.setHeld(this, event->type() == QEvent::WindowBlocked);
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    const int letter = fontMetrics().averageCharWidth();
    sidePanel_->setUsualWidth(std::clamp(width() * 27 / 100, 24 * letter, 42 * letter));
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings_.set(&Preferences::windowGeometry, saveGeometry());
    event->setAccepted(leaveGuard_.mayQuit());
}

} // namespace inarow

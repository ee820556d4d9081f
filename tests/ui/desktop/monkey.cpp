#include "tests/ui/desktop/monkey.hpp"

#include "tests/support/drag_point.hpp"
#include "tests/support/window.hpp"
#include "tests/ui/desktop/random_files.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMimeData>
#include <QTest>
#include <QThread>

namespace inarow::test {
namespace {

template <typename Front>
struct Habit {
    int weight;
    void (Monkey::*deed)(Front&);
};

/// Picks among the habits by their weights.
template <typename Front>
auto pickDeed(Dice& dice, std::initializer_list<Habit<Front>> habits) {
    std::vector<void (Monkey::*)(Front&)> urn;
    for (const Habit<Front>& habit : habits)
        urn.insert(urn.end(), habit.weight, habit.deed);
    return dice.pick(urn);
}

QString nameOf(const QObject& object) {
    return (object.metaObject()->className() + (' ' + object.objectName())).trimmed();
}

/// The entries of a menu and its submenus that a person could choose now.
QList<QAction*> choosableIn(const QWidget& menu) {
    QList<QAction*> entries;
    const QList<QAction*> actions = menu.actions();
    for (QAction* const action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
            continue;
        if (QMenu* const submenu = QMenu::menuInAction(action)) {
            emit submenu->aboutToShow(); // Some are filled only then.
            entries += choosableIn(*submenu);
        } else {
            entries.append(action);
        }
    }
    return entries;
}

/// Home and the list of lessons have none.
bool showsBoard(const QWidget& window) {
    return std::ranges::any_of(window.findChildren<BoardWidget*>(), &QWidget::isVisible);
}

QWidget& frontOf(QWidget& window) {
    if (QWidget* const modal = QApplication::activeModalWidget())
        return *modal;
    const QList<QDialog*> dialogs = window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly);
    const auto shown = std::ranges::find_if(dialogs, &QWidget::isVisible);
    return shown == dialogs.end() ? window : **shown;
}

} // namespace

Monkey::Monkey(Dice& dice, const Scratch& disk, Watchdog& watchdog)
    : dice_(dice), disk_(disk), watchdog_(watchdog) {
    // A tool button shows its menu in an event loop of its own, from which a click does not return.
    QObject::connect(&inMenuLoop_, &QTimer::timeout, &inMenuLoop_, [this] {
        QWidget* const popup = QApplication::activePopupWidget();
        if (popup != nullptr && QThread::currentThread()->loopLevel() > 0)
            actInPopup(*popup);
    });
    inMenuLoop_.start(2);
}

void Monkey::act(QMainWindow& window) {
    if (QWidget* const popup = QApplication::activePopupWidget()) {
        actInPopup(*popup);
        return;
    }
    QWidget& front = frontOf(window);
    if (!front.isActiveWindow()) {
        watchdog_.note("turn to " + nameOf(front));
        front.activateWindow();
        QCoreApplication::processEvents();
        if (QApplication::activePopupWidget() != nullptr || &frontOf(window) != &front)
            return;
    }
    if (auto* const dialog = qobject_cast<QFileDialog*>(&front))
        answer(*dialog);
    else if (&front == &window)
        actInWindow(window);
    else
        actInDialog(front);
}

void Monkey::actInWindow(QMainWindow& window) {
    if (dice_.between(1, 100) <= 55)
        (this->*pickDeed<QMainWindow>(dice_, {{7, &Monkey::playMove},
                                              {2, &Monkey::chooseAnyAction},
                                              {2, &Monkey::chooseUsualAction}}))(window);
    else
        (this->*pickDeed<QWidget>(dice_, {{32, &Monkey::click},
                                          {24, &Monkey::pressKey},
                                          {6, &Monkey::drag},
                                          {6, &Monkey::rest},
                                          {5, &Monkey::dropFile},
                                          {4, &Monkey::turnWheel},
                                          {3, &Monkey::type},
                                          {2, &Monkey::askForToolTip},
                                          {2, &Monkey::paste},
                                          {2, &Monkey::readBoard},
                                          {1, &Monkey::resize}}))(window);
}

void Monkey::actInDialog(QWidget& dialog) {
    if (dice_.oneIn(5))
        press(dialog, dice_.oneIn(2) ? "Return" : "Esc");
    else
        (this->*pickDeed<QWidget>(dice_, {{8, &Monkey::click},
                                          {4, &Monkey::pressKey},
                                          {2, &Monkey::type},
                                          {2, &Monkey::turnWheel},
                                          {1, &Monkey::drag}}))(dialog);
}

void Monkey::actInPopup(QWidget& popup) {
    if (dice_.oneIn(2))
        click(popup);
    else
        press(popup, dice_.pick(std::array{"Down", "Up", "Right", "Return", "Esc"}));
}

void Monkey::answer(QFileDialog& dialog) {
    // Only the dialog that asks for an engine's program belongs to another dialog.
    if (dice_.oneIn(6) || qobject_cast<QMainWindow*>(dialog.parentWidget()) == nullptr) {
        watchdog_.note("cancel the file dialog");
        dialog.reject();
        return;
    }
    const QString suffix = dice_.pick(std::array{"", ".inarow", ".sgf", ".psq", ".txt", ".svg"});
    const QString path = dialog.acceptMode() == QFileDialog::AcceptSave
                             ? disk_.path(freshName() + suffix)
                             : disk_.write(freshName() + suffix, randomFile(dice_));
    watchdog_.note("answer " + path);
    auto& name = find<QLineEdit>(dialog);
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
}

void Monkey::playMove(QMainWindow& window) {
    if (!showsBoard(window)) {
        click(window);
        return;
    }
    const BoardWidget& board = boardIn(window);
    const BoardCamera& camera = board.camera();
    const Position& position = board.position();
    QRect cells = camera.cellsIn(camera.viewport());
    // Stones that keep together make rows, threats and fouls.
    if (position.plies() > 0 && !dice_.oneIn(4)) {
        const Cell last = position.moveAt(position.plies() - 1).cell();
        if (cells.contains(last.column, last.row))
            cells &= QRect(last.column - 1, last.row - 1, 3, 3);
    }
    Cell cell;
    for (int tries = 0; tries < 4; ++tries) {
        cell = {dice_.between(cells.left(), cells.right()),
                dice_.between(cells.top(), cells.bottom())};
        if (position.board().at(cell) == Colour::None)
            break;
    }
    watchdog_.note("click on " + QString::fromStdString(cellName(cell)));
    const QPoint point = board.mapTo(&window, camera.centreOf(cell).toPoint());
    if (window.rect().contains(point))
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point);
}

QPoint Monkey::anyPoint(QWidget& front, const QString& deed) {
    QList<QWidget*> controls = front.findChildren<QWidget*>();
    controls.removeIf([&front](const QWidget* each) {
        return !each->isVisible() || each->window() != &front || each->rect().isEmpty();
    });
    controls.append(&front);
    const QWidget& control = *dice_.pick(controls);
    const QPoint inside(dice_.between(0, control.width() - 1),
                        dice_.between(0, control.height() - 1));
    const QPoint point = control.mapTo(&front, inside);
    watchdog_.note(QStringLiteral("%1 %2 at %3,%4")
                       .arg(deed, nameOf(control))
                       .arg(inside.x())
                       .arg(inside.y()));
    return {std::clamp(point.x(), 1, front.width() - 1),
            std::clamp(point.y(), 1, front.height() - 1)};
}

void Monkey::click(QWidget& front) {
    if (dice_.oneIn(10))
        QTest::mouseClick(front.windowHandle(), Qt::RightButton, {},
                          anyPoint(front, "right-click"));
    else if (dice_.oneIn(10))
        QTest::mouseDClick(front.windowHandle(), Qt::LeftButton, {},
                           anyPoint(front, "double-click"));
    else
        QTest::mouseClick(front.windowHandle(), Qt::LeftButton, {}, anyPoint(front, "click"));
}

void Monkey::drag(QWidget& front) {
    const QPoint from = anyPoint(front, "drag from");
    const QPoint to = anyPoint(front, "to");
    const QPointer<QWindow> window = front.windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    if (window)
        QTest::mouseMove(window, to);
    if (window)
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
}

void Monkey::turnWheel(QWidget& front) {
    const QPoint point = anyPoint(front, "wheel over");
    QWheelEvent turn(point, front.mapToGlobal(point), {}, {0, 120 * dice_.between(-6, 6)}, {}, {},
                     Qt::NoScrollPhase, false);
    QApplication::sendEvent(front.windowHandle(), &turn);
}

void Monkey::askForToolTip(QWidget& front) {
    const QPoint point = anyPoint(front, "tool tip of");
    if (QWidget* const control = front.childAt(point)) {
        QHelpEvent help(QEvent::ToolTip, control->mapFrom(&front, point), front.mapToGlobal(point));
        QApplication::sendEvent(control, &help);
    }
}

void Monkey::press(QWidget& front, const QString& keys) {
    watchdog_.note("press " + keys + " in " + nameOf(front));
    QTest::keySequence(front.windowHandle(), QKeySequence(keys));
}

void Monkey::pressKey(QWidget& front) {
    if (dice_.oneIn(5)) {
        const QString held = dice_.pick(std::array{"Ctrl+", "Ctrl+Shift+", "Alt+"});
        press(front, held + QChar(dice_.between('A', 'Z')));
        return;
    }
    press(front, dice_.pick(std::array{"Left",   "Right",  "Up",        "Down", "Shift+Left",
                                       "Return", "Space",  "Tab",       "Tab",  "Shift+Tab",
                                       "Esc",    "Del",    "Backspace", "Home", "End",
                                       "PgUp",   "PgDown", "Alt+Up",    "F8",   "Ctrl+Z"}));
}

void Monkey::type(QWidget& front) {
    const QByteArray text =
        dice_.pick(std::array{"a1", "c3", "all999", "pass", "white", "0", "7", "40", "]\\<b>&"});
    watchdog_.note("type " + text);
    const QPointer<QWindow> window = front.windowHandle();
    for (const char letter : text) {
        if (window)
            QTest::keyClick(window, letter);
    }
}

void Monkey::chooseAnyAction(QMainWindow& window) {
    QAction* const action = dice_.pick(choosableIn(*window.menuBar()));
    watchdog_.note("choose " + action->text());
    action->trigger();
}

// These lead furthest, and would be rare among so many.
void Monkey::chooseUsualAction(QMainWindow& window) {
    static const QHash<QString, int> weights{
        {"undo", 4},       {"redo", 2},         {"hint", 2},         {"review", 3},
        {"tryAgain", 12},  {"showWhy", 6},      {"revealAnswer", 2}, {"lookDeeper", 1},
        {"analysis", 1},   {"nextMistake", 4},  {"rematch", 1},      {"playComputer", 3},
        {"backToGame", 4}, {"continueGame", 4}, {"playFromHere", 2}};
    const QList<QAction*> choosable = choosableIn(*window.menuBar());
    QList<QAction*> entries;
    for (QAction* const each : choosable)
        entries += QList<QAction*>(weights.value(each->objectName()), each);
    if (entries.isEmpty()) { // Something has taken the game's place.
        press(window, "Esc");
        return;
    }
    QAction* const action = dice_.pick(entries);
    watchdog_.note("choose " + action->text());
    action->trigger();
}

void Monkey::dropFile(QWidget& window) {
    const QString path = disk_.write(freshName(), randomFile(dice_));
    watchdog_.note("drop " + path);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const DragPoint point = window.rect().center();
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &drop);
}

void Monkey::paste(QWidget& window) {
    QApplication::clipboard()->setText(QString::fromUtf8(randomFile(dice_)));
    press(window, "Ctrl+V");
}

// As a screen reader does, which may keep a cell for longer than the game lasts.
void Monkey::readBoard(QWidget& window) {
    if (!showsBoard(window))
        return;
    watchdog_.note("read the board aloud");
    QAccessibleInterface* const board = QAccessible::queryAccessibleInterface(&boardIn(window));
    if (dice_.oneIn(2))
        cellBeingRead_ =
            QAccessible::uniqueId(board->child(dice_.between(0, board->childCount() - 1)));
    QAccessibleInterface* const cell = QAccessible::accessibleInterface(cellBeingRead_);
    if (cell == nullptr || !cell->isValid() || cell->role() != QAccessible::Cell)
        return;
    watchdog_.note("hear " + cell->text(QAccessible::Name));
    if (dice_.oneIn(2))
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
}

void Monkey::resize(QWidget& window) {
    const QSize size{dice_.between(400, 1100), dice_.between(300, 750)};
    watchdog_.note(QStringLiteral("resize to %1×%2").arg(size.width()).arg(size.height()));
    window.resize(size);
}

// Long enough for the computer to find a move, or for a review to get somewhere.
void Monkey::rest(QWidget& /*front*/) {
    watchdog_.note("rest");
    QTest::qWait(dice_.between(1, 30));
}

} // namespace inarow::test

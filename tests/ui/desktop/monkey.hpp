#pragma once

#include "tests/support/random_games.hpp"
#include "tests/support/scratch.hpp"
#include "tests/ui/desktop/watchdog.hpp"

#include <QAccessible>
#include <QTimer>

class QFileDialog;
class QMainWindow;
class QWidget;

namespace inarow::test {

/// Uses a window at random, through the events that a mouse and a keyboard would send.
///
/// It keeps to its own disk: in a file dialog it only gives a name there or cancels. It adds no
/// engine, and it must be given a window with no way to the network.
class Monkey {
public:
    Monkey(Dice& dice, const Scratch& disk, Watchdog& watchdog);

    /// Does one thing to whatever is in front. That may close the window.
    void act(QMainWindow& window);

private:
    void actInWindow(QMainWindow& window);
    void actInDialog(QWidget& dialog);
    void actInPopup(QWidget& popup);
    void answer(QFileDialog& dialog);

    void playMove(QMainWindow& window);
    void click(QWidget& front);
    void drag(QWidget& front);
    void turnWheel(QWidget& front);
    void askForToolTip(QWidget& front);
    void pressKey(QWidget& front);
    void type(QWidget& front);
    void chooseAnyAction(QMainWindow& window);
    void chooseUsualAction(QMainWindow& window);
    void dropFile(QWidget& window);
    void paste(QWidget& window);
    void readBoard(QWidget& window);
    void resize(QWidget& window);
    void rest(QWidget& front);

    void press(QWidget& front, const QString& keys);
    /// A point of any visible control, as likely in a small one as in a large.
    QPoint anyPoint(QWidget& front, const QString& deed);
    QString freshName() { return "files/" + QString::number(++files_); }

    Dice& dice_;
    const Scratch& disk_;
    Watchdog& watchdog_;
    QTimer inMenuLoop_;
    QAccessible::Id cellBeingRead_ = 0;
    int files_ = 0;
};

} // namespace inarow::test

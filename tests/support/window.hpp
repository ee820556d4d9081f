#pragma once

#include "ui/board/board_widget.hpp"
#include "ui/widgets/main_window.hpp"

/// Drives the window as a person would. What cannot be found, seen or pressed throws.
namespace inarow::test {

/// Shows the window and waits until it takes keys.
void showAndActivate(QWidget& window);

/// The visible widget of this type, and of this object name if one is given.
template <typename Widget>
Widget& find(QWidget& parent, const QString& name = {}) {
    for (Widget* const child : parent.findChildren<Widget*>(name)) {
        if (child->isVisible())
            return *child;
    }
    throw std::runtime_error("no visible widget of that type named " + name.toStdString());
}

BoardWidget& boardIn(QWidget& window);
QPoint pointOf(const BoardWidget& board, const QString& cell);
/// Clicks cells such as "h8 i9".
void clickCells(QWidget& window, const QString& cells);
/// Clicks the visible button with this object name, or made from the action with it.
void clickButton(QWidget& window, const QString& name);
/// Chooses the enabled menu entry with this object name.
void chooseAction(QWidget& window, const QString& name);
/// Presses keys such as "Ctrl+Z" or "Left, Return" where the focus is.
void pressKeys(const QString& keys);

QString bannerHeadline(QWidget& window);
QString bannerDetail(QWidget& window);

} // namespace inarow::test

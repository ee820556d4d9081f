#include "tests/support/window.hpp"

#include "tests/support/games.hpp"
#include "ui/widgets/banner.hpp"

#include <QApplication>
#include <QTest>
#include <QToolButton>

namespace inarow::test {

void showAndActivate(QWidget& window) {
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not become active");
}

BoardWidget& boardIn(QWidget& window) {
    return find<BoardWidget>(window);
}

QPoint pointOf(const BoardWidget& board, const QString& cell) {
    const QPointF point = board.camera().centreOf(test::cell(cell));
    if (!board.camera().viewport().contains(point))
        throw std::runtime_error(cell.toStdString() + " is out of view");
    return point.toPoint();
}

void clickCells(QWidget& window, const QString& cells) {
    for (const QString& name : cells.split(' ', Qt::SkipEmptyParts)) {
        QCoreApplication::processEvents();
        QTest::mouseClick(&boardIn(window), Qt::LeftButton, {}, pointOf(boardIn(window), name));
    }
}

void clickButton(QWidget& window, const QString& name) {
    QCoreApplication::processEvents();
    for (QAbstractButton* const button : window.findChildren<QAbstractButton*>()) {
        const auto* const tool = qobject_cast<QToolButton*>(button);
        const QAction* const action = tool != nullptr ? tool->defaultAction() : nullptr;
        const bool named =
            button->objectName() == name || (action != nullptr && action->objectName() == name);
        if (named && button->isVisible() && button->isEnabled()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    throw std::runtime_error("no button to press named " + name.toStdString());
}

void chooseAction(QWidget& window, const QString& name) {
    auto* const action = window.findChild<QAction*>(name);
    if (action == nullptr || !action->isEnabled())
        throw std::runtime_error("no action to choose named " + name.toStdString());
    action->trigger();
}

void pressKeys(const QString& keys) {
    for (const QString& key : keys.split(", ")) {
        QWidget* const focus = QApplication::focusWidget();
        if (focus == nullptr)
            throw std::runtime_error("nothing has the focus");
        QTest::keySequence(focus, QKeySequence(key));
    }
}

QString bannerHeadline(QWidget& window) {
    return find<Banner>(window).content().headline;
}

QString bannerDetail(QWidget& window) {
    return find<Banner>(window).content().detail;
}

} // namespace inarow::test

#pragma once

#include "tests/support/table.hpp"
#include "tests/support/window.hpp"
#include "ui/study/study.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QTabBar>
#include <QTabWidget>
#include <QTest>

namespace inarow::test {

/// The real window with the means of study, after some moves.
struct StudyWindow : Table {
    Settings settings{{.animations = false}};
    MainWindow window{controller, settings};

    explicit StudyWindow(const QString& moves, const GameSpec& spec = {},
                         review::Effort effort = {.nodes = 20'000})
        : Table({.spec = spec}) {
        plugStudy(window, controller, settings, std::move(effort));
        showAndActivate(window);
        play(moves);
    }

    QStringList tabs() const {
        QStringList titles;
        for (int index = 0; index < window.sidePanel().pages().count(); ++index)
            titles.append(window.sidePanel().pages().tabText(index));
        return titles;
    }

    void clickTab(const QString& title) const {
        QTabBar* const bar = window.sidePanel().pages().tabBar();
        QCoreApplication::processEvents();
        QTest::mouseClick(bar, Qt::LeftButton, {},
                          bar->tabRect(static_cast<int>(tabs().indexOf(title))).center());
        QCoreApplication::processEvents();
    }

    const Overlay& overlay(BoardWidget::Layer layer) { return boardIn(window).overlay(layer); }
};

} // namespace inarow::test

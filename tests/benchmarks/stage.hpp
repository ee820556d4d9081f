#pragma once

#include "ui/widgets/main_window.hpp"
#include "ui/widgets/theme.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace inarow::bench {

/// The application, off screen and with no animations.
struct Offscreen {
    Offscreen(int& argc, char** argv) : application(argc, argv) {}

    bool chosen = qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application;
    Settings settings{{.animations = false}};
    ThemeFollower theme{settings};
};

/// The first round lays out, and the second paints.
inline void settle() {
    QApplication::processEvents();
    QApplication::processEvents();
}

/// A press or a release of the left button.
inline void sendButton(QWidget& widget, QEvent::Type type, QPointF point) {
    const Qt::MouseButtons held = type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
    QMouseEvent event(type, point, widget.mapToGlobal(point), Qt::LeftButton, held, {});
    QApplication::sendEvent(&widget, &event);
}

/// The real window, at its usual size.
struct Stage {
    explicit Stage(Settings& settings) : window(controller, settings) {}

    void show(Game game) {
        controller.open(std::move(game));
        window.resize(1100, 750);
        window.show();
        settle();
    }

    GameModel model;
    GameController controller{model};
    MainWindow window;
};

} // namespace inarow::bench

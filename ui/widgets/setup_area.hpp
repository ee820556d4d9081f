#pragma once

#include "app/model/settings.hpp"
#include "app/model/setup_editor.hpp"

#include <QWidget>

namespace inarow {

class Banner;
class BoardWidget;

/// Takes the place of the game while a position is being set up.
class SetupArea : public QWidget {
    Q_OBJECT

public:
    SetupArea(const Position& from, const Settings& settings, QWidget* parent = nullptr);

signals:
    void edited(const inarow::Setup& setup);
    void finished(const inarow::Setup& setup);
    void cancelled();

private:
    void toggle(Cell cell);
    void refresh();
    void finish();

    SetupEditor editor_;
    Banner* banner_;
    BoardWidget* board_;
    QList<QAction*> buttons_;
};

} // namespace inarow

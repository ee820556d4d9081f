#pragma once

#include "app/model/setup_editor.hpp"
#include "ui/board/board_look.hpp"

#include <QWidget>

namespace inarow {

/// The tools for setting up a position: the colour to place, who moves, and Clear.
class SetupBar : public QWidget {
    Q_OBJECT

public:
    SetupBar(SetupEditor& editor, const BoardLook& look, QWidget* parent = nullptr);
};

} // namespace inarow

#pragma once

#include "ui/board/board_look.hpp"

#include <inarow/position.hpp>

#include <QWidget>

namespace inarow {

/// The chosen board, with a row of K on it and a stone for each other player.
class GamePreview : public QWidget {
public:
    GamePreview() { setFixedHeight(190); }

    void showGame(const GameSpec& spec, const BoardLook& look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Position position_;
    BoardLook look_;
};

} // namespace inarow

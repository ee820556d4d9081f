#include "ui/widgets/game_preview.hpp"

#include "ui/board/board_picture.hpp"

#include <QPainter>

namespace inarow {

void GamePreview::showGame(const GameSpec& spec, const BoardLook& look) {
    const bool across = spec.k <= spec.width;
    const bool onFloor = spec.restriction == Restriction::Gravity;
    const Cell first{across ? (spec.width - spec.k) / 2 : spec.width / 2,
                     onFloor ? 0 : (spec.height - (across ? 0 : spec.k)) / 2};
    const Row row{first, directions.at(across ? 0 : 1), spec.k};
    Setup setup;
    for (const Cell cell : row.cells())
        setup.stones.push_back({cell, Colour::Black});
    const int side = onFloor && across ? 1 : -1;
    for (int index = 1; index < std::min(spec.players, spec.k + 1); ++index) {
        const Cell beside =
            step(step(first, row.direction, index - 1), directions.at(across ? 1 : 0), side);
        setup.stones.push_back({beside, colourAt(index)});
    }
    position_ = Position(spec, setup);
    look_ = look;
    update();
}

void GamePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    // Of a large board, only the middle could be made out.
    const QRect board(0, 0, position_.spec().width, position_.spec().height);
    QRect middle({}, QSize(1, 1) * std::max(25, position_.spec().k + 2));
    middle.moveCenter(board.center());
    if (position_.spec().restriction == Restriction::Gravity)
        middle.moveTop(0);
    paintBoardPicture(painter, rect(), position_, look_, {.cells = middle & board});
}

} // namespace inarow

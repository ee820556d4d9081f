#pragma once

#include "ui/board/board_look.hpp"

#include <inarow/game_tree.hpp>
#include <inarow/position.hpp>

class QPainter;

namespace inarow {

struct PictureOptions {
    /// The colour of the coordinates; with none they are left out.
    QColor coordinates{};
    bool moveNumbers = false;
    /// Draws every stone as vectors, for SVG. Without it the picture must be painted on the GUI
    /// thread, since it uses pixmaps, unless the cells are small enough for a Mosaic.
    bool vectors = false;
    /// The cells to fill the box with, in place of the whole board.
    QRect cells{};
    std::vector<Mark> marks{};
    /// As in Mosaic, for a picture whose cells may be too small to see.
    qreal widestDot = 0;
};

/// A still picture of the whole board, as large as fits the box.
void paintBoardPicture(QPainter& painter, const QRectF& box, const Position& position,
                       const BoardLook& look, const PictureOptions& options = {});

} // namespace inarow

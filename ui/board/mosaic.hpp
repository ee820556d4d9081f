#pragma once

#include "ui/board/board_camera.hpp"
#include "ui/board/board_look.hpp"

#include <inarow/board.hpp>

#include <QImage>

namespace inarow {

/// Draws a board whose cells are only a few pixels wide as one image, pixel by pixel, so the
/// cost follows the area on screen and not the number of stones.
class Mosaic {
public:
    /// However small its cell, a stone is a dot of up to this width, so that a lone one shows.
    explicit Mosaic(qreal widestDot = 9) : widestDot_(widestDot) {}

    /// Whether the camera's cells are small enough to need this.
    static bool suits(const BoardCamera& camera);

    void paint(QPainter& painter, const QRectF& area, const Board& board, const BoardCamera& camera,
               const BoardLook& look);

private:
    void prepareTiles(int side, const BoardLook& look);

    qreal widestDot_;
    /// An empty cell and a stone of each colour, one above another.
    QImage tiles_;
    BoardLook look_;
    QImage image_;
};

} // namespace inarow

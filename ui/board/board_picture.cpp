#include "board_picture.hpp"

#include "board_painter.hpp"

#include <QPainter>

namespace inarow {

void paintBoardPicture(QPainter& painter, const QRectF& box, const Position& position,
                       const BoardLook& look, const PictureOptions& options) {
    const QSize board(position.spec().width, position.spec().height);
    const qreal edge = std::min(BoardPainter::rim, std::ceil(box.width() / 26));
    const QMarginsF margins = options.coordinates.isValid()
                                  ? BoardPainter::margins(board, painter.font(), true)
                                  : QMarginsF(edge, edge, edge, edge);
    const BoardCamera camera(board, box - margins, painter.device()->devicePixelRatio());
    BoardCaches caches;
    BoardPainter layers(painter, box, position, camera, look, options.vectors ? nullptr : &caches);
    layers.board(false);
    layers.winningRow();
    if (options.moveNumbers)
        layers.moveNumbers();
    if (options.coordinates.isValid())
        layers.coordinates(options.coordinates);
}

} // namespace inarow

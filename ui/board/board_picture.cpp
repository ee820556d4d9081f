#include "ui/board/board_picture.hpp"

#include "ui/board/board_painter.hpp"
#include "ui/board/overlay_painter.hpp"

#include <QPainter>

namespace inarow {
namespace {

void closeIn(BoardCamera& camera, const QRect& cells) {
    const QRectF viewport = camera.viewport();
    camera.frame(cells);
    // SVG does not clip, so the cells just beyond must not count as touching the viewport.
    camera.setViewport(viewport.adjusted(0.25, 0.25, -0.25, -0.25), camera.pixelRatio());
}

} // namespace

void paintBoardPicture(QPainter& painter, const QRectF& box, const Position& position,
                       const BoardLook& look, const PictureOptions& options) {
    const QSize board(position.spec().width, position.spec().height);
    const qreal edge = std::min(BoardPainter::rim, std::ceil(box.width() / 26));
    const QMarginsF margins = options.coordinates.isValid()
                                  ? BoardPainter::margins(board, painter.font(), true)
                                  : QMarginsF(edge, edge, edge, edge);
    BoardCamera camera(board, box - margins, painter.device()->devicePixelRatio());
    if (options.cells.isValid() && options.cells.size() != board)
        closeIn(camera, options.cells);
    BoardCaches caches{.mosaic = Mosaic(options.widestDot)};
    BoardPainter layers(painter, box, position, camera, look, options.vectors ? nullptr : &caches);
    layers.board(false);
    layers.winningRow();
    if (options.moveNumbers)
        layers.moveNumbers();
    if (!options.marks.empty()) {
        const ClipToBoard clip(painter, camera);
        OverlayPainter(painter, camera, look).overlay({.marks = options.marks}, position.board());
    }
    if (options.coordinates.isValid())
        layers.coordinates(options.coordinates);
}

} // namespace inarow

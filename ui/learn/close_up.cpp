#include "ui/learn/close_up.hpp"

#include "app/model/overlay.hpp"
#include "ui/board/board_painter.hpp"
#include "ui/board/board_picture.hpp"
#include "ui/board/framing.hpp"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace inarow {
namespace {

void paintCloseUp(QPainter& painter, const QRectF& box, const Position& position,
                  const Preferences& preferences) {
    const Board& board = position.board();
    const BoardLook look = BoardLook::of(position.spec(), preferences);
    constexpr int leastToCrop = 11;
    if (std::min(board.width(), board.height()) < leastToCrop) {
        const qreal margin = box.height() / 12;
        paintBoardPicture(painter, box.adjusted(margin, margin, -margin, -margin), position, look);
        return;
    }

    constexpr int mostRows = 11;
    QRect stones = occupiedCells(board);
    if (stones.isEmpty() || !isOfUsualSize(board))
        stones = areaOf(lastStone(position).value_or(board.centre()));
    const qreal aspect = box.width() / box.height();
    const qreal rows = std::clamp<qreal>(
        std::max<qreal>(stones.height(), stones.width() / aspect) + 1, 6, mostRows);
    // The rim and the outermost lines stay out of sight wherever the stones leave room for that.
    const qreal side = std::ceil(std::max(
        {box.height() / rows, box.width() / board.width(), box.height() / board.height()}));
    QRect cells(0, 0, std::min(board.width(), qCeil(box.width() / side) + 1),
                std::min(board.height(), qCeil(box.height() / side) + 1));
    cells.moveCenter(stones.center());
    cells.moveTo(std::clamp(cells.left(), 0, board.width() - cells.width()),
                 std::clamp(cells.top(), 0, board.height() - cells.height()));
    QRectF block({}, QSizeF(cells.size()) * side + QSizeF(2, 2) * BoardPainter::rim);
    block.moveCenter(box.center());
    paintBoardPicture(painter, block, position, look, {.cells = cells});
}

} // namespace

Card::Picture closeUpOf(Position position, const Settings& settings) {
    return [shown = std::move(position), &settings](QPainter& painter, const QRectF& box) {
        paintCloseUp(painter, box, shown, *settings);
    };
}

} // namespace inarow

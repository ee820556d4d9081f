#pragma once

#include "ui/board/mosaic.hpp"
#include "ui/board/stone_art.hpp"

#include <inarow/position.hpp>

namespace inarow {

/// What a BoardPainter keeps from one frame to the next.
struct BoardCaches {
    StoneCache stones{};
    Mosaic mosaic;
};

/// The last stone played, if the last move that has a number was one.
std::optional<Cell> lastStone(const Position& position);
/// The stones that are new to the player on move, the last first.
std::vector<Cell> latestStones(const Position& position);

/// The row that won the game, if one did.
std::optional<Row> winningRowOf(const Position& position);

/// Draws one frame of a position, a layer at a time. Only the cells in the area are visited.
class BoardPainter {
public:
    /// How far the board's edge reaches past the viewport.
    static constexpr qreal rim = 8;

    /// With no caches every stone is drawn as vectors, as an SVG file needs.
    BoardPainter(QPainter& painter, const QRectF& area, const Position& position,
                 const BoardCamera& camera, const BoardLook& look, BoardCaches* caches);

    /// Has the layers that follow light up this column, if the board is a frame.
    void light(int column) { litColumn_ = column; }
    /// The board and its stones, except one that the caller will animate.
    void board(bool markLastMove, std::optional<Cell> except = {});
    /// The stone that board() left out, on its way to its cell as progress goes from 0 to 1.
    void arrivingStone(Cell cell, qreal progress);
    void forbiddenCells();
    void moveNumbers();
    void winningRow();
    /// Letters below and numbers to the left, kept in view as the board scrolls.
    void coordinates(const QColor& ink);

    /// The room that coordinates() needs around the viewport.
    static QMarginsF margins(QSize board, const QFont& font, bool coordinates);

private:
    void ground();
    void grid();
    void holes();
    void starPoints();
    void stones(std::optional<Cell> except);

    QPainter& painter_;
    QRectF area_;
    const Position& position_;
    const BoardCamera& camera_;
    BoardLook look_;
    BoardCaches* caches_;
    QRect cells_;
    std::optional<int> litColumn_;
};

} // namespace inarow

#pragma once

#include "app/model/overlay.hpp"
#include "ui/board/board_camera.hpp"
#include "ui/board/board_look.hpp"

class QPainter;

namespace inarow {

/// The sign of a threat.
void paintExclamation(QPainter& painter, QPointF centre, qreal height, const QColor& ink);

/// For its lifetime, the painter antialiases and stays inside the viewport.
class ClipToBoard {
public:
    ClipToBoard(QPainter& painter, const BoardCamera& camera);
    ClipToBoard(const ClipToBoard&) = delete;
    ClipToBoard& operator=(const ClipToBoard&) = delete;
    ~ClipToBoard();

private:
    QPainter& painter_;
};

/// Draws the signs that go over a board. It leaves the painter's pen, brush and font changed.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const BoardCamera& camera, const BoardLook& look)
        : painter_(painter), camera_(camera), look_(look) {}

    /// Where the grid lines of a cell cross, once they are rounded to pixels.
    static QPointF crossing(const BoardCamera& camera, Cell cell);

    void rowsOf(const Overlay& overlay);
    /// All but its rows, which go first, so that no overlay's line strikes out another's label.
    void overlay(const Overlay& overlay, const Board& board);
    void mark(const Mark& mark, const QColor& ink);
    void faintStone(Stone stone, qreal opacity);
    void number(Stone stone, int number);
    void lastStoneMark(Cell cell);
    /// A ring that stays easy to see however small the cells are.
    void ring(Cell cell, const QColor& ink);
    void frame(const QRect& cells, const QColor& ink, Qt::PenStyle style = Qt::SolidLine);
    void tint(const QRect& cells, QColor colour, float opacity);
    void shade(Cell cell);
    /// Draws the side that a cell shares with its neighbour.
    void fence(Cell cell, Direction towards);
    /// The light of a winning row, which goes under its stones.
    void glow(const Row& row);
    void strikeThrough(const Row& row);

private:
    void threat(const StandingThreat& threat, const QColor& ink);
    void markOver(Colour under, const Mark& shown, const QColor& ink);
    void threatener(const StandingThreat& threat);
    void plate(Cell cell, QColor ink);
    void label(Cell cell, QString text, const QColor& ink);
    void underline(const Row& row, const QColor& ink);
    void disc(Cell cell, qreal radius, const QColor& colour);
    void casedLine(const QLineF& line, const QColor& ink, qreal width);
    void text(const QRectF& box, const QString& text, const QColor& ink);

    QPainter& painter_;
    const BoardCamera& camera_;
    BoardLook look_;
};

} // namespace inarow

#include "ui/board/board_painter.hpp"

#include "ui/board/disc_frame.hpp"
#include "ui/board/overlay_painter.hpp"
#include "ui/board/wood.hpp"

#include <QPainter>
#include <QtMath>

namespace inarow {
namespace {

constexpr qreal labelGap = 4;

template <typename Visit>
void forEachCell(const QRect& cells, Visit visit) {
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            visit(Cell{column, row});
    }
}

/// Star points stand three in from the edges, at the centre, and at every tenth line between.
bool isStarLine(int line, int lines) {
    const int fromCentre = line - lines / 2;
    if (lines > 30)
        return fromCentre % 10 == 0 && line > 0 && line < lines - 1;
    return lines >= 11 && (line == 3 || line == lines - 4 || (lines % 2 == 1 && fromCentre == 0));
}

/// Labels go on every 1st, 2nd, 5th, 10th, 20th... line, whichever first leaves room.
int labelStep(qreal room, qreal cellSize) {
    for (int decade = 1;; decade *= 10) {
        for (const int step : {decade, 2 * decade, 5 * decade}) {
            if (step * cellSize >= room)
                return step;
        }
    }
}

QFont labelFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

} // namespace

std::optional<Cell> lastStone(const Position& position) {
    for (int ply = position.plies() - 1; ply >= 0; --ply) {
        if (const Move move = position.moveAt(ply); move.isNumbered())
            return move.isStone() ? std::optional(move.cell()) : std::nullopt;
    }
    return std::nullopt;
}

std::vector<Cell> latestStones(const Position& position) {
    const GameSpec& spec = position.spec();
    const int most = position.outcome().over() ? 1 : (spec.players - 1) * spec.stonesPerTurn;
    std::vector<Cell> cells;
    for (int ply = position.plies() - 1; ply >= 0 && std::ssize(cells) < most; --ply) {
        const Move move = position.moveAt(ply);
        if (!move.isNumbered())
            continue;
        if (!move.isStone())
            break;
        const bool own = position.board().at(move.cell()) == position.toMove();
        if (!own || cells.empty())
            cells.push_back(move.cell());
        if (own)
            break;
    }
    return cells;
}

std::optional<Row> winningRowOf(const Position& position) {
    return position.outcome().ending == Ending::Row ? position.outcome().row : std::nullopt;
}

BoardPainter::BoardPainter(QPainter& painter, const QRectF& area, const Position& position,
                           const BoardCamera& camera, const BoardLook& look, BoardCaches* caches)
    : painter_(painter), area_(area), position_(position), camera_(camera), look_(look),
      caches_(caches), cells_(camera.cellsIn(area)) {}

void BoardPainter::board(bool markLastMove, std::optional<Cell> except) {
    ground();
    const ClipToBoard clip(painter_, camera_);
    const std::vector<Cell> latest = markLastMove ? latestStones(position_) : std::vector<Cell>();
    OverlayPainter over(painter_, camera_, look_);
    const auto forLatest = [&](const auto& paint) {
        for (const Cell cell : latest) {
            paint(Stone{cell, position_.board().at(cell)});
            painter_.setOpacity(0.6); // The very last stands out from the rest.
        }
        painter_.setOpacity(1);
    };
    if (caches_ != nullptr && Mosaic::suits(camera_)) {
        caches_->mosaic.paint(painter_, area_, position_.board(), camera_, look_);
        forLatest([&](Stone stone) { over.ring(stone.cell, look_.bad()); });
        return;
    }
    if (!look_.solid()) {
        forLatest([&](Stone stone) {
            over.tint(areaOf(stone.cell), stoneColour(stone.colour, look_), 0.13F);
        });
    }
    if (look_.framed())
        holes();
    else
        grid();
    if (look_.wooden())
        starPoints();
    if (const std::optional<Row> row = winningRowOf(position_); row && !except)
        over.glow(*row);
    stones(except);
    forLatest([&](Stone stone) {
        if (stone.cell != except)
            over.lastStoneMark(stone.cell);
    });
}

void BoardPainter::ground() {
    const QRectF shown = camera_.boardRect() & camera_.viewport();
    const qreal edge = std::min(rim, camera_.viewport().width() / 24);
    const bool grainy = look_.wooden() && caches_ != nullptr && !Mosaic::suits(camera_);
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setBrushOrigin(camera_.boardRect().topLeft().toPoint());
    painter_.setBrush(grainy ? woodGrain(look_.ground()) : look_.ground());
    if (look_.framed())
        painter_.setBrush(look_.frame());
    painter_.setPen(QPen(look_.wooden() ? look_.ground().darker(118) : look_.grid(), 1));
    const qreal out = std::round(edge) - 0.5;
    painter_.drawRoundedRect(shown.adjusted(-out, -out, out, out), edge + 2, edge + 2);
    painter_.restore();
}

void BoardPainter::grid() {
    const qreal size = camera_.cellSize();
    const qreal ratio = camera_.pixelRatio();
    const qreal width =
        std::max(1.0, std::floor(size * ratio / (look_.wooden() ? 44 : 36))) / ratio;
    const auto crisp = [&](qreal middle) {
        return std::round((middle - width / 2) * ratio) / ratio;
    };
    // Stones stand on the lines and marks between them.
    const qreal inset = look_.wooden() ? size / 2 : 0;
    const QRectF lines = camera_.boardRect().adjusted(inset, inset, -inset, -inset);
    const QRectF span =
        QRectF(QPointF(crisp(lines.left()), crisp(lines.top())),
               QPointF(crisp(lines.right()) + width, crisp(lines.bottom()) + width)) &
        camera_.viewport();
    const int first = look_.wooden() ? 0 : 1;
    for (int column = std::max(first, cells_.left());
         column <= std::min(cells_.right() + 1, camera_.board().width() - 1); ++column)
        painter_.fillRect(
            QRectF(crisp(lines.left() + column * size), span.top(), width, span.height()),
            look_.grid());
    for (int row = std::max(first, cells_.top());
         row <= std::min(cells_.bottom() + 1, camera_.board().height() - 1); ++row)
        painter_.fillRect(
            QRectF(span.left(), crisp(lines.bottom() - row * size), span.width(), width),
            look_.grid());
}

void BoardPainter::holes() {
    if (caches_ == nullptr) {
        forEachCell(cells_, [&](Cell cell) { paintHole(painter_, camera_.cellRect(cell), look_); });
    } else {
        const qreal ratio = camera_.pixelRatio();
        const QRectF block = camera_.cellsRect(cells_);
        QBrush tiles(frameTile(qRound(camera_.cellSize() * ratio), look_));
        tiles.setTransform(
            QTransform::fromTranslate(block.left(), block.top()).scale(1 / ratio, 1 / ratio));
        painter_.fillRect(block, tiles);
    }
    if (!litColumn_)
        return;
    const QRect column = QRect(*litColumn_, 0, 1, camera_.board().height()) & cells_;
    const qreal corner = camera_.cellSize() / 5;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(look_.litFrame());
    if (!column.isEmpty())
        painter_.drawRoundedRect(camera_.cellsRect({*litColumn_, 0, 1, camera_.board().height()}),
                                 corner, corner);
    forEachCell(column, [&](Cell cell) { paintHole(painter_, camera_.cellRect(cell), look_); });
}

void BoardPainter::starPoints() {
    const QSize board = camera_.board();
    const qreal radius = std::max(2.0, camera_.cellSize() * 0.085);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(look_.grid().darker(125));
    forEachCell(cells_, [&](Cell cell) {
        // A 15×15 board has five, not nine.
        const bool onAnAxis =
            (cell.column == board.width() / 2) != (cell.row == board.height() / 2);
        if (isStarLine(cell.column, board.width()) && isStarLine(cell.row, board.height()) &&
            !(onAnAxis && board.width() < 19))
            painter_.drawEllipse(OverlayPainter::crossing(camera_, cell), radius, radius);
    });
}

void BoardPainter::stones(std::optional<Cell> except) {
    forEachCell(cells_, [&](Cell cell) {
        const Colour colour = position_.board().at(cell);
        if (colour == Colour::None || cell == except)
            return;
        const QRectF rect = camera_.cellRect(cell);
        if (caches_ == nullptr)
            paintStone(painter_, rect, colour, look_);
        else
            painter_.drawPixmap(rect.topLeft(), caches_->stones.pixmap(colour, look_, rect.width(),
                                                                       camera_.pixelRatio()));
    });
}

void BoardPainter::arrivingStone(Cell cell, qreal progress) {
    const ClipToBoard clip(painter_, camera_);
    const qreal size = camera_.cellSize();
    QRectF rect = camera_.cellRect(cell);
    if (position_.spec().restriction == Restriction::Gravity) {
        const QRectF shown = camera_.boardRect() & camera_.viewport();
        painter_.setClipRect(shown, Qt::IntersectClip);
        rect.translate(0, -size * heightOfFall((rect.bottom() - shown.top()) / size, progress));
    } else {
        const qreal shrink = size * 0.14 * (1 - progress);
        rect.adjust(shrink, shrink, -shrink, -shrink);
        painter_.setOpacity(std::lerp(0.5, 1.0, progress));
    }
    paintStone(painter_, rect, position_.board().at(cell), look_);
    if (!look_.framed())
        return;
    // Between two holes it is behind the frame. The cells' corners are left as they are.
    const qreal side = size * (0.5 - holeRadius) / 2;
    painter_.setClipRect(rect.adjusted(side, side, -side, -side), Qt::IntersectClip);
    for (const QPointF end : {rect.topLeft(), rect.bottomLeft()}) {
        const Cell passed{cell.column, camera_.cellAt(end).row};
        paintFrameRound(painter_, camera_.cellRect(passed),
                        litColumn_ == cell.column ? look_.litFrame() : look_.frame(), look_);
    }
}

void BoardPainter::forbiddenCells() {
    if (Mosaic::suits(camera_))
        return;
    const ClipToBoard clip(painter_, camera_);
    OverlayPainter over(painter_, camera_, look_);
    forEachCell(cells_, [&](Cell cell) {
        if (!position_.isForbidden(cell))
            return;
        if (isFoul(position_.check(Move::stone(cell)))) {
            over.mark({cell, Mark::Shape::Cross}, look_.bad());
            return;
        }
        over.shade(cell);
        for (const Direction side : {Direction{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            if (position_.check(Move::stone(step(cell, side))) == Refusal::None)
                over.fence(cell, side);
        }
    });
}

void BoardPainter::moveNumbers() {
    if (Mosaic::suits(camera_))
        return;
    const ClipToBoard clip(painter_, camera_);
    OverlayPainter over(painter_, camera_, look_);
    int number = 0;
    for (int ply = 0; ply < position_.plies(); ++ply) {
        const Move move = position_.moveAt(ply);
        number += int{move.isNumbered()};
        if (move.isStone() && cells_.contains(move.cell().column, move.cell().row))
            over.number({move.cell(), position_.board().at(move.cell())}, number);
    }
}

void BoardPainter::winningRow() {
    if (look_.framed() && winningRowOf(position_) && !Mosaic::suits(camera_))
        return; // Against the frame, its glow is plain enough.
    if (const std::optional<Row>& row = position_.outcome().row) {
        const ClipToBoard clip(painter_, camera_);
        OverlayPainter(painter_, camera_, look_).strikeThrough(*row);
    }
}

QMarginsF BoardPainter::margins(QSize board, const QFont& font, bool coordinates) {
    const QMarginsF edge(rim, rim, rim, rim);
    if (!coordinates)
        return edge;
    const QFontMetricsF metrics(labelFont(font));
    const qreal numbers = metrics.horizontalAdvance(QString::number(board.height()));
    return edge + QMarginsF(std::ceil(numbers) + 2 * labelGap, 0, 0,
                            std::ceil(metrics.height()) + labelGap);
}

void BoardPainter::coordinates(const QColor& ink) {
    const QRectF shown = camera_.boardRect() & camera_.viewport();
    if (shown.contains(area_))
        return;
    painter_.save();
    painter_.setFont(labelFont(painter_.font()));
    painter_.setPen(ink);
    const QFontMetricsF metrics(painter_.font());
    const QRect cells = camera_.cellsIn(shown);
    const auto name = [](int column) { return QString::fromStdString(columnName(column)); };

    const qreal widest =
        metrics.horizontalAdvance('w') * static_cast<qreal>(name(cells.right()).size());
    const int across = labelStep(widest + 2, camera_.cellSize());
    for (int column = cells.left(); column <= cells.right(); ++column) {
        const qreal x = camera_.centreOf({column, 0}).x();
        if (column % across == 0 && x >= shown.left() && x <= shown.right())
            painter_.drawText(QPointF(x - metrics.horizontalAdvance(name(column)) / 2,
                                      shown.bottom() + rim + labelGap / 2 + metrics.ascent()),
                              name(column));
    }
    const int up =
        labelStep(metrics.height() * (Mosaic::suits(camera_) ? 1.6 : 0.9), camera_.cellSize());
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const qreal y = camera_.centreOf({0, row}).y();
        if ((row + 1) % up != 0 || y < shown.top() || y > shown.bottom())
            continue;
        const QString label = QString::number(row + 1);
        painter_.drawText(QPointF(shown.left() - rim - labelGap - metrics.horizontalAdvance(label),
                                  y + metrics.capHeight() / 2),
                          label);
    }
    painter_.restore();
}

} // namespace inarow

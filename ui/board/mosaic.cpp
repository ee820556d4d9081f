#include "ui/board/mosaic.hpp"

#include "ui/board/disc_frame.hpp"
#include "ui/board/framing.hpp"
#include "ui/board/stone_art.hpp"

#include <QPainter>

namespace inarow {
namespace {

constexpr int smallestTile = 4;
constexpr int smallestTileWithGrid = 6;
constexpr int smallestPixmap = 14;

/// Where one pixel along an axis falls.
struct Sample {
    int cell;
    int withinTile;
};

std::vector<Sample> samples(int firstPixel, int count, qreal cellPixels, int cells, int tileSide) {
    std::vector<Sample> all(count);
    for (int i = 0; i < count; ++i) {
        const int pixel = std::max(0, firstPixel + i);
        all[i] = {std::min(cells - 1, static_cast<int>((pixel + 0.5) / cellPixels)),
                  pixel % tileSide};
    }
    return all;
}

/// With no room for a grid, every tenth or hundredth line still gives the eye a scale.
void paintGuides(QPainter& painter, const BoardCamera& camera, const BoardLook& look) {
    const int step = camera.cellSize() >= 2 ? 10 : 100;
    const QRectF shown = camera.boardRect() & camera.viewport();
    const QRect cells = camera.cellsIn(shown);
    painter.setRenderHint(QPainter::Antialiasing, false);
    QColor ink = look.grid();
    ink.setAlphaF(look.wooden() ? 0.4F : 0.3F);
    for (int column = (cells.left() / step + 1) * step; column <= cells.right(); column += step)
        painter.fillRect(
            QRectF(std::floor(camera.centreOf({column, 0}).x()), shown.top(), 1, shown.height()),
            ink);
    for (int row = (cells.top() / step + 1) * step - 1; row <= cells.bottom(); row += step)
        painter.fillRect(
            QRectF(shown.left(), std::floor(camera.centreOf({0, row}).y()), shown.width(), 1), ink);
}

/// A pale stone is as light as the wood, so it has an outline.
QImage dotOf(Colour colour, qreal width, qreal pixelRatio, const BoardLook& look) {
    const int side = qRound(width * pixelRatio);
    const qreal outline = look.solid() ? side / 7.0 : 0;
    QImage dot(side, side, QImage::Format_ARGB32_Premultiplied);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look.solid() ? QPen(look.ink(), outline) : QPen(Qt::NoPen));
    painter.setBrush(stoneColour(colour, look));
    painter.drawEllipse(QRectF(dot.rect()) - QMarginsF(1, 1, 1, 1) * outline / 2);
    painter.end();
    dot.setDevicePixelRatio(pixelRatio);
    return dot;
}

/// Sampling would lose lone stones, so those in view are drawn as dots too, unless they are a
/// crowd.
void paintDots(QPainter& painter, const Board& board, const BoardCamera& camera,
               const BoardLook& look, qreal width) {
    constexpr std::size_t mostDots = 4000;
    const QRect cells = camera.cellsIn(camera.viewport());
    std::vector<Cell> stones;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        if (isEmptyRow(board, row))
            continue;
        const Colour* const line = &board.at({0, row});
        for (int column = cells.left(); column <= cells.right(); ++column) {
            if (line[column] != Colour::None)
                stones.push_back({column, row});
        }
        if (stones.size() > mostDots)
            return;
    }
    std::array<QImage, maxPlayers> dots;
    for (const Cell cell : stones) {
        QImage& dot = dots.at(indexOf(board.at(cell)));
        if (dot.isNull())
            dot = dotOf(board.at(cell), width, camera.pixelRatio(), look);
        painter.drawImage(camera.centreOf(cell) - QPointF(width, width) / 2, dot);
    }
}

} // namespace

bool Mosaic::suits(const BoardCamera& camera) {
    return camera.cellSize() < smallestPixmap;
}

void Mosaic::prepareTiles(int side, const BoardLook& look) {
    if (tiles_.width() == side && look == look_)
        return;
    look_ = look;
    tiles_ = QImage(side, side * (maxPlayers + 1), QImage::Format_RGB32);
    tiles_.fill(look.ground());
    QPainter painter(&tiles_);
    QColor grid = look.grid();
    grid.setAlphaF(look.wooden() ? 0.55F : 0.4F);
    for (int index = 0; index <= maxPlayers; ++index) {
        const QRect tile(0, index * side, side, side);
        const int line = look.wooden() ? side / 2 : 0;
        if (look.framed() && side >= smallestTileWithGrid) {
            painter.drawImage(tile, frameTile(side, look));
        } else if (look.framed()) {
            painter.fillRect(tile, grid); // The frame and its holes run together.
        } else if (side >= smallestTileWithGrid) {
            painter.fillRect(line, tile.top(), 1, side, grid);
            painter.fillRect(0, tile.top() + line, side, 1, grid);
        }
        if (index > 0 && side >= smallestTileWithGrid)
            paintStone(painter, tile, colourAt(index - 1), look);
        else if (index > 0)
            painter.fillRect(tile, stoneColour(colourAt(index - 1), look));
    }
}

void Mosaic::paint(QPainter& painter, const QRectF& area, const Board& board,
                   const BoardCamera& camera, const BoardLook& look) {
    const qreal ratio = camera.pixelRatio();
    const QRectF shown = area & camera.boardRect() & camera.viewport();
    const QRect pixels = QRectF(shown.topLeft() * ratio, shown.size() * ratio).toRect();
    if (pixels.isEmpty())
        return;
    const qreal cellPixels = camera.cellSize() * ratio;
    const int side = cellPixels < smallestTile ? 1 : qRound(cellPixels);
    prepareTiles(side, look);

    const QPoint first = pixels.topLeft() - (camera.boardRect().topLeft() * ratio).toPoint();
    const auto across = samples(first.x(), pixels.width(), cellPixels, board.width(), side);
    const auto down = samples(first.y(), pixels.height(), cellPixels, board.height(), side);
    if (image_.size() != pixels.size())
        image_ = QImage(pixels.size(), QImage::Format_RGB32);
    const auto* const tiles = reinterpret_cast<const QRgb*>(tiles_.constBits());
    const int tileArea = side * side;
    for (int y = 0; y < pixels.height(); ++y) {
        const Colour* const stones = &board.at({0, board.height() - 1 - down[y].cell});
        const QRgb* const tileLine = tiles + down[y].withinTile * side;
        auto* out = reinterpret_cast<QRgb*>(image_.scanLine(y));
        for (const Sample& x : across)
            *out++ = tileLine[static_cast<int>(stones[x.cell]) * tileArea + x.withinTile];
    }
    image_.setDevicePixelRatio(ratio);
    painter.drawImage(QPointF(pixels.topLeft()) / ratio, image_);

    if (side < smallestTileWithGrid) {
        painter.save();
        paintGuides(painter, camera, look);
        painter.restore();
    }
    // As the cells grow the dots shrink, and so hide less of their neighbours.
    if (const qreal dot = widestDot_ - camera.cellSize() / 2; dot > camera.cellSize())
        paintDots(painter, board, camera, look, dot);
}

} // namespace inarow

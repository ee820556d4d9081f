#include "ui/files/board_export.hpp"

#include "app/model/overlay.hpp"
#include "app/model/phrases.hpp"
#include "ui/board/board_painter.hpp"
#include "ui/board/board_picture.hpp"
#include "ui/board/framing.hpp"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace inarow {
namespace {

constexpr QMargins paperMargin(4, 8, 8, 4);
constexpr int crowdedCell = 12;
constexpr int readableCell = 20;

int cellSideFor(const QRect& cells, int stones) {
    constexpr int roomForEdges = 96;
    // Beyond this an SVG is too heavy for the programs that would show it.
    constexpr int mostDrawnStones = 10'000;
    const int across = std::max(cells.width(), cells.height());
    const int side = std::min(std::clamp(900 / across, 40, 96),
                              (BoardExport::longestSide - roomForEdges) / across);
    return side < readableCell || stones > mostDrawnStones ? std::min(side, crowdedCell) : side;
}

/// A large board is cropped to its stones and marks.
QRect cellsToShow(const Board& board, const std::vector<Mark>& marks) {
    constexpr int largestWhole = 52;
    constexpr int border = 5;
    const QRect whole(0, 0, board.width(), board.height());
    if (std::max(board.width(), board.height()) <= largestWhole ||
        (board.stones() == 0 && marks.empty()))
        return whole;
    QRect used = occupiedCells(board);
    for (const Mark& mark : marks)
        used |= areaOf(mark.cell) & whole;
    return used.adjusted(-border, -border, border, border) & whole;
}

} // namespace

BoardExport::BoardExport(Position position, BoardStyle style, bool moveNumbers,
                         std::vector<Mark> marks)
    : position_(std::move(position)), look_{style, false, position_.spec().players > 2},
      moveNumbers_(moveNumbers), marks_(std::move(marks)),
      cells_(cellsToShow(position_.board(), marks_)),
      cellSide_(cellSideFor(cells_, position_.board().stones())) {
    font_.setPointSize(12);
}

bool BoardExport::crowded() const {
    return cellSide_ <= crowdedCell;
}

QSize BoardExport::size() const {
    const QSize board(position_.spec().width, position_.spec().height);
    return (cells_.size() * cellSide_)
        .grownBy(BoardPainter::margins(board, font_, true).toMargins() + paperMargin);
}

void BoardExport::paint(QPainter& painter) const {
    const QRect paper({}, size());
    painter.setFont(font_);
    painter.fillRect(paper, Qt::white);
    paintBoardPicture(painter, paper - paperMargin, position_, look_,
                      {.coordinates = QColor(0x5C626C),
                       .moveNumbers = moveNumbers_,
                       .vectors = !crowded(),
                       .cells = cells_,
                       .marks = marks_});
}

QImage BoardExport::image() const {
    QImage image(size(), QImage::Format_RGB32);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

QByteArray BoardExport::png() const {
    QBuffer buffer;
    image().save(&buffer, "PNG");
    return buffer.data();
}

QByteArray BoardExport::svg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size());
    generator.setViewBox(QRect({}, size()));
    generator.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiX());
    generator.setTitle(Phrases::summary(position_.spec()));
    generator.setDescription(QStringLiteral("In a Row"));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace inarow

#pragma once

#include "board_look.hpp"

#include <inarow/position.hpp>

#include <QFont>
#include <QImage>

namespace inarow {

/// A picture of a position, to take out of the program. It may be drawn on any thread.
class BoardExport {
public:
    static constexpr int longestSide = 4096;

    BoardExport(Position position, BoardStyle style, bool moveNumbers);

    QImage image() const;
    QByteArray png() const;
    QByteArray svg() const;

    /// The cells shown: a large board is cropped to its stones. x is the column and y the row.
    const QRect& cells() const { return cells_; }
    /// Whether the cells are too small for numbers. An SVG then holds the stones as a bitmap.
    bool crowded() const;

private:
    QSize size() const;
    void paint(QPainter& painter) const;

    Position position_;
    BoardLook look_;
    bool moveNumbers_;
    QFont font_;
    QRect cells_;
    int cellSide_;
};

} // namespace inarow

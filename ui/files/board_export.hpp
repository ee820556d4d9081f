#pragma once

#include "ui/board/board_look.hpp"

#include <inarow/game_tree.hpp>
#include <inarow/position.hpp>

#include <QFont>
#include <QImage>

namespace inarow {

/// A picture of a position, to take out of the program. It may be drawn on any thread.
class BoardExport {
public:
    static constexpr int longestSide = 4096;

    BoardExport(Position position, BoardStyle style, bool moveNumbers,
                std::vector<Mark> marks = {});

    QImage image() const;
    QByteArray png() const;
    QByteArray svg() const;

    /// Whether the cells are too small for numbers. An SVG then holds the stones as a bitmap.
    bool crowded() const;

private:
    QSize size() const;
    void paint(QPainter& painter) const;

    Position position_;
    BoardLook look_;
    bool moveNumbers_;
    std::vector<Mark> marks_;
    QFont font_;
    QRect cells_;
    int cellSide_;
};

} // namespace inarow

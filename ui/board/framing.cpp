#include "ui/board/framing.hpp"

#include "app/model/overlay.hpp"

#include <cstring>
#include <span>

namespace inarow {

QRect occupiedCells(const Board& board) {
    const auto isStone = [](Colour colour) { return colour != Colour::None; };
    QRect cells;
    for (int row = 0; row < board.height(); ++row) {
        if (isEmptyRow(board, row))
            continue;
        const std::span line(&board.at({0, row}), board.width());
        const auto first = std::find_if(line.begin(), line.end(), isStone);
        const auto last = std::find_if(line.rbegin(), line.rend(), isStone).base() - 1;
        for (const auto stone : {first, last})
            cells |= areaOf({static_cast<int>(stone - line.begin()), row});
    }
    return cells;
}

bool isEmptyRow(const Board& board, int row) {
    static constexpr std::array<Colour, maxSide> empty{};
    return std::memcmp(&board.at({0, row}), empty.data(), board.width()) == 0;
}

bool isOfUsualSize(const Board& board) {
    constexpr int usualSide = 26;
    return std::max(board.width(), board.height()) <= usualSide;
}

QRect cellsToFrame(const Board& board) {
    const QRect whole(0, 0, board.width(), board.height());
    if (isOfUsualSize(board) || board.stones() == 0)
        return whole;
    const QRect stones = occupiedCells(board);
    const int margin = std::max(3, std::max(stones.width(), stones.height()) / 12);
    return stones.adjusted(-margin, -margin, margin, margin) & whole;
}

} // namespace inarow

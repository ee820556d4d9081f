#pragma once

#include "engine/rules/standing_threats.hpp"

#include <inarow/game_tree.hpp>
#include <inarow/position.hpp>

#include <QRect>

namespace inarow {

/// A block of one cell.
constexpr QRect areaOf(Cell cell) {
    return {cell.column, cell.row, 1, 1};
}

/// Something to point out on the board, over the stones.
struct Overlay {
    enum class Tone { Plain, Good, Bad };

    Tone tone = Tone::Plain;
    /// A block of cells to light up: x is the column and y the row.
    QRect area{};
    std::vector<Row> rows{};
    std::vector<Mark> marks{};
    /// Moves not played, drawn faint and numbered from 1.
    std::vector<Stone> line{};
    std::vector<StandingThreat> threats{};

    friend bool operator==(const Overlay&, const Overlay&) = default;
};

} // namespace inarow

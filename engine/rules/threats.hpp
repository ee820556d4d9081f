#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// Whether the game is five in a row for two, a stone at a time, with free placing.
bool isGameOfFive(const GameSpec& spec);

/// Whether the game is six or more in a row for two, two stones a turn, with free placing.
bool isConnect6(const GameSpec& spec);

/// Whether a five that is closed at both ends does not win.
constexpr bool isCaro(const GameSpec& spec) {
    return spec.win == WinCondition::Caro || spec.win == WinCondition::CaroOverline;
}

/// In a game for two.
constexpr Colour rivalOf(Colour colour) {
    return colourAt(indexOf(colour) ^ 1);
}

/// Whether a stone could rest on the empty cell.
bool isSupported(const GameSpec& spec, const Board& board, Cell cell);

/// Whether these K cells, once they all hold the colour, end the game.
bool wouldCount(const GameSpec& spec, const Board& board, const Row& row, Colour colour);

/// The row that a stone on this empty cell would complete, if any.
std::optional<Row> rowCompletedAt(const GameSpec& spec, const Board& board, Cell cell,
                                  Colour colour);

/// What one stone would make. Under any K, a four is a row that lacks one stone.
struct Threats {
    std::optional<Row> row{};
    /// One for each cell where a further stone would complete a row, and those cells.
    std::vector<Row> fours{};
    std::vector<Cell> completions{};
    /// In a game of five: four unbroken stones that no one stone can stop.
    std::optional<Row> openFour{};
    /// The open four that each open three would become.
    std::vector<Row> openThrees{};
    /// The K cells through the stone that hold most of its colour and no other.
    Row fullest{};
    int mostStones = 0;
};

/// Found by trying stones on a copy of the board. A stone that the colour may not play there,
/// whoever is on move, makes nothing.
Threats threatsOfStone(const Position& position, Cell cell, Colour colour);

} // namespace inarow

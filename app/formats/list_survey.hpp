#pragma once

#include "app/formats/draft.hpp"

namespace inarow::formats {

inline constexpr int columnI = 'i' - 'a';

/// Whether a point lies so far out that, among ordinary ones, it is a slip such as "h88".
constexpr bool isFar(Cell cell) {
    constexpr int longestUsualSide = 52;
    return std::max(cell.column, cell.row) >= longestUsualSide;
}

constexpr Cell furthest(Cell a, Cell b) {
    return {std::max(a.column, b.column), std::max(a.row, b.row)};
}

/// What only the whole of a list tells about the way it is written.
struct ListSurvey {
    /// Whether any line may be a title or a note. One typed line is not.
    bool hasProse = true;
    /// The game, as far as the list and the options settle it.
    GameSpec spec{};
    /// The board's width under gravity, or 0.
    int columns = 0;
    bool skipsColumnI = false;
    /// Whether the moves are x,y pairs. Among named points, those are only figures.
    bool pairs = false;
    qint64 moves = 0;
    bool numbered = false;
    /// The most moves that one number, or else one line, has.
    qint64 longestTurn = 0;
    /// Whether each colour stands after its move.
    bool coloursFollow = false;
    /// The words, by where they start, that name the winner and a swap opening's choice of colour.
    /// Other colours label moves.
    const char* winnerWord = nullptr;
    const char* choiceWord = nullptr;
    bool addsTwo = false;
    /// Whether "swap", "keep" and the like are the steps of a tournament opening.
    bool hasSteps = false;
    /// Whether the first seat ends up as White.
    bool swapped = false;
};

/// Also gives the draft its spec, set-up, names and tagged result. The contents hold the reach of
/// the file's other games.
ListSurvey survey(std::string_view game, const FileIndex& contents, const PartialSpec& stated,
                  Draft& draft, Progress& pace);

} // namespace inarow::formats

#include <inarow/row_prospects.hpp>

#include "win_strategy.hpp"

namespace inarow {
namespace {

using StoneCounts = std::array<int, maxPlayers>;

/// The most stones that each colour can still place.
StoneCounts stonesToCome(const Position& position) {
    const GameSpec& spec = position.spec();
    std::vector<int> order;
    for (int i = 1; i <= spec.players; ++i) {
        const int index = (indexOf(position.toMove()) + i) % spec.players;
        if (position.isPlaying(colourAt(index)))
            order.push_back(index);
    }

    StoneCounts counts{};
    const int empty = position.board().emptyCells();
    if (spec.restriction == Restriction::Renju) { // One side may pass every turn.
        std::fill_n(counts.begin(), spec.players, empty);
        return counts;
    }
    const int thisTurn = std::min(empty, position.stonesLeft());
    const int round = static_cast<int>(order.size()) * spec.stonesPerTurn;
    int rest = (empty - thisTurn) % round;
    for (const int index : order) {
        const int extra = std::min(rest, spec.stonesPerTurn);
        counts.at(index) = (empty - thisTurn) / round * spec.stonesPerTurn + extra;
        rest -= extra;
    }
    counts.at(indexOf(position.toMove())) += thisTurn;
    return counts;
}

int lineCount(const Board& board) {
    return 3 * (board.width() + board.height()) - 2;
}

/// The board's rows, columns and diagonals, numbered from 0 to lineCount() - 1.
Row boardLine(const Board& board, int number) {
    const int width = board.width();
    const int height = board.height();
    if (number < height)
        return {{0, number}, directions[0], width};
    number -= height;
    if (number < width)
        return {{number, 0}, directions[1], height};
    number -= width;
    const int diagonals = width + height - 1;
    const int offset = number % diagonals - (height - 1);
    const Cell first{std::max(offset, 0), std::max(-offset, 0)};
    const int length = std::min(width - first.column, height - first.row);
    if (number < diagonals)
        return {first, directions[2], length};
    return {{first.column, height - 1 - first.row}, directions[3], length};
}

/// Whether the colour could make a row in this stretch of its own and empty cells.
bool stretchHasRoom(const Position& position, Colour colour, const Row& stretch, int toCome) {
    const GameSpec& spec = position.spec();
    const auto at = [&](int i) {
        return position.board().at(step(stretch.first, stretch.direction, i));
    };
    const auto emptyAt = [&](int i) { return int{at(i) == Colour::None}; };
    int missing = 0;
    for (int end = 0; end < stretch.length; ++end) {
        const int start = end - spec.k + 1;
        missing += emptyAt(end) - (start > 0 ? emptyAt(start - 1) : 0);
        if (start < 0 || missing == 0 || missing > toCome)
            continue;
        const bool overline = at(start - 1) == colour || at(end + 1) == colour;
        if (runCounts(spec, colour, spec.k + int{overline}, at(start - 1), at(end + 1)))
            return true;
    }
    return false;
}

bool lineHasRoom(const Position& position, Colour colour, const Row& line, int toCome) {
    int start = 0;
    for (int i = 0; i <= line.length; ++i) {
        const Colour stone = position.board().at(step(line.first, line.direction, i));
        if (i < line.length && (stone == Colour::None || stone == colour))
            continue;
        const Row stretch{step(line.first, line.direction, start), line.direction, i - start};
        if (stretch.length >= position.spec().k &&
            stretchHasRoom(position, colour, stretch, toCome))
            return true;
        start = i + 1;
    }
    return false;
}

} // namespace

bool RowProspects::anyoneCanMakeARow(const Position& position) {
    const StoneCounts toCome = stonesToCome(position);
    const int lines = lineCount(position.board());
    for (int tried = 0; tried < lines; ++tried, ++line_) {
        line_ %= lines;
        const Row line = boardLine(position.board(), line_);
        for (int index = 0; index < position.spec().players; ++index) {
            if (line.length >= position.spec().k &&
                lineHasRoom(position, colourAt(index), line, toCome.at(index)))
                return true;
        }
    }
    return false;
}

} // namespace inarow

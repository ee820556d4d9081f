#include <inarow/row_prospects.hpp>

#include "engine/rules/win_strategy.hpp"

#include <cstring>

namespace inarow {
namespace {

/// The most stones that each colour can still place.
std::array<int, maxPlayers> stonesToCome(const Position& position) {
    const GameSpec& spec = position.spec();
    const int empty = position.board().emptyCells();
    std::array<int, maxPlayers> counts{};
    if (spec.restriction == Restriction::Renju) { // One side may pass every turn.
        std::fill_n(counts.begin(), spec.players, empty);
        return counts;
    }

    int round = 0;
    for (int index = 0; index < spec.players; ++index)
        round += position.isPlaying(colourAt(index)) ? spec.stonesPerTurn : 0;
    const int thisTurn = std::min(empty, position.stonesLeft());
    int rest = (empty - thisTurn) % round;
    for (int i = 1; i <= spec.players; ++i) {
        const int index = (indexOf(position.toMove()) + i) % spec.players;
        if (!position.isPlaying(colourAt(index)))
            continue;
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

/// The first K cells of the line that the colour could turn into a row with the stones to come.
std::optional<Row> roomIn(const Row& line, const Position& position, Colour colour, int toCome) {
    const GameSpec& spec = position.spec();
    const auto at = [&](int i) { return position.board().at(step(line.first, line.direction, i)); };
    int start = 0;
    int missing = 0;
    for (int end = 0; end < line.length && start + spec.k <= line.length; ++end) {
        if (at(end) != Colour::None && at(end) != colour) {
            start = end + 1;
            missing = 0;
            continue;
        }
        missing += int{at(end) == Colour::None};
        if (end - start + 1 < spec.k)
            continue;
        const bool overline = at(start - 1) == colour || at(end + 1) == colour;
        if (missing > 0 && missing <= toCome &&
            runCounts(spec, colour, spec.k + int{overline}, at(start - 1), at(end + 1)))
            return Row{step(line.first, line.direction, start), line.direction, spec.k};
        missing -= int{at(start++) == Colour::None};
    }
    return std::nullopt;
}

} // namespace

bool RowProspects::anyoneCanMakeARow(const Position& position) {
    const StoneCounts toCome = stonesToCome(position);
    if (followsDeadEnd(position, toCome))
        return false;
    deadEnd_.reset();
    const Board& board = position.board();
    if (board.contains(room_.first) && board.contains(room_.last()) &&
        roomIn(room_, position, colour_, toCome.at(indexOf(colour_))))
        return true;
    if (findRoom(position, toCome))
        return true;
    deadEnd_ = {position.spec(), board, toCome};
    return false;
}

/// Stones added to a dead end make no room, unless a colour gets more than it was due. This brings
/// the dead end up to date as it goes, so it is of no further use after a false.
bool RowProspects::followsDeadEnd(const Position& position, const StoneCounts& toCome) {
    if (!deadEnd_ || deadEnd_->spec != position.spec())
        return false;
    const Board& board = position.board();
    Board& known = deadEnd_->board;
    for (int row = 0; row < board.height(); ++row) {
        if (std::memcmp(&board.at({0, row}), &known.at({0, row}), board.width()) == 0)
            continue;
        for (Cell cell{0, row}; cell.column < board.width(); ++cell.column) {
            if (board.at(cell) == known.at(cell))
                continue;
            if (known.at(cell) != Colour::None)
                return false;
            known.place(cell, board.at(cell));
            --deadEnd_->toCome.at(indexOf(board.at(cell)));
        }
    }
    return std::ranges::equal(toCome, deadEnd_->toCome, std::less_equal{});
}

bool RowProspects::findRoom(const Position& position, const StoneCounts& toCome) {
    const int lines = lineCount(position.board());
    for (int tried = 0; tried < lines; ++tried, ++line_) {
        line_ %= lines;
        const Row line = boardLine(position.board(), line_);
        for (int index = 0; index < position.spec().players; ++index) {
            if (const auto room = roomIn(line, position, colourAt(index), toCome.at(index))) {
                room_ = *room;
                colour_ = colourAt(index);
                return true;
            }
        }
    }
    return false;
}

} // namespace inarow

#include "engine/review/hint.hpp"

#include "engine/search/random.hpp"
#include "engine/variants/survey.hpp"

#include <inarow/renju.hpp>

#include <bit>

namespace inarow::ai {
namespace {

/// What one colour's stone on a cell would make, found by trying stones on a copy of the board.
class Trial {
public:
    Trial(const Position& position, Cell cell, Colour colour)
        : spec_(position.spec()), board_(position.board()), cell_(cell), colour_(colour) {
        if (!mayPlay(cell))
            return;
        row = rowCompletedAt(spec_, board_, cell, colour);
        board_.place(cell, colour);
        for (const Direction direction : directions)
            read(direction);
        if (mostStones > 0 && spec_.restriction == Restriction::None)
            shortOfARow = spec_.k - mostStones;
    }

    std::optional<Row> row;
    /// The rows that one more stone would complete, and the cells where.
    Reason fours;
    /// The lines where one more stone would leave two ways to complete a row.
    std::vector<Row> openThrees;
    /// The K cells through the stone that hold most of its colour and no other.
    Row fullest;
    int mostStones = 0;
    /// The stones that those cells lack, if each can be played where it is wanted.
    int shortOfARow = maxSide;

private:
    bool mayPlay(Cell cell) const {
        return board_.contains(cell) && board_.at(cell) == Colour::None &&
               isSupported(spec_, board_, cell) &&
               (spec_.restriction != Restriction::Renju || colour_ != Colour::Black ||
                renjuFoul(board_, cell) == Refusal::None);
    }

    /// Calls visit(row, stones) for each row through the stone that could still be made.
    template <typename Visit>
    void forEachProspect(Direction direction, Visit visit) const {
        for (int back = 0; back < spec_.k; ++back) {
            const Row window{step(cell_, direction, -back), direction, spec_.k};
            if (!board_.contains(window.first) || !board_.contains(window.last()))
                continue;
            int stones = 0;
            int empty = 0;
            for (int i = 0; i < spec_.k && stones + empty == i; ++i) {
                const Colour colour = board_.at(step(window.first, direction, i));
                stones += int{colour == colour_};
                empty += int{colour == Colour::None};
            }
            if (stones + empty == spec_.k && wouldCount(spec_, board_, window, colour_))
                visit(window, stones);
        }
    }

    Reason foursAlong(Direction direction) const {
        Reason found;
        forEachProspect(direction, [&](const Row& window, int stones) {
            if (stones != spec_.k - 1)
                return;
            for (const Cell cell : window.cells()) {
                if (mayPlay(cell) && std::ranges::count(found.cells, cell) == 0) {
                    found.rows.push_back(window);
                    found.cells.push_back(cell);
                }
            }
        });
        return found;
    }

    void read(Direction direction) {
        std::vector<Row> threes;
        forEachProspect(direction, [&](const Row& window, int stones) {
            if (stones == spec_.k - 2)
                threes.push_back(window);
            if (stones > mostStones) {
                mostStones = stones;
                fullest = window;
            }
        });
        const Reason found = foursAlong(direction);
        fours.rows.insert(fours.rows.end(), found.rows.begin(), found.rows.end());
        fours.cells.insert(fours.cells.end(), found.cells.begin(), found.cells.end());
        if (!found.cells.empty() || spec_.k != 5)
            return;
        const auto open =
            std::ranges::find_if(threes, [&](const Row& three) { return opens(three); });
        if (open != threes.end())
            openThrees.push_back(*open);
    }

    bool opens(const Row& three) {
        return std::ranges::any_of(three.cells(), [&](Cell cell) {
            if (!mayPlay(cell))
                return false;
            board_.place(cell, colour_);
            const bool twoWays = foursAlong(three.direction).cells.size() > 1;
            board_.remove(cell);
            return twoWays;
        });
    }

    GameSpec spec_;
    Board board_;
    Cell cell_;
    Colour colour_;
};

Reason saying(Message text, Reason reason, const std::vector<Row>& moreRows = {}) {
    reason.text = std::move(text);
    reason.rows.insert(reason.rows.end(), moreRows.begin(), moreRows.end());
    return reason;
}

/// A reason and how pressing it is.
using Weighed = std::pair<int, Reason>;

Weighed asAttack(const Trial& trial, const GameSpec& spec) {
    const bool five = spec.k == 5;
    if (trial.row)
        return {100, {Message{"completes a row and wins"}, {*trial.row}}};
    if (trial.fours.cells.size() > 1)
        return {80, saying(Message{"threatens to win in two places at once"}, trial.fours)};
    if (!trial.fours.cells.empty() && !trial.openThrees.empty())
        return {70, saying(Message{"makes a four and an open three at once"}, trial.fours,
                           trial.openThrees)};
    if (!trial.fours.cells.empty())
        return {50, saying(five ? Message{"makes a four, which must be answered"}
                                : Message{"threatens to complete a row"},
                           trial.fours)};
    if (trial.shortOfARow <= spec.stonesPerTurn)
        return {50, {Message{"threatens to complete a row"}, {trial.fullest}}};
    if (trial.openThrees.size() > 1)
        return {55, {Message{"makes two open threes at once"}, trial.openThrees}};
    if (!trial.openThrees.empty())
        return {40, {Message{"makes an open three"}, trial.openThrees}};
    if (trial.mostStones > 1)
        return {20, {Message{"builds a line that has room to become a row"}, {trial.fullest}}};
    if (trial.mostStones == 1)
        return {5, {Message{"starts a line that has room to become a row"}, {trial.fullest}}};
    return {1, {Message{"is as good a move as the computer can find"}}};
}

Weighed asDefence(const Trial& trial, const GameSpec& spec) {
    const bool five = spec.k == 5;
    if (trial.row)
        return {
            90,
            {five ? Message{"blocks a four"} : Message{"blocks a row that lacks only one stone"},
             {*trial.row}}};
    if (trial.shortOfARow < spec.stonesPerTurn)
        return {90, {Message{"blocks a row that lacks only two stones"}, {trial.fullest}}};
    const std::vector<Row>& fours = trial.fours.rows;
    // Two fours that lie one step apart in a line share their stones.
    if (five && fours.size() == 2 && step(fours[1].first, fours[1].direction) == fours[0].first &&
        fours[0].direction == fours[1].direction)
        return {60, {Message{"blocks an open three"}, fours}};
    if (fours.size() > 1)
        return {60, {Message{"takes the cell where an opponent would threaten twice"}, fours}};
    if (!fours.empty() && !trial.openThrees.empty())
        return {45, saying(Message{"prevents a four and an open three"}, {{}, fours},
                           trial.openThrees)};
    if (trial.openThrees.size() > 1)
        return {42, {Message{"prevents two open threes"}, trial.openThrees}};
    if (trial.mostStones > 1)
        return {trial.mostStones > 2 ? 25 : 10,
                {Message{"gets in the way of an opponent's line"}, {trial.fullest}}};
    return {};
}

Reason reasonWithoutStone(Move move) {
    if (move == Move::takeBlack())
        return {Message{"takes Black, and leaves White to move next"}};
    if (move == Move::takeWhite())
        return {Message{"takes White, who moves next"}};
    if (move == Move::addTwo())
        return {Message{"leaves the choice of colour to the opponent"}};
    return {Message{"gives up the turn"}};
}

} // namespace

Reason reasonFor(const Position& position, Move move) {
    if (!move.isStone())
        return reasonWithoutStone(move);
    const GameSpec& spec = position.spec();
    const Cell cell = move.cell();
    if (position.phase() == Phase::Centre)
        return {Message{"takes the centre, as this opening requires"}};
    if (position.phase() == Phase::PlaceThree || position.phase() == Phase::PlaceTwo)
        return {Message{"sets up a position in which the opponent will choose a colour"}};
    if (spec.win == WinCondition::Misere) {
        if (const auto row = rowCompletedAt(spec, position.board(), cell, position.toMove()))
            return {Message{"completes a row, which loses"}, {*row}};
        return {Message{"is safe, since it completes no row"}};
    }
    Weighed best = asAttack(Trial(position, cell, position.toMove()), spec);
    for (int wait = 1; wait < spec.players; ++wait) {
        const Colour rival = colourAt((indexOf(position.toMove()) + wait) % spec.players);
        if (!position.isPlaying(rival))
            continue;
        if (Weighed other = asDefence(Trial(position, cell, rival), spec); other.first > best.first)
            best = std::move(other);
    }
    return best.second;
}

Hint hintFor(const Position& position, const SearchOptions& options, std::stop_token stop) {
    const Board& board = position.board();
    const Move move = chooseMove(position, options, std::move(stop)).move;
    Hint hint{move, Area::of(board), reasonFor(position, move)};
    if (!move.isStone())
        return hint;
    // The area lies at random round the move, so that its middle gives nothing away.
    search::Random random(options.seed + position.plies());
    const auto span = [&random](int at, int side) {
        const int length = std::clamp((side + 1) / 2, 2, 5);
        const int low = std::clamp(at - random.below(length), 0, side - length);
        return std::pair(low, low + length - 1);
    };
    const auto [left, right] = span(move.cell().column, board.width());
    const auto [bottom, top] = span(move.cell().row, board.height());
    hint.area = {{left, bottom}, {right, top}};
    return hint;
}

std::vector<Threat> threatsIn(const Position& position, const Area& area) {
    std::vector<Threat> threats;
    if (position.outcome().over())
        return threats;
    const GameSpec& spec = position.spec();
    const Board& board = position.board();
    area.grown(0, board).forEachCell([&](Cell cell) {
        if (board.at(cell) != Colour::None || !isSupported(spec, board, cell))
            return;
        unsigned neighbours = 0;
        for (const Direction direction : directions) {
            neighbours |= 1U << static_cast<int>(board.at(step(cell, direction)));
            neighbours |= 1U << static_cast<int>(board.at(step(cell, direction, -1)));
        }
        for (neighbours >>= 1; neighbours != 0; neighbours &= neighbours - 1) {
            const Colour colour = colourAt(std::countr_zero(neighbours));
            const std::optional<Row> row = rowCompletedAt(spec, board, cell, colour);
            if (row && position.isPlaying(colour))
                threats.push_back({cell, colour, *row});
        }
    });
    return threats;
}

} // namespace inarow::ai

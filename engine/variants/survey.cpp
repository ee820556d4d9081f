#include "engine/variants/survey.hpp"

#include <cstring>
#include <tuple>

namespace inarow::ai {
namespace {

bool isStone(Colour colour) {
    return colour != Colour::None;
}

/// Slides K cells along lines of the board, and keeps the soonest prospect.
class Survey {
public:
    explicit Survey(const Position& position)
        : position_(position), spec_(position.spec()), focus_(lastStone(position)) {}

    const std::optional<Prospect>& soonest() const { return soonest_; }

    void read(const Row& line) {
        const Colour* const cells = &position_.board().at(line.first);
        const std::ptrdiff_t stride = position_.board().stride(line.direction);
        const int k = spec_.k;
        Colour owner = Colour::None;
        int ownerLast = -1;
        int rivalLast = -1;
        int stones = 0;
        for (int i = 0; i < line.length; ++i) {
            // Arithmetic in place of branches, which a crowded board would mispredict.
            const Colour colour = cells[i * stride];
            const int here = -int{isStone(colour)};
            rivalLast += (ownerLast - rivalLast) & here & -int{colour != owner};
            ownerLast += (i - ownerLast) & here;
            owner = cells[std::max(ownerLast, 0) * stride];
            stones -= here + int{i >= k && isStone(cells[(i - k) * stride])};
            if ((stones & -int{i - rivalLast >= k}) >= fewestStones_ && stones < k)
                consider({step(line.first, line.direction, i - k + 1), line.direction, k}, owner,
                         k - stones);
        }
    }

private:
    using Urgency = std::tuple<int, int, bool, int>;

    void consider(const Row& row, Colour colour, int missing) {
        const Board& board = position_.board();
        if (!position_.isPlaying(colour) || !wouldCount(spec_, board, row, colour))
            return;
        if (spec_.restriction == Restriction::Gravity && row.direction.columns != 0) {
            for (int i = 0; i < row.length; ++i)
                missing += int{!isSupported(spec_, board, step(row.first, row.direction, i))};
        }
        const auto isFree = [&](int i) {
            const Cell cell = step(row.first, row.direction, i);
            return board.contains(cell) && !isStone(board.at(cell));
        };
        const bool open = isFree(-1) && isFree(row.length);
        const int wait =
            (indexOf(colour) - indexOf(position_.toMove()) + spec_.players) % spec_.players;
        const int firstTurn = wait == 0 ? position_.stonesLeft() : spec_.stonesPerTurn;
        const int laterTurns =
            (missing - firstTurn + spec_.stonesPerTurn - 1) / spec_.stonesPerTurn;
        const Urgency urgency{laterTurns * spec_.players + wait, missing, !open,
                              distance(row.first, focus_)};
        if (soonest_ && urgency >= urgency_)
            return;
        soonest_ = {row, colour, missing, open};
        urgency_ = urgency;
        fewestStones_ = std::max(spec_.k - (laterTurns + 1) * spec_.stonesPerTurn, 1);
    }

    const Position& position_;
    const GameSpec& spec_;
    Cell focus_;
    std::optional<Prospect> soonest_;
    Urgency urgency_;
    int fewestStones_ = 1;
};

/// The line from a cell on the area's edge to the far side.
Row lineAcross(const Area& area, Cell first, Direction direction) {
    int length = direction.columns != 0 ? area.high.column - first.column + 1 : area.height();
    if (direction.rows != 0)
        length = std::min(length, direction.rows > 0 ? area.high.row - first.row + 1
                                                     : first.row - area.low.row + 1);
    return {first, direction, length};
}

} // namespace

Area occupiedArea(const Board& board) {
    if (board.stones() == 0)
        return {board.centre(), board.centre()};
    static constexpr std::array<Colour, maxSide> emptyRow{};
    Area area{{board.width(), board.height()}, {0, 0}};
    for (int row = 0; row < board.height(); ++row) {
        const Colour* const cells = &board.at({0, row});
        if (std::memcmp(cells, emptyRow.data(), board.width()) == 0)
            continue;
        int left = 0;
        int right = board.width() - 1;
        while (left < area.low.column && !isStone(cells[left]))
            ++left;
        while (right > area.high.column && !isStone(cells[right]))
            --right;
        area = {{left, std::min(area.low.row, row)}, {right, row}};
    }
    return area;
}

Cell lastStone(const Position& position) {
    for (int ply = position.plies() - 1; ply >= 0; --ply) {
        if (position.moveAt(ply).isStone())
            return position.moveAt(ply).cell();
    }
    return position.board().centre();
}

Cell gapIn(const Prospect& prospect, const Board& board) {
    const Row& row = prospect.row;
    const Cell middle = step(row.first, row.direction, row.length / 2);
    return std::ranges::min(row.cells(), {}, [&](Cell cell) {
        return board.at(cell) == Colour::None ? distance(cell, middle) : maxSide;
    });
}

std::optional<Prospect> soonestProspect(const Position& position, const Area& occupied,
                                        search::Budget& budget) {
    // Even a hurried player reads this much, which takes well under a frame.
    constexpr int cellsAlwaysRead = 200'000;
    const Area area = occupied.grown(position.spec().k - 1, position.board());
    Survey survey(position);
    int cells = 0;
    const auto read = [&](Cell first, Direction direction) {
        const Row line = lineAcross(area, first, direction);
        if (line.length >= position.spec().k && (cells < cellsAlwaysRead || budget.check())) {
            survey.read(line);
            cells += line.length;
        }
    };
    for (const Direction direction : directions) {
        const bool sideways = direction.columns != 0;
        for (int row = area.low.row; sideways && row <= area.high.row; ++row)
            read({area.low.column, row}, direction);
        for (int column = area.low.column + int{sideways};
             direction.rows != 0 && column <= area.high.column; ++column)
            read({column, direction.rows > 0 ? area.low.row : area.high.row}, direction);
    }
    return survey.soonest();
}

} // namespace inarow::ai

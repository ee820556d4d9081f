#include "engine/rules/threats.hpp"

#include "engine/rules/win_strategy.hpp"

#include <inarow/renju.hpp>

namespace inarow {
namespace {

class ThreatReader {
public:
    ThreatReader(const Position& position, Cell cell, Colour colour)
        : spec_(position.spec()), board_(position.board()), cell_(cell), colour_(colour) {}

    Threats read() {
        Threats threats;
        if (!mayPlay(cell_))
            return threats;
        threats.row = rowCompletedAt(spec_, board_, cell_, colour_);
        board_.place(cell_, colour_);
        for (const Direction direction : directions) {
            forEachWindow(direction, [&](const Row& window, int stones) {
                if (stones > threats.mostStones) {
                    threats.mostStones = stones;
                    threats.fullest = window;
                }
            });
            const std::size_t foursBefore = threats.fours.size();
            addFours(direction, threats);
            if (threats.fours.size() == foursBefore && isGameOfFive(spec_))
                addOpenThree(direction, threats);
        }
        return threats;
    }

private:
    bool mayPlay(Cell cell) const {
        return board_.contains(cell) && board_.at(cell) == Colour::None &&
               isSupported(spec_, board_, cell) &&
               (spec_.restriction != Restriction::Renju || colour_ != Colour::Black ||
                renjuFoul(board_, cell) == Refusal::None);
    }

    /// Calls visit(row, stones) for each row through the stone that could still be made.
    template <typename Visit>
    void forEachWindow(Direction direction, Visit visit) const {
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

    void addFours(Direction direction, Threats& threats) {
        std::vector<Cell>& cells = threats.completions;
        const std::size_t first = cells.size();
        forEachWindow(direction, [&](const Row& window, int stones) {
            if (stones != spec_.k - 1)
                return;
            for (const Cell cell : window.cells()) {
                if (mayPlay(cell) && std::ranges::count(cells, cell) == 0) {
                    threats.fours.push_back(window);
                    cells.push_back(cell);
                }
            }
        });
        if (cells.size() != first + 2 || !isGameOfFive(spec_))
            return;
        const Cell ahead = cells[first];
        const Cell behind = cells.back();
        if (distance(ahead, behind) == 5 && survives(ahead, behind) && survives(behind, ahead))
            threats.openFour = {step(behind, direction), direction, 4};
    }

    /// Under Caro, a block at one end may spoil the five at the other.
    bool survives(Cell completion, Cell block) {
        board_.place(block, rivalOf(colour_));
        const bool completes = rowCompletedAt(spec_, board_, completion, colour_).has_value();
        board_.remove(block);
        return completes;
    }

    void addOpenThree(Direction direction, Threats& threats) {
        for (int steps = -3; steps <= 3; ++steps) {
            const Cell gap = step(cell_, direction, steps);
            if (!mayPlay(gap))
                continue;
            Threats next;
            board_.place(gap, colour_);
            addFours(direction, next);
            board_.remove(gap);
            if (next.openFour) {
                threats.openThrees.push_back(*next.openFour);
                return;
            }
        }
    }

    const GameSpec& spec_;
    Board board_;
    Cell cell_;
    Colour colour_;
};

} // namespace

bool isGameOfFive(const GameSpec& spec) {
    return spec.k == 5 && spec.players == 2 && spec.stonesPerTurn == 1 &&
           spec.win != WinCondition::Misere && spec.restriction != Restriction::Gravity;
}

bool isConnect6(const GameSpec& spec) {
    return spec.k == 6 && spec.players == 2 && spec.stonesPerTurn == 2 &&
           spec.win == WinCondition::AtLeast && spec.restriction == Restriction::None;
}

bool wouldCount(const GameSpec& spec, const Board& board, const Row& row, Colour colour) {
    const Colour before = board.at(step(row.first, row.direction, -1));
    const Colour after = board.at(step(row.first, row.direction, row.length));
    return runCounts(spec, colour, spec.k + int{before == colour || after == colour}, before,
                     after);
}

std::optional<Row> rowCompletedAt(const GameSpec& spec, const Board& board, Cell cell,
                                  Colour colour) {
    for (const Direction direction : directions) {
        int behind = 1;
        int ahead = 1;
        while (board.at(step(cell, direction, -behind)) == colour)
            ++behind;
        while (board.at(step(cell, direction, ahead)) == colour)
            ++ahead;
        const int length = behind + ahead - 1;
        if (length >= spec.k &&
            runCounts(spec, colour, length, board.at(step(cell, direction, -behind)),
                      board.at(step(cell, direction, ahead))))
            return Row{step(cell, direction, 1 - behind), direction, length};
    }
    return std::nullopt;
}

bool isSupported(const GameSpec& spec, const Board& board, Cell cell) {
    return spec.restriction != Restriction::Gravity || cell.row == 0 ||
           board.at({cell.column, cell.row - 1}) != Colour::None;
}

Threats threatsOfStone(const Position& position, Cell cell, Colour colour) {
    return ThreatReader(position, cell, colour).read();
}

} // namespace inarow

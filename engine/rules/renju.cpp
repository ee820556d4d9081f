#include <inarow/renju.hpp>

#include <bit>

namespace inarow {
namespace {

/// The cells within five steps of a stone along one line, a bit each, with the stone as bit 5.
struct RenjuLine {
    static constexpr int reach = 5;

    unsigned black = 0;
    unsigned empty = 0;

    static constexpr unsigned bit(int index) { return 1U << index; }

    /// The unbroken run of these stones that includes the middle one.
    static constexpr unsigned run(unsigned stones) {
        const int above = std::countr_one(stones >> reach);
        const int below = std::countl_one(stones << (32 - reach));
        return (bit(above + below) - 1) << (reach - below);
    }

    int runLength() const { return std::popcount(run(black)); }

    /// The stones of the four that a stone at the index would turn into exactly five, or 0.
    unsigned fourCompletedAt(int index) const {
        const unsigned row = run(black | bit(index));
        const bool completes = (empty & row & bit(index)) != 0 && std::popcount(row) == 5;
        return completes ? row & black : 0;
    }

    /// The stones of the three that a stone at the index would turn into a straight four, or 0.
    unsigned threeCompletedAt(int index) const {
        const unsigned row = run(black | bit(index));
        if ((empty & row & bit(index)) == 0 || std::popcount(row) != 4)
            return 0;
        const unsigned ends = (row << 1 | row >> 1) & ~row;
        const unsigned beyond = (ends << 1 | ends >> 1) & ~row;
        return (empty & ends) == ends && (black & beyond) == 0 ? row & black : 0;
    }
};

/// A black stone that is only imagined. Those imagined before it form a chain, so the recursion
/// never touches the board.
struct TrialStone {
    Cell cell;
    const TrialStone* earlier = nullptr;
};

/// Judges one trial stone by the definition, clause by clause.
class FoulFinder {
public:
    FoulFinder(const Board& board, const TrialStone& stone) : board_(board), stone_(stone) {
        for (std::size_t i = 0; i < directions.size(); ++i)
            lines_[i] = read(directions[i]);
        makesFive_ = std::ranges::count(lines_, 5, &RenjuLine::runLength) > 0;
        if (makesFive_)
            return;
        if (countRows(&FoulFinder::findOverline) >= 1)
            foul_ = Refusal::Overline;
        else if (countRows(&FoulFinder::findFours) >= 2)
            foul_ = Refusal::DoubleFour;
        else if (countRows(&FoulFinder::findApparentThree) >= 2 &&
                 countRows(&FoulFinder::findRealThree) >= 2)
            foul_ = Refusal::DoubleThree;
    }

    Refusal foul() const { return foul_; }

    std::vector<Row> rows() const {
        if (foul_ == Refusal::None)
            return {};
        return {rows_.begin(), rows_.begin() + rowCount_};
    }

private:
    RenjuLine read(Direction direction) const {
        RenjuLine line;
        for (int index = 0; index <= 2 * RenjuLine::reach; ++index) {
            const Cell cell = step(stone_.cell, direction, index - RenjuLine::reach);
            if (!board_.contains(cell))
                continue;
            if (board_.at(cell) == Colour::Black || imagined(cell))
                line.black |= RenjuLine::bit(index);
            else if (board_.at(cell) == Colour::None)
                line.empty |= RenjuLine::bit(index);
        }
        return line;
    }

    bool imagined(Cell cell) const {
        for (const TrialStone* trial = &stone_; trial != nullptr; trial = trial->earlier) {
            if (trial->cell == cell)
                return true;
        }
        return false;
    }

    int countRows(void (FoulFinder::*find)(const RenjuLine&, Direction)) {
        rowCount_ = 0;
        for (std::size_t i = 0; i < directions.size(); ++i) {
            if (std::popcount(lines_[i].black) >= 3)
                (this->*find)(lines_[i], directions[i]);
        }
        return rowCount_;
    }

    void addRow(unsigned stones, Direction direction) {
        const int first = std::countr_zero(stones);
        const int end = 32 - std::countl_zero(stones);
        rows_.at(rowCount_++) = {step(stone_.cell, direction, first - RenjuLine::reach), direction,
                                 end - first};
    }

    void findOverline(const RenjuLine& line, Direction direction) {
        if (line.runLength() > 5)
            addRow(RenjuLine::run(line.black), direction);
    }

    void findFours(const RenjuLine& line, Direction direction) {
        // A straight four is completed at either end, yet is one set of stones.
        unsigned previous = 0;
        for (int index = 1; index < 2 * RenjuLine::reach; ++index) {
            const unsigned four = line.fourCompletedAt(index);
            if (four != 0 && four != previous) {
                addRow(four, direction);
                previous = four;
            }
        }
    }

    void findApparentThree(const RenjuLine& line, Direction direction) {
        findThree(line, direction, [](Cell /*point*/) { return true; });
    }

    void findRealThree(const RenjuLine& line, Direction direction) {
        findThree(line, direction, [this](Cell point) {
            const TrialStone next{point, &stone_};
            const FoulFinder finder(board_, next);
            return !finder.makesFive_ && finder.foul_ == Refusal::None;
        });
    }

    template <typename Playable>
    void findThree(const RenjuLine& line, Direction direction, Playable playable) {
        for (int index = 2; index < 2 * RenjuLine::reach - 1; ++index) {
            const unsigned three = line.threeCompletedAt(index);
            if (three != 0 && playable(step(stone_.cell, direction, index - RenjuLine::reach))) {
                addRow(three, direction);
                return;
            }
        }
    }

    const Board& board_;
    const TrialStone& stone_;
    std::array<RenjuLine, directions.size()> lines_;
    bool makesFive_ = false;
    Refusal foul_ = Refusal::None;
    std::array<Row, 2 * directions.size()> rows_;
    int rowCount_ = 0;
};

/// The empty cells one or two steps along a line from a black stone. A three, a four and an
/// overline each have a stone that near to every one of their others.
std::vector<Cell> cellsNearBlack(const Board& board) {
    std::vector<Cell> cells;
    Board seen = board;
    const auto addAround = [&](Cell stone) {
        for (const Direction direction : directions) {
            for (const int count : {-2, -1, 1, 2}) {
                const Cell cell = step(stone, direction, count);
                if (seen.contains(cell) && seen.at(cell) == Colour::None) {
                    seen.place(cell, Colour::Black);
                    cells.push_back(cell);
                }
            }
        }
    };
    for (int row = 0; row < board.height(); ++row) {
        for (int column = 0; column < board.width(); ++column) {
            if (board.at({column, row}) == Colour::Black)
                addAround({column, row});
        }
    }
    return cells;
}

} // namespace

Refusal renjuFoul(const Board& board, Cell cell) {
    const TrialStone stone{cell};
    return FoulFinder(board, stone).foul();
}

std::vector<Cell> renjuFouls(const Board& board) {
    std::vector<Cell> cells = cellsNearBlack(board);
    std::erase_if(cells, [&](Cell cell) { return renjuFoul(board, cell) == Refusal::None; });
    std::sort(cells.begin(), cells.end());
    return cells;
}

std::vector<Row> renjuFoulRows(const Board& board, Cell cell) {
    const TrialStone stone{cell};
    return FoulFinder(board, stone).rows();
}

} // namespace inarow

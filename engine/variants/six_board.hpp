#pragma once

#include "engine/patterns/grid.hpp"
#include "engine/patterns/six_shapes.hpp"
#include "engine/search/scored_move.hpp"
#include "engine/variants/cropped_position.hpp"

#include <bit>
#include <span>
#include <utility>

namespace inarow::ai {

/// A turn's two points as one action, in either order. A single stone's action is its point.
struct Pair {
    static constexpr int bits = 15;

    /// Point 0 lies in the wall, and stands for no stone.
    int first;
    int second;

    static Pair of(search::Action action) { return {action >> bits, action & ((1 << bits) - 1)}; }
    search::Action action() const {
        return std::min(first, second) << bits | std::max(first, second);
    }
    bool has(int point) const { return point == first || point == second; }
};

/// The windows that a colour could fill in one turn, each as its empty points. A five has the same
/// point twice.
class SixThreats {
public:
    void add(Pair gaps) {
        if (count_ < std::ssize(gaps_))
            gaps_[count_++] = gaps;
    }

    bool empty() const { return count_ == 0; }
    const Pair* begin() const { return gaps_.data(); }
    const Pair* end() const { return gaps_.data() + count_; }

    /// The first that these stones leave standing, if any.
    const Pair* firstLeftBy(Pair stones) const {
        const Pair* gaps = begin();
        while (gaps != end() && (stones.has(gaps->first) || stones.has(gaps->second)))
            ++gaps;
        return gaps;
    }
    bool areStoppedBy(Pair stones) const { return firstLeftBy(stones) == end(); }
    /// The fewest stones that stop them all (a minimum hitting set); or 3, if two are not enough.
    int stonesToStop() const;
    /// Adds each pair that stops them all. One stone must not be enough.
    void addBlocks(search::ScoredMoves& blocks) const;

private:
    /// More than two stones could ever stop.
    std::array<Pair, 2 * 4 * six + 1> gaps_;
    int count_ = 0;
};

/// A board for Connect6. It follows every window of six cells, and lists those that hold two,
/// three or more stones of one colour alone. A side is a colour's index.
class SixBoard {
public:
    /// Whether a crop has this game, and few enough points for a Pair.
    static bool suits(const CroppedPosition& crop);

    explicit SixBoard(const CroppedPosition& crop);

    const Grid& grid() const { return grid_; }
    int us() const { return turn_.side; }
    int them() const { return turn_.side ^ 1; }
    int stonesLeft() const { return turn_.stonesLeft; }
    int emptyCells() const { return turn_.emptyCells; }
    /// Whether the last stone made a row. The turn then stays with its maker.
    bool hasRow() const { return turn_.stonesLeft == 0; }
    std::uint64_t hash() const { return turn_.stones ^ keyOfTurn(turn_.side, turn_.stonesLeft); }
    /// The stones must end the turn, and make no row.
    std::uint64_t hashAfter(Pair stones) const;

    /// The window that begins at a point.
    SixWindow window(int point, int direction) const { return windows_[point * 4 + direction]; }
    const SixLine& line(int point, int direction, int side) const {
        return lines_.line(window(point - (six - 1) * grid_.stride(direction), direction),
                           window(point, direction), side);
    }
    bool isEmpty(int point) const { return (window(point, 0) & (1 << six | 1)) == 0; }
    /// Whether two points could lie in one window.
    bool inLine(int point, int other) const {
        const auto apart = static_cast<std::size_t>(std::abs(point - other));
        return apart < inLine_.size() && inLine_[apart] != 0;
    }

    void place(int point);
    /// Gives up the rest of the turn (a null move).
    void pass();
    /// Takes back a stone or a pass.
    void undo();
    void play(Pair stones);
    void undo(Pair stones);

    /// Whether a stone has left the crop's interior, so that nothing more can be proved.
    bool reachesCut() const { return turn_.reachesCut; }

    /// Calls visit(first, direction) for each window with so many of the side's stones and no
    /// other, from 2 to 4. Fives count as fours.
    template <typename Visit>
    void forEachWindow(int side, int stones, Visit visit) const {
        const int* const list = lists_[side][stones - 2].data();
        for (int index = turn_.listed[side][stones - 2];
             index-- > (stones == 4 ? turn_.stopped[side] : 0);) {
            if (std::min(countIn(windows_[list[index]], side), 4) == stones)
                visit(list[index] / 4, list[index] % 4);
        }
    }
    /// Calls visit(point) for a window's empty points.
    template <typename Visit>
    void forEachGap(int first, int direction, Visit visit) const {
        for (unsigned gaps = gapsIn(window(first, direction)); gaps != 0; gaps &= gaps - 1)
            visit(first + std::countr_zero(gaps) * grid_.stride(direction));
    }
    /// The same as forEachWindow(), for the windows through an empty point.
    template <typename Visit>
    void forEachWindowThrough(int point, int side, int stones, Visit visit) const {
        for (int direction = 0; direction < 4; ++direction) {
            for (unsigned backs = line(point, direction, side).windows[stones]; backs != 0;
                 backs &= backs - 1)
                visit(point - std::countr_zero(backs) * grid_.stride(direction), direction);
        }
    }

    /// The side's stones in a window, or -1 if it can never fill it.
    static int countIn(SixWindow window, int side) {
        return stonesIn(window, side ^ 1) != 0 ? -1 : bitCounts[stonesIn(window, side)];
    }
    static unsigned gapsIn(SixWindow window) {
        return ~(stonesIn(window, 0) | stonesIn(window, 1)) & ((1U << six) - 1);
    }

    SixThreats threats(int side) const;
    /// The fewest stones with which the side on move makes a row in this turn, if it can.
    std::optional<Pair> winInHand() const;

private:
    /// Most processors' baseline has no instruction for this.
    static constexpr auto bitCounts = [] {
        std::array<std::int8_t, 1 << six> counts{};
        for (unsigned bits = 0; bits < counts.size(); ++bits)
            counts[bits] = static_cast<std::int8_t>(std::popcount(bits));
        return counts;
    }();

    struct Turn {
        std::uint64_t stones = 0;
        int side = 0;
        int stonesLeft = 0;
        int emptyCells = 0;
        /// The stone that led here, or 0.
        int point = 0;
        bool reachesCut = false;
        /// How much of each list is in use.
        std::array<std::array<int, 3>, 2> listed{};
        /// So many of a side's first fours are known to be blocked.
        std::array<int, 2> stopped{};
    };

    static std::uint64_t keyOfTurn(int side, int stonesLeft);
    static std::uint64_t keyOfStone(int point, int side);
    void flip(int point, int side);
    void list(int index, int side, int stones);

    const SixLines& lines_ = SixLines::instance();
    Grid grid_;
    /// By first point and then direction.
    std::vector<SixWindow> windows_;
    /// Windows join as they reach a count, and leave only by undo(), so some have moved on since.
    std::array<std::array<std::vector<int>, 3>, 2> lists_;
    std::vector<std::uint8_t> inLine_;
    std::vector<std::uint8_t> nearCut_;
    Turn turn_;
    std::vector<Turn> earlier_;
};

} // namespace inarow::ai

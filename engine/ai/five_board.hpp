#pragma once

#include "random.hpp"
#include "scene.hpp"
#include "shapes.hpp"

#include <bit>

namespace inarow::ai {

/// Whether the game is five in a row for two, a stone at a time, with free placing.
bool isGameOfFive(const GameSpec& spec);

/// A board for games of five. For every empty point it knows what a stone of either colour would
/// make there, and it lists the points by their force. A move costs the same on any size of board.
///
/// Sides are 0 for Black and 1 for White, and they take turns.
class FiveBoard {
public:
    FiveBoard(const Scene& scene, const Shapes& shapes);

    int pointOf(Cell cell) const { return (cell.row + wall) * stride_ + cell.column + wall; }
    Cell cellOf(int point) const { return {point % stride_ - wall, point / stride_ - wall}; }
    int stride(int way) const { return strides_[way]; }

    int mover() const { return mover_; }
    int waiter() const { return mover_ ^ 1; }
    int emptyPoints() const { return emptyPoints_; }
    std::uint64_t hash() const { return hash_; }
    std::uint64_t hashAfter(int point) const {
        return hash_ ^ search::scatter(2 * point + mover_) ^ turnKey;
    }
    /// A five closed at both ends does not win.
    bool isCaro() const { return caro_; }
    bool hasFouls(int side) const { return renju_ && side == 0; }

    void play(int point);
    void undo();

    bool isEmpty(int point) const { return squares_[point] == Square::Empty; }
    /// These ask about an empty point.
    Cross cross(int side, int point) const { return points_[point].crosses[side]; }
    const Shape& shape(int side, int point) const { return shapes_[side][cross(side, point)]; }
    bool isLegal(int point) const { return !shape(mover_, point).mayBeFoul || !isFoul(point); }
    /// The cross that a point would have with an opposing stone so many steps along a line.
    Cross crossIfBlocked(int side, int point, int way, int steps) const;
    Force forceOf(int side, Cross cross) const { return shapes_[side][cross].force; }

    /// Of a force of Three or more. In no particular order, and changed by any move.
    const std::vector<int>& points(int side, Force force) const {
        return lists_[side][static_cast<int>(force)];
    }
    bool has(int side, Force force) const { return !points(side, force).empty(); }
    bool hasFours(int side) const;

    /// Visits the points where either colour has any force.
    template <typename Visit>
    void forEachLivePoint(Visit visit) const {
        for (int word = 0; word < std::ssize(live_); ++word) {
            for (std::uint64_t bits = live_[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + std::countr_zero(bits));
        }
    }

    /// The worth of the mover's points less that of the waiter's.
    int balance() const { return sums_.onMove[mover_] - sums_.waiting[waiter()]; }

private:
    // Wide enough to read the whole line of any point that a move affects.
    static constexpr int wall = 2 * LinePatterns::reach;
    static constexpr std::uint64_t turnKey = 0x5bd1e9955bd1e995;

    struct Point {
        std::array<Cross, 2> crosses{};
        /// Where it stands in its force's list.
        std::array<int, 2> places{};
    };
    struct Sums {
        std::array<int, 2> onMove{};
        std::array<int, 2> waiting{};
    };
    struct Change {
        int point;
        std::array<Cross, 2> crosses;
    };
    /// What it takes to undo a move.
    struct Step {
        int point;
        Sums sums;
        int changeCount;
        std::array<Change, 2 + 8 * LinePatterns::reach> changes;
    };

    std::uint64_t readLine(int point, int way, int reach) const;
    bool isFoul(int point) const;
    void update(int point, std::array<Cross, 2> crosses, Sums& sums);
    void relist(int side, int point, Force from, Force to);

    int stride_;
    std::array<int, 4> strides_;
    bool caro_;
    bool renju_;
    /// How far along a line a stone changes patterns.
    int influence_;
    std::array<const LinePatterns*, 2> patterns_;
    std::array<const Shape*, 2> shapes_;

    int mover_;
    int emptyPoints_;
    std::uint64_t hash_;
    std::vector<Square> squares_;
    std::vector<Point> points_;
    std::array<std::array<std::vector<int>, forceCount>, 2> lists_;
    /// A bit for each point.
    std::vector<std::uint64_t> live_;
    Sums sums_;
    /// Kept up to date only under Renju, for the rules to judge fouls on.
    Board board_;

    /// Those past the depth are spare.
    std::vector<Step> steps_;
    std::size_t depth_ = 0;
};

} // namespace inarow::ai

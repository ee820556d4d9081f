#pragma once

#include "engine/patterns/grid.hpp"
#include "engine/patterns/pattern_pairs.hpp"
#include "engine/patterns/shapes.hpp"
#include "engine/search/random.hpp"
#include "engine/variants/cropped_position.hpp"

#include <bit>

namespace inarow::ai {

/// A board for games of five. For every empty point it knows what a stone of either colour would
/// make there, and it lists the points by their threat level. A move costs the same on any size of
/// board.
///
/// Sides are 0 for Black and 1 for White, and they take turns.
class FiveBoard {
public:
    /// Whether balance() will be asked for. Keeping it slows every move.
    enum class Tally : std::uint8_t { Kept, None };

    /// A null move, which only play() takes.
    static constexpr int pass = -2;
    /// What a change of turn does to the hash.
    static constexpr std::uint64_t turnKey = 0x5bd1e9955bd1e995;

    explicit FiveBoard(const CroppedPosition& crop, Tally tally = Tally::None,
                       const Shapes& shapes = Shapes::standard());

    int pointCount() const { return grid_.size(); }
    int pointOf(Cell cell) const { return grid_.pointOf(cell); }
    Cell cellOf(int point) const { return grid_.cellOf(point); }
    int stride(int direction) const { return grid_.stride(direction); }

    int us() const { return us_; }
    int them() const { return us_ ^ 1; }
    int emptyPoints() const { return emptyPoints_; }
    std::uint64_t hash() const { return hash_; }
    std::uint64_t hashAfter(int point) const {
        return hash_ ^ search::splitMix64(2 * point + us_) ^ turnKey;
    }
    /// A five closed at both ends does not win.
    bool isCaro() const { return caro_; }
    bool hasFouls(int side) const { return renju_ && side == 0; }

    void play(int point);
    void undo();

    bool isEmpty(int point) const { return points_[point].empty; }
    /// These ask about an empty point.
    PatternCode code(int side, int point) const {
        return static_cast<PatternCode>(points_[point].codes >> 16 * side);
    }
    ThreatLevel threat(int side, int point) const { return points_[point].threats[side]; }
    const Shape& shape(int side, int point) const { return shapes_[side][code(side, point)]; }
    bool isLegal(int point) const {
        return !hasFouls(us_) || !shape(us_, point).mayBeFoul || !isFoul(point);
    }
    /// The pattern code that a point would have with an opposing stone so many steps along a line.
    PatternCode codeIfBlocked(int side, int point, int direction, int steps) const;
    ThreatLevel threatOf(int side, PatternCode code) const { return threats_[side][code]; }

    /// Of a threat level of Three or more. In no particular order, and changed by any move.
    const std::vector<int>& points(int side, ThreatLevel threat) const {
        return lists_[side][static_cast<int>(threat)];
    }
    bool has(int side, ThreatLevel threat) const { return !points(side, threat).empty(); }
    bool hasFours(int side) const;

    /// Visits the points where either colour has any threat level.
    template <typename Visit>
    void forEachLivePoint(Visit visit) const {
        for (int word = 0; word < std::ssize(live_); ++word) {
            for (std::uint64_t bits = live_[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + std::countr_zero(bits));
        }
    }

    /// The score of the mover's points less that of the opponent's.
    int evaluate() const { return sums_.onMove[us_] - sums_.waiting[them()]; }

private:
    /// Black's PatternCode, and White's above it.
    using PatternCodes = std::uint32_t;

    struct alignas(32) Point {
        /// In each direction, as PatternPairs numbers them.
        std::array<std::int32_t, 4> lines{};
        PatternCodes codes = 0;
        std::array<ThreatLevel, 2> threats{};
        bool empty = false;
        /// Where it stands in its threat level's list.
        std::array<int, 2> places{};
    };
    struct Sums {
        std::array<int, 2> onMove{};
        std::array<int, 2> waiting{};
    };
    struct Change {
        int point;
        PatternCodes codes;
    };
    /// What it takes to undo a move.
    struct Step {
        int point;
        Sums sums;
        int changeCount;
        std::array<Change, 2 + 8 * LinePatterns::reach> changes;
    };

    template <int Reach>
    int spread(int point, int digit, Change* changes);
    template <int Reach>
    void withdraw(int point, int digit);
    void place(int point, int side, Step& step);
    void setCodes(int point, PatternCodes codes);
    void relist(int side, int point, ThreatLevel from, ThreatLevel to);
    void changeTurn();
    void tally(const Step& step);
    bool isFoul(int point) const;

    Grid grid_;
    bool caro_;
    bool renju_;
    /// A stone can matter to a five that it is not part of, and so is seen one step further.
    bool farSighted_;
    bool tallies_;
    const std::uint8_t* pairs_;
    std::array<const ThreatLevel*, 2> threats_;
    std::array<const Shape*, 2> shapes_;

    int us_;
    int emptyPoints_;
    std::uint64_t hash_;
    std::vector<Point> points_;
    std::array<std::array<std::vector<int>, threatLevelCount>, 2> lists_;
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

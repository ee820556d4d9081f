#include "engine/variants/five_board.hpp"

#include <inarow/renju.hpp>

#include <span>
#include <utility>

namespace inarow::ai {
namespace {

using Line = PatternPairs::Line;

/// Puts a pair of patterns into both colours' crosses.
constexpr std::uint32_t withPair(std::uint32_t crosses, int way, std::uint32_t pair) {
    constexpr std::uint32_t mask = 0x000f000f;
    return (crosses & ~(mask << 4 * way)) | ((pair | pair << 12) & mask) << 4 * way;
}

/// Calls visit() with 1, -1, 2, -2 and so on, in a form that the compiler unrolls.
template <int Reach, typename Visit>
[[gnu::always_inline]] inline void forEachStep(Visit visit) {
    if constexpr (Reach > 0) {
        forEachStep<Reach - 1>(visit);
        visit(Reach);
        visit(-Reach);
    }
}

} // namespace

bool isGameOfFive(const GameSpec& spec) {
    return spec.k == 5 && spec.players == 2 && spec.stonesPerTurn == 1 &&
           spec.win != WinCondition::Misere && spec.restriction != Restriction::Gravity;
}

FiveBoard::FiveBoard(const Scene& scene, Tally tally, const Shapes& shapes)
    : grid_(scene.spec.width, scene.spec.height),
      caro_(scene.spec.win == WinCondition::Caro || scene.spec.win == WinCondition::CaroOverline),
      renju_(scene.spec.restriction == Restriction::Renju),
      farSighted_(scene.spec.win != WinCondition::AtLeast || renju_),
      tallies_(tally == Tally::Kept), pairs_(PatternPairs::of(scene.spec).table()),
      forces_{shapes.forces(renju_), shapes.forces(false)}, shapes_{shapes.table(renju_),
                                                                    shapes.table(false)},
      mover_(indexOf(scene.toMove)), emptyPoints_(scene.board.emptyCells()),
      hash_(scene.salt() ^ (mover_ == 0 ? 0 : turnKey)), points_(grid_.size()),
      live_(points_.size() / 64 + 1), board_(scene.board) {
    // A point with no stone in sight has no force and no worth, so nothing else need know of it.
    grid_.forEachCell([&](Cell cell) {
        Point& point = points_[pointOf(cell)];
        point.empty = true;
        for (int way = 0; way < 4; ++way) {
            const auto [behind, ahead] = grid_.room(cell, way);
            point.lines[way] = Line::bareLine(behind, ahead);
            point.crosses = withPair(point.crosses, way, pairs_[point.lines[way]]);
        }
    });
    Step unused;
    grid_.forEachCell([&](Cell cell) {
        if (const Colour colour = board_.at(cell); colour != Colour::None) {
            place(pointOf(cell), indexOf(colour), unused);
            hash_ ^= search::scatter(2 * pointOf(cell) + indexOf(colour));
        }
    });
}

/// Adds a stone to the lines of the points that see it, and notes the crosses that this changes.
/// With no branch: a point that does not change is written down, and then written over.
template <int Reach>
int FiveBoard::spread(int point, int digit, Change* changes) {
    Point* const middle = &points_[point];
    const std::uint8_t* const pairs = pairs_;
    int count = 0;
    for (int way = 0; way < 4; ++way) {
        const int stride = grid_.stride(way);
        forEachStep<Reach>([&](int steps) {
            Point& other = middle[-steps * stride];
            other.lines[way] += digit * Line::placeValue(steps);
            const Crosses crosses = withPair(other.crosses, way, pairs[other.lines[way]]);
            changes[count] = {point - steps * stride, crosses};
            count += int{crosses != other.crosses} & int{other.empty};
        });
    }
    return count;
}

template <int Reach>
void FiveBoard::withdraw(int point, int digit) {
    Point* const middle = &points_[point];
    for (int way = 0; way < 4; ++way) {
        const int stride = grid_.stride(way);
        forEachStep<Reach>([&](int steps) {
            middle[-steps * stride].lines[way] -= digit * Line::placeValue(steps);
        });
    }
}

inline void FiveBoard::setCrosses(int point, Crosses crosses) {
    Point& at = points_[point];
    const std::array before = at.forces;
    const std::array after{forces_[0][crosses & 0xffff], forces_[1][crosses >> 16]};
    at.crosses = crosses;
    at.forces = after;
    const std::uint64_t live = std::max(after[0], after[1]) != Force::None;
    std::uint64_t& word = live_[point >> 6];
    word = (word & ~(std::uint64_t{1} << (point & 63))) | live << (point & 63);
    for (int side = 0; side < 2; ++side) {
        if (std::max(before[side], after[side]) >= Force::Three)
            relist(side, point, before[side], after[side]);
    }
}

void FiveBoard::place(int point, int side, Step& step) {
    step.point = point;
    step.changes[0] = {point, 0};
    Change* const others = &step.changes[1];
    step.changeCount = 1 + (farSighted_ ? spread<LinePatterns::reach>(point, side + 1, others)
                                        : spread<LinePatterns::reach - 1>(point, side + 1, others));
    points_[point].empty = false;
    // Each change is left holding what it replaced.
    for (Change& change : std::span(step.changes).first(step.changeCount))
        setCrosses(change.point, std::exchange(change.crosses, points_[change.point].crosses));
    if (tallies_)
        tally(step);
}

void FiveBoard::tally(const Step& step) {
    Sums sums = sums_;
    for (const Change& change : std::span(step.changes).first(step.changeCount)) {
        for (int side = 0; side < 2; ++side) {
            const Worth before = shapes_[side][change.crosses >> 16 * side & 0xffff].worth;
            const Worth after = shape(side, change.point).worth;
            sums.onMove[side] += after.onMove - before.onMove;
            sums.waiting[side] += after.waiting - before.waiting;
        }
    }
    sums_ = sums;
}

void FiveBoard::play(int point) {
    if (depth_ == steps_.size())
        steps_.emplace_back();
    Step& step = steps_[depth_++];
    step.sums = sums_;
    place(point, mover_, step);
    if (renju_)
        board_.place(cellOf(point), colourAt(mover_));
    hash_ = hashAfter(point);
    mover_ ^= 1;
    --emptyPoints_;
}

void FiveBoard::undo() {
    const Step& last = steps_[--depth_];
    mover_ ^= 1;
    if (farSighted_)
        withdraw<LinePatterns::reach>(last.point, mover_ + 1);
    else
        withdraw<LinePatterns::reach - 1>(last.point, mover_ + 1);
    for (const Change& change : std::span(last.changes).first(last.changeCount))
        setCrosses(change.point, change.crosses);
    points_[last.point].empty = true;
    sums_ = last.sums;
    if (renju_)
        board_.remove(cellOf(last.point));
    hash_ = hashAfter(last.point);
    ++emptyPoints_;
}

void FiveBoard::relist(int side, int point, Force from, Force to) {
    int& place = points_[point].places[side];
    if (from >= Force::Three) {
        std::vector<int>& list = lists_[side][static_cast<int>(from)];
        list[place] = list.back();
        points_[list.back()].places[side] = place;
        list.pop_back();
    }
    if (to >= Force::Three) {
        std::vector<int>& list = lists_[side][static_cast<int>(to)];
        place = static_cast<int>(list.size());
        list.push_back(point);
    }
}

Cross FiveBoard::crossIfBlocked(int side, int point, int way, int steps) const {
    const int rival = 2 - side;
    const int line = points_[point].lines[way] + rival * Line::placeValue(steps);
    return static_cast<Cross>(withPair(points_[point].crosses, way, pairs_[line]) >> 16 * side);
}

bool FiveBoard::hasFours(int side) const {
    return has(side, Force::Four) || has(side, Force::FourAndMore) || has(side, Force::FourThree) ||
           has(side, Force::OpenFour);
}

bool FiveBoard::isFoul(int point) const {
    return renjuFoul(board_, cellOf(point)) != Refusal::None;
}

} // namespace inarow::ai

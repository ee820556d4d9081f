#include "engine/variants/five_board.hpp"

#include "engine/rules/threats.hpp"

#include <inarow/renju.hpp>

#include <span>
#include <utility>

namespace inarow::ai {
namespace {

using Line = PatternPairs::Line;

/// Puts a pair of patterns into both colours' pattern codes.
constexpr std::uint32_t withPair(std::uint32_t codes, int direction, std::uint32_t pair) {
    constexpr std::uint32_t mask = 0x000f000f;
    return (codes & ~(mask << 4 * direction)) | ((pair | pair << 12) & mask) << 4 * direction;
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

FiveBoard::FiveBoard(const CroppedPosition& crop, Tally tally, const Shapes& shapes)
    : grid_(crop.grid), caro_(inarow::isCaro(crop.spec)),
      renju_(crop.spec.restriction == Restriction::Renju),
      farSighted_(crop.spec.win != WinCondition::AtLeast || renju_), tallies_(tally == Tally::Kept),
      pairs_(PatternPairs::of(crop.spec).table()), threats_{shapes.threats(renju_),
                                                            shapes.threats(false)},
      shapes_{shapes.table(renju_), shapes.table(false)}, us_(indexOf(crop.toMove)),
      emptyPoints_(crop.board.emptyCells()), hash_(crop.salt() ^ (us_ == 0 ? 0 : turnKey)),
      points_(grid_.size()), live_(points_.size() / 64 + 1), board_(crop.board) {
    // A point with no stone in sight has no threat and no score, so nothing else need know of it.
    grid_.forEachCell([&](Cell cell) {
        Point& point = points_[pointOf(cell)];
        point.empty = true;
        for (int direction = 0; direction < 4; ++direction) {
            const auto [behind, ahead] = grid_.room(cell, direction);
            point.lines[direction] = Line::bareLine(behind, ahead);
            point.codes = withPair(point.codes, direction, pairs_[point.lines[direction]]);
        }
    });
    Step unused;
    grid_.forEachCell([&](Cell cell) {
        if (const Colour colour = board_.at(cell); colour != Colour::None) {
            place(pointOf(cell), indexOf(colour), unused);
            hash_ ^= search::splitMix64(2 * pointOf(cell) + indexOf(colour));
        }
    });
    // To the rules of fouls, a white stone is as good as a wall.
    if (renju_) {
        Area::of(board_).forEachCell([&](Cell cell) {
            if (!grid_.contains(cell))
                board_.place(cell, Colour::White);
        });
    }
}

/// Adds a stone to the lines of the points that see it, and notes the pattern codes that this
/// changes. With no branch: a point that does not change is written down, and then written over.
template <int Reach>
int FiveBoard::spread(int point, int digit, Change* changes) {
    Point* const middle = &points_[point];
    const std::uint8_t* const pairs = pairs_;
    int count = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const int stride = grid_.stride(direction);
        forEachStep<Reach>([&](int steps) {
            Point& other = middle[-steps * stride];
            other.lines[direction] += digit * Line::placeValue(steps);
            const PatternCodes codes =
                withPair(other.codes, direction, pairs[other.lines[direction]]);
            changes[count] = {point - steps * stride, codes};
            count += int{codes != other.codes} & int{other.empty};
        });
    }
    return count;
}

template <int Reach>
void FiveBoard::withdraw(int point, int digit) {
    Point* const middle = &points_[point];
    for (int direction = 0; direction < 4; ++direction) {
        const int stride = grid_.stride(direction);
        forEachStep<Reach>([&](int steps) {
            middle[-steps * stride].lines[direction] -= digit * Line::placeValue(steps);
        });
    }
}

inline void FiveBoard::setCodes(int point, PatternCodes codes) {
    Point& at = points_[point];
    const std::array before = at.threats;
    const std::array after{threats_[0][codes & 0xffff], threats_[1][codes >> 16]};
    at.codes = codes;
    at.threats = after;
    const std::uint64_t live = std::max(after[0], after[1]) != ThreatLevel::None;
    std::uint64_t& word = live_[point >> 6];
    word = (word & ~(std::uint64_t{1} << (point & 63))) | live << (point & 63);
    for (int side = 0; side < 2; ++side) {
        if (before[side] != after[side] &&
            std::max(before[side], after[side]) >= ThreatLevel::Three)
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
        setCodes(change.point, std::exchange(change.codes, points_[change.point].codes));
    if (tallies_)
        tally(step);
}

void FiveBoard::tally(const Step& step) {
    Sums sums = sums_;
    for (const Change& change : std::span(step.changes).first(step.changeCount)) {
        for (int side = 0; side < 2; ++side) {
            const PatternScore before = shapes_[side][change.codes >> 16 * side & 0xffff].score;
            const PatternScore after = shape(side, change.point).score;
            sums.onMove[side] += after.onMove - before.onMove;
            sums.waiting[side] += after.waiting - before.waiting;
        }
    }
    sums_ = sums;
}

void FiveBoard::changeTurn() {
    hash_ ^= turnKey;
    us_ ^= 1;
}

void FiveBoard::play(int point) {
    if (depth_ == steps_.size())
        steps_.emplace_back();
    Step& step = steps_[depth_++];
    if (point == pass) {
        step.point = pass;
        return changeTurn();
    }
    step.sums = sums_;
    place(point, us_, step);
    if (renju_)
        board_.place(cellOf(point), colourAt(us_));
    hash_ = hashAfter(point);
    us_ ^= 1;
    --emptyPoints_;
}

void FiveBoard::undo() {
    const Step& last = steps_[--depth_];
    if (last.point == pass)
        return changeTurn();
    us_ ^= 1;
    if (farSighted_)
        withdraw<LinePatterns::reach>(last.point, us_ + 1);
    else
        withdraw<LinePatterns::reach - 1>(last.point, us_ + 1);
    for (const Change& change : std::span(last.changes).first(last.changeCount))
        setCodes(change.point, change.codes);
    points_[last.point].empty = true;
    sums_ = last.sums;
    if (renju_)
        board_.remove(cellOf(last.point));
    hash_ = hashAfter(last.point);
    ++emptyPoints_;
}

void FiveBoard::relist(int side, int point, ThreatLevel from, ThreatLevel to) {
    int& place = points_[point].places[side];
    if (from >= ThreatLevel::Three) {
        std::vector<int>& list = lists_[side][static_cast<int>(from)];
        list[place] = list.back();
        points_[list.back()].places[side] = place;
        list.pop_back();
    }
    if (to >= ThreatLevel::Three) {
        std::vector<int>& list = lists_[side][static_cast<int>(to)];
        place = static_cast<int>(list.size());
        list.push_back(point);
    }
}

PatternCode FiveBoard::codeIfBlocked(int side, int point, int direction, int steps) const {
    const int rival = 2 - side;
    const int line = points_[point].lines[direction] + rival * Line::placeValue(steps);
    return static_cast<PatternCode>(withPair(points_[point].codes, direction, pairs_[line]) >>
                                    16 * side);
}

bool FiveBoard::hasFours(int side) const {
    return has(side, ThreatLevel::Four) || has(side, ThreatLevel::FourAndMore) ||
           has(side, ThreatLevel::FourThree) || has(side, ThreatLevel::OpenFour);
}

bool FiveBoard::isFoul(int point) const {
    return renjuFoul(board_, cellOf(point)) != Refusal::None;
}

} // namespace inarow::ai

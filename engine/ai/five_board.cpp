#include "five_board.hpp"

#include <inarow/renju.hpp>

namespace inarow::ai {

bool isGameOfFive(const GameSpec& spec) {
    return spec.k == 5 && spec.players == 2 && spec.stonesPerTurn == 1 &&
           spec.win != WinCondition::Misere && spec.restriction != Restriction::Gravity;
}

FiveBoard::FiveBoard(const Scene& scene, const Shapes& shapes)
    : stride_(scene.spec.width + wall), strides_{1, stride_, 1 + stride_, 1 - stride_},
      caro_(scene.spec.win == WinCondition::Caro || scene.spec.win == WinCondition::CaroOverline),
      renju_(scene.spec.restriction == Restriction::Renju),
      influence_(scene.spec.win == WinCondition::AtLeast && !renju_ ? 4 : LinePatterns::reach),
      patterns_{&LinePatterns::of(scene.spec, Colour::Black),
                &LinePatterns::of(scene.spec, Colour::White)},
      shapes_{shapes.table(renju_), shapes.table(false)}, mover_(indexOf(scene.toMove)),
      emptyPoints_(scene.board.emptyCells()), hash_(scene.salt() ^ (mover_ == 0 ? 0 : turnKey)),
      squares_(stride_ * (scene.spec.height + 2 * wall) + wall, Square::Wall),
      points_(squares_.size()), board_(scene.board) {
    Area::of(board_).forEachCell([&](Cell cell) {
        const Colour colour = board_.at(cell);
        squares_[pointOf(cell)] = static_cast<Square>(colour);
        if (colour != Colour::None)
            hash_ ^= search::scatter(2 * pointOf(cell) + indexOf(colour));
    });
    Area::of(board_).forEachCell([&](Cell cell) {
        const int point = pointOf(cell);
        std::array<Cross, 2> crosses{};
        for (int way = 0; way < 4 && isEmpty(point); ++way) {
            const std::uint64_t line = readLine(point, way, LinePatterns::reach);
            for (int side = 0; side < 2; ++side)
                crosses[side] = withPattern(crosses[side], way, patterns_[side]->at(line));
        }
        update(point, crosses);
    });
}

inline std::uint64_t FiveBoard::readLine(int point, int way, int reach) const {
    const Square* const middle = &squares_[point];
    const std::ptrdiff_t stride = strides_[way];
    std::uint64_t line = 0;
    for (int steps = -reach; steps <= reach; ++steps)
        line |= static_cast<std::uint64_t>(middle[steps * stride]) << 2 * (steps + reach);
    return line;
}

void FiveBoard::play(int point) {
    steps_.push_back({point, changes_.size(), sums_});
    changes_.push_back({point, points_[point].crosses});
    update(point, {});
    squares_[point] = static_cast<Square>(colourAt(mover_));
    if (renju_)
        board_.place(cellOf(point), colourAt(mover_));
    hash_ = hashAfter(point);
    mover_ ^= 1;
    --emptyPoints_;

    // The low bit of each square that the stone can influence.
    const std::uint64_t nearby = (0x5555555555555555 >> (62 - 4 * influence_))
                                 << 2 * (wall - influence_);
    for (int way = 0; way < 4; ++way) {
        const std::uint64_t line = readLine(point, way, wall);
        for (std::uint64_t empty = ~(line | line >> 1) & nearby; empty != 0; empty &= empty - 1) {
            const int bit = std::countr_zero(empty);
            const int other = point + (bit / 2 - wall) * strides_[way];
            const std::uint64_t around = line >> (bit - LinePatterns::sideBits);
            const std::array<Cross, 2> before = points_[other].crosses;
            changes_.push_back({other, before});
            update(other, {withPattern(before[0], way, patterns_[0]->at(around)),
                           withPattern(before[1], way, patterns_[1]->at(around))});
        }
    }
}

void FiveBoard::undo() {
    const Step& last = steps_.back();
    for (std::size_t i = last.firstChange; i < changes_.size(); ++i) {
        const Change& change = changes_[i];
        for (int side = 0; side < 2; ++side)
            relist(side, change.point, shape(side, change.point).force,
                   forceOf(side, change.crosses[side]));
        points_[change.point].crosses = change.crosses;
    }
    changes_.resize(last.firstChange);
    sums_ = last.sums;
    squares_[last.point] = Square::Empty;
    if (renju_)
        board_.remove(cellOf(last.point));
    mover_ ^= 1;
    hash_ = hashAfter(last.point);
    ++emptyPoints_;
    steps_.pop_back();
}

inline void FiveBoard::update(int point, std::array<Cross, 2> crosses) {
    for (int side = 0; side < 2; ++side) {
        const Shape& before = shape(side, point);
        const Shape& after = shapes_[side][crosses[side]];
        sums_.onMove[side] += after.worth.onMove - before.worth.onMove;
        sums_.waiting[side] += after.worth.waiting - before.worth.waiting;
        relist(side, point, before.force, after.force);
    }
    points_[point].crosses = crosses;
}

inline void FiveBoard::relist(int side, int point, Force from, Force to) {
    if (from == to)
        return;
    int& place = points_[point].places[side];
    if (from != Force::None) {
        std::vector<int>& list = lists_[side][static_cast<int>(from)];
        list[place] = list.back();
        points_[list.back()].places[side] = place;
        list.pop_back();
    }
    if (to != Force::None) {
        std::vector<int>& list = lists_[side][static_cast<int>(to)];
        place = static_cast<int>(list.size());
        list.push_back(point);
    }
}

Cross FiveBoard::crossIfBlocked(int side, int point, int way, int steps) const {
    const auto rival = static_cast<std::uint64_t>(colourAt(side ^ 1));
    const std::uint64_t line =
        readLine(point, way, LinePatterns::reach) | rival << 2 * (steps + LinePatterns::reach);
    return withPattern(cross(side, point), way, patterns_[side]->at(line));
}

bool FiveBoard::hasFours(int side) const {
    return has(side, Force::Four) || has(side, Force::FourAndMore) || has(side, Force::FourThree) ||
           has(side, Force::OpenFour);
}

bool FiveBoard::isFoul(int point) const {
    return renjuFoul(board_, cellOf(point)) != Refusal::None;
}

} // namespace inarow::ai

#include "five_board.hpp"

#include <inarow/renju.hpp>

namespace inarow::ai {

bool isGameOfFive(const GameSpec& spec) {
    return spec.k == 5 && spec.players == 2 && spec.stonesPerTurn == 1 &&
           spec.win != WinCondition::Misere && spec.restriction != Restriction::Gravity;
}

[[gnu::always_inline]] inline void FiveBoard::update(int point, std::array<Cross, 2> crosses,
                                                     Sums& sums) {
    std::uint64_t live = 0;
    for (int side = 0; side < 2; ++side) {
        const Shape& before = shape(side, point);
        const Shape& after = shapes_[side][crosses[side]];
        sums.onMove[side] += after.worth.onMove - before.worth.onMove;
        sums.waiting[side] += after.worth.waiting - before.worth.waiting;
        live |= std::uint64_t{after.force != Force::None};
        if (std::max(before.force, after.force) >= Force::Three)
            relist(side, point, before.force, after.force);
    }
    points_[point].crosses = crosses;
    std::uint64_t& word = live_[point >> 6];
    word = (word & ~(std::uint64_t{1} << (point & 63))) | live << (point & 63);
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
      points_(squares_.size()), live_(squares_.size() / 64 + 1), board_(scene.board) {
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
        update(point, crosses, sums_);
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
    if (depth_ == steps_.size())
        steps_.emplace_back();
    Step& step = steps_[depth_++];
    step.point = point;
    step.sums = sums_;
    Sums sums = sums_;
    Change* change = step.changes.data();
    *change++ = {point, points_[point].crosses};
    update(point, {}, sums);
    squares_[point] = static_cast<Square>(colourAt(mover_));
    if (renju_)
        board_.place(cellOf(point), colourAt(mover_));
    hash_ = hashAfter(point);
    mover_ ^= 1;
    --emptyPoints_;

    // First every neighbour's new patterns are looked up, with no branch on what they hold.
    std::array<std::array<Cross, 2>, std::tuple_size_v<decltype(step.changes)>> fresh;
    std::size_t count = 0;
    for (int way = 0; way < 4; ++way) {
        const std::uint64_t line = readLine(point, way, wall);
        for (int steps = -influence_; steps <= influence_; ++steps) {
            const int other = point + steps * strides_[way];
            const std::uint64_t around = line >> 2 * (steps + LinePatterns::reach);
            const std::array<Cross, 2> before = points_[other].crosses;
            fresh[count] = {withPattern(before[0], way, patterns_[0]->at(around)),
                            withPattern(before[1], way, patterns_[1]->at(around))};
            change[count] = {other, before};
            const int differs = (fresh[count][0] ^ before[0]) | (fresh[count][1] ^ before[1]);
            count += int{differs != 0} & int{(around >> LinePatterns::sideBits & 3) == 0};
        }
    }
    for (std::size_t i = 0; i < count; ++i)
        update(change[i].point, fresh[i], sums);
    step.changeCount = static_cast<int>(count) + 1;
    sums_ = sums;
}

void FiveBoard::undo() {
    const Step& last = steps_[--depth_];
    Sums unused;
    for (int i = 0; i < last.changeCount; ++i)
        update(last.changes[i].point, last.changes[i].crosses, unused);
    sums_ = last.sums;
    squares_[last.point] = Square::Empty;
    if (renju_)
        board_.remove(cellOf(last.point));
    mover_ ^= 1;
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

#include "engine/variants/six_board.hpp"

#include "engine/rules/threats.hpp"
#include "engine/search/random.hpp"

namespace inarow::ai {

static_assert(Grid::wall >= six - 1);

int SixThreats::stonesToStop() const {
    if (empty())
        return 0;
    int fewest = 3;
    for (const int one : {gaps_[0].first, gaps_[0].second}) {
        const Pair* const left = firstLeftBy({one, one});
        if (left == end())
            return 1;
        if (areStoppedBy({one, left->first}) || areStoppedBy({one, left->second}))
            fewest = 2;
    }
    return fewest;
}

void SixThreats::addBlocks(search::ScoredMoves& blocks) const {
    const auto before = std::ssize(blocks);
    for (const int one : {gaps_[0].first, gaps_[0].second}) {
        const Pair left = *firstLeftBy({one, one});
        for (const Pair block : {Pair{one, left.first}, Pair{one, left.second}}) {
            if (areStoppedBy(block) &&
                std::ranges::count(blocks.begin() + before, blocks.end(), block.action(),
                                   &search::ScoredMove::action) == 0)
                blocks.push_back({block.action()});
        }
    }
}

bool SixBoard::suits(const CroppedPosition& crop) {
    return isConnect6(crop.spec) && crop.grid.size() <= 1 << Pair::bits;
}

SixBoard::SixBoard(const CroppedPosition& crop)
    : grid_(crop.grid), windows_(grid_.size() * 4, sixWindows - 1), inLine_(six * grid_.stride(2)),
      nearCut_(grid_.size()), turn_{crop.salt(), indexOf(crop.toMove), crop.stonesLeft} {
    for (int direction = 0; direction < 4; ++direction) {
        for (int apart = 0; apart < six; ++apart)
            inLine_[std::abs(apart * grid_.stride(direction))] = 1;
    }
    grid_.forEachCell([&](Cell cell) {
        const auto holds = [cell](const Area& area) { return area.contains(cell); };
        nearCut_[grid_.pointOf(cell)] =
            !crop.interior.empty() && std::ranges::none_of(crop.interior, holds);
        turn_.emptyCells += int{crop.board.at(cell) == Colour::None};
        for (const int side : {0, 1}) {
            if (crop.board.at(cell) != colourAt(side))
                flip(grid_.pointOf(cell), side);
            else
                turn_.stones ^= keyOfStone(grid_.pointOf(cell), side);
        }
    });
    for (int index = 0; index < std::ssize(windows_); ++index) {
        for (const int side : {0, 1}) {
            if (const int stones = countIn(windows_[index], side); stones >= 2 && stones < six)
                list(index, side, std::min(stones, 4));
        }
    }
}

std::uint64_t SixBoard::keyOfTurn(int side, int stonesLeft) {
    return keyOfStone(stonesLeft, side); // No stone stands on so low a point.
}

std::uint64_t SixBoard::keyOfStone(int point, int side) {
    return search::splitMix64(2 * point + side);
}

std::uint64_t SixBoard::hashAfter(Pair stones) const {
    return turn_.stones ^ (stones.first != 0 ? keyOfStone(stones.first, us()) : 0) ^
           keyOfStone(stones.second, us()) ^ keyOfTurn(them(), 2);
}

inline void SixBoard::flip(int point, int side) {
    for (int direction = 0; direction < 4; ++direction) {
        const int stride = 4 * grid_.stride(direction);
        for (int back = 0; back < six; ++back)
            windows_[point * 4 + direction - back * stride] ^=
                static_cast<SixWindow>(1U << (six * side + back));
    }
}

inline void SixBoard::list(int index, int side, int stones) {
    std::vector<int>& windows = lists_[side][stones - 2];
    int& used = turn_.listed[side][stones - 2];
    if (used == std::ssize(windows))
        windows.resize(2 * used + 32);
    windows[used++] = index;
}

void SixBoard::place(int point) {
    earlier_.push_back(turn_);
    const int side = us();
    bool row = false;
    for (int direction = 0; direction < 4; ++direction) {
        const auto& windows = line(point, direction, side).windows;
        const int stride = 4 * grid_.stride(direction);
        row = row || windows[six - 1] != 0;
        for (unsigned bits = windows[1] | windows[2] << 8 | windows[3] << 16; bits != 0;
             bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            list(point * 4 + direction - bit % 8 * stride, side, 2 + bit / 8);
        }
    }
    flip(point, side);
    const int other = side ^ 1;
    for (int& first = turn_.stopped[other];
         first < turn_.listed[other][2] && countIn(windows_[lists_[other][2][first]], other) < 0;)
        ++first;
    turn_.stones ^= keyOfStone(point, side);
    turn_.point = point;
    turn_.reachesCut = turn_.reachesCut || nearCut_[point] != 0;
    --turn_.emptyCells;
    if (row) {
        turn_.stonesLeft = 0;
    } else if (--turn_.stonesLeft == 0) {
        turn_.side ^= 1;
        turn_.stonesLeft = 2;
    }
}

void SixBoard::pass() {
    earlier_.push_back(turn_);
    turn_.point = 0;
    turn_.side ^= 1;
    turn_.stonesLeft = 2;
}

void SixBoard::undo() {
    if (turn_.point != 0)
        flip(turn_.point, earlier_.back().side);
    turn_ = earlier_.back();
    earlier_.pop_back();
}

void SixBoard::play(Pair stones) {
    if (stones.first != 0)
        place(stones.first);
    place(stones.second);
}

void SixBoard::undo(Pair stones) {
    undo();
    if (stones.first != 0)
        undo();
}

SixThreats SixBoard::threats(int side) const {
    SixThreats threats;
    forEachWindow(side, 4, [&](int first, int direction) {
        const unsigned gaps = gapsIn(window(first, direction));
        const int stride = grid_.stride(direction);
        threats.add({first + std::countr_zero(gaps) * stride,
                     first + (static_cast<int>(std::bit_width(gaps)) - 1) * stride});
    });
    return threats;
}

std::optional<Pair> SixBoard::winInHand() const {
    std::optional<Pair> win;
    for (const Pair gaps : threats(us())) {
        if (gaps.first == gaps.second)
            return Pair{0, gaps.first};
        if (stonesLeft() == 2)
            win = gaps;
    }
    return win;
}

} // namespace inarow::ai

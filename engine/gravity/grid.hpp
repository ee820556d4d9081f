#pragma once

#include "engine/gravity/bits.hpp"

#include <inarow/cell.hpp>
#include <inarow/game_spec.hpp>

#include <array>

namespace inarow::gravity {

/// The geometry of a bitboard. Cells are numbered up each column in turn, with no bit to spare. A
/// window is K cells in a line, and is named by its direction and its lowest bit.
///
/// With a Height and a K other than 0, the shifts are known to the compiler.
template <typename Bits, int Height = 0, int K = 0>
class Grid {
public:
    using Word = Bits;
    static constexpr int directions = 4;
    /// Sets of windows, by direction.
    using Windows = std::array<Word, directions>;

    explicit Grid(const GameSpec& spec)
        : width_(spec.width), height_(spec.height), k_(spec.k),
          seed_(search::splitMix64((width_ * 256 + height_) * 256 + k_)) {
        for (int index = 0; index < cells(); ++index) {
            const Word cell = Word{1} << index;
            const int above = height_ - 1 - index % height_;
            columns_[index] = ((Word{1} << height_) - 1) << (index - index % height_);
            bottom_ |= index % height_ == 0 ? cell : 0;
            evens_ |= above % 2 == 0 ? cell : 0;
            for (int room = 0; room <= above; ++room)
                withRoom_[room] |= cell;
            addWindowsFrom(index);
        }
    }

    int width() const { return width_; }
    int height() const { return Height != 0 ? Height : height_; }
    int k() const { return K != 0 ? K : k_; }
    int cells() const { return width_ * height(); }
    Cell cellAt(int index) const { return {index / height(), index % height()}; }
    /// For hashes, since one table may serve several games.
    std::uint64_t seed() const { return seed_; }

    /// The cells with an even number of cells above them.
    Word evens() const { return evens_; }
    /// The cells with at least so many above them.
    Word withRoom(int above) const { return above < height() ? withRoom_[above] : 0; }
    /// The column of the lowest of some cells.
    Word columnOf(Word cells) const { return columns_[indexOfBit(cells)]; }
    Word playable(Word empty) const { return empty & (bottom_ | ~(empty << 1)); }
    Word justBelow(Word cells) const { return (cells & ~bottom_) >> 1; }
    Word justAbove(Word cells) const { return cells << 1 & ~bottom_; }

    Word atOrAbove(Word cells) const {
        Word result = 0;
        for (; cells != 0; cells = withoutLowest(cells))
            result |= columnOf(cells) & ~(lowest(cells) - 1);
        return result;
    }

    Word below(Word cells) const {
        Word result = 0;
        for (; cells != 0; cells = withoutLowest(cells))
            result |= columnOf(cells) & (lowest(cells) - 1);
        return result;
    }

    Word mirrored(Word cells) const {
        Word result = 0;
        for (int column = 0; column < width_; ++column, cells >>= height())
            result = result << height() | (cells & columns_[0]);
        return result;
    }

    Windows windowsWithin(Word cells) const {
        return each([&](int direction) {
            Word run = cells;
            alongWindow(direction, [&](int shift) { run &= run >> shift; });
            return run & starts_[direction];
        });
    }

    Windows windowsTouching(Word cells) const {
        return each([&](int direction) {
            Word run = cells;
            alongWindow(direction, [&](int shift) { run |= run >> shift; });
            return run & starts_[direction];
        });
    }

    const Windows& windowsThrough(Word cell) const { return through_[indexOfBit(cell)]; }

    Word cellsOf(int direction, Word windows) const {
        alongWindow(direction, [&](int shift) { windows |= windows << shift; });
        return windows;
    }

    Word cellsOf(const Windows& windows) const {
        return anyOf(each([&](int direction) { return cellsOf(direction, windows[direction]); }));
    }

    bool holdsRow(Word cells) const { return anyOf(windowsWithin(cells)) != 0; }

    /// The cells of the windows that lack no more than one of these stones.
    Word nearlyRows(Word stones) const {
        return cellsOf(each([&](int direction) {
            Word whole = stones;
            Word nearly = ~Word{0};
            Word next = stones;
            for (int count = 1; count < k(); ++count) {
                next >>= step(direction);
                nearly = (nearly & next) | whole;
                whole &= next;
            }
            return nearly & starts_[direction];
        }));
    }

    template <typename Function>
    static Windows each(Function function) {
        return {function(0), function(1), function(2), function(3)};
    }

    static Word anyOf(const Windows& sets) { return sets[0] | sets[1] | sets[2] | sets[3]; }

private:
    struct Slope {
        int columns;
        int rows;
    };
    static constexpr std::array<Slope, directions> slopes{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

    int step(int direction) const {
        return Height != 0 ? slopes[direction].columns * Height + slopes[direction].rows
                           : steps_[direction];
    }

    /// The shifts that double a run of one cell until it is K long.
    template <typename Function>
    void alongWindow(int direction, Function function) const {
        int length = 1;
        for (; 2 * length <= k(); length *= 2)
            function(length * step(direction));
        if (length < k())
            function((k() - length) * step(direction));
    }

    void addWindowsFrom(int index) {
        for (int direction = 0; direction < directions; ++direction) {
            const auto [columns, rows] = slopes[direction];
            const int lastRow = index % height_ + (k_ - 1) * rows;
            if (index / height_ + (k_ - 1) * columns >= width_ || lastRow < 0 || lastRow >= height_)
                continue;
            steps_[direction] = columns * height_ + rows;
            starts_[direction] |= Word{1} << index;
            for (int count = 0; count < k_; ++count)
                through_[index + count * steps_[direction]][direction] |= Word{1} << index;
        }
    }

    int width_;
    int height_;
    int k_;
    std::uint64_t seed_;
    /// A direction with no window keeps 0, since its shifts could be longer than the word.
    std::array<int, directions> steps_{};
    Windows starts_{};
    Word bottom_ = 0;
    Word evens_ = 0;
    std::array<Word, bitsIn<Word>> columns_{};
    std::array<Word, bitsIn<Word> / minSide> withRoom_{};
    std::array<Windows, bitsIn<Word>> through_{};
};

} // namespace inarow::gravity

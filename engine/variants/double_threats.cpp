#include "engine/variants/double_threats.hpp"

namespace inarow::ai {
namespace {

using search::ScoredMove;
using search::ScoredMoves;

int gainAt(const SixBoard& board, int point, int side) {
    int gain = 0;
    for (int direction = 0; direction < 4; ++direction)
        gain += board.line(point, direction, side).gain;
    return gain;
}

/// A list that needs no allocation. What does not fit is dropped, which only costs some turns.
template <typename Item>
class Few {
public:
    void add(Item item) {
        if (count_ < items_.size())
            items_[count_++] = item;
    }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + count_; }

private:
    std::array<Item, 64> items_;
    std::size_t count_ = 0;
};

/// Each point once.
class FewPoints {
public:
    bool has(int point) const {
        return (filter_ & bitOf(point)) != 0 && std::find(begin(), end(), point) != end();
    }
    void add(int point) {
        if (!has(point))
            points_.add(point);
        filter_ |= bitOf(point);
    }
    const int* begin() const { return points_.begin(); }
    const int* end() const { return points_.end(); }

private:
    static std::uint64_t bitOf(int point) {
        return std::uint64_t{1} << (point * 0x9e3779b9U >> 26);
    }

    Few<int> points_;
    std::uint64_t filter_ = 0;
};

/// The empty points of a window that one more stone makes a threat.
struct ThreeGaps {
    std::array<int, 3> points;

    bool has(int point) const {
        return points[0] == point || points[1] == point || points[2] == point;
    }
    Pair without(int point) const {
        return {points[points[0] == point ? 2 : 0], points[points[1] == point ? 2 : 1]};
    }
};

class DoubleThreatFinder {
public:
    DoubleThreatFinder(SixBoard& board, std::optional<Pair> after, int spareStones,
                       ScoredMoves& turns)
        : board_(board), us_(board.us()), against_(board.threats(us_ ^ 1)),
          after_(against_.empty() ? after : std::nullopt), spareStones_(spareStones), turns_(turns),
          before_(std::ssize(turns)) {
        board_.forEachWindow(
            us_, 3, [&](int start, int direction) { threes_.add(gapsOf(start, direction, 0)); });
    }

    bool run() {
        if (board_.stonesLeft() == 1)
            return addSecondStones(0, board_.threats(us_), threes_);
        for (const ThreeGaps& three : threes_) {
            for (const int first : three.points) {
                if (follows(first) && !tried_.has(first) && addPairsWith(first))
                    return true;
            }
        }
        board_.forEachWindow(us_, 2, [&](int start, int direction) { addFours(start, direction); });
        return false;
    }

private:
    ThreeGaps gapsOf(int start, int direction, int except) const {
        ThreeGaps gaps{};
        int* next = gaps.points.data();
        board_.forEachGap(start, direction, [&](int point) {
            if (point != except)
                *next++ = point;
        });
        return gaps;
    }

    bool follows(int point) const {
        return !after_ || board_.inLine(point, after_->first) ||
               board_.inLine(point, after_->second);
    }

    void add(Pair stones) {
        const int gain = stones.first == 0 ? 0 : gainAt(board_, stones.first, us_);
        turns_.push_back({stones.action(), gain + gainAt(board_, stones.second, us_)});
    }

    /// Two twos on a line become a double threat if they share exactly the two points played.
    void addFours(int start, int direction) {
        const int stride = board_.grid().stride(direction);
        const unsigned gaps = SixBoard::gapsIn(board_.window(start, direction));
        for (int shift = 2; shift <= six - 2; ++shift) {
            const unsigned shared = gaps >> shift;
            const unsigned second = shared & (shared - 1);
            if (second == 0 || (second & (second - 1)) != 0 ||
                SixBoard::countIn(board_.window(start + shift * stride, direction), us_) != 2)
                continue;
            const Pair stones{start + (shift + std::countr_zero(shared)) * stride,
                              start + (shift + std::countr_zero(second)) * stride};
            if ((follows(stones.first) || follows(stones.second)) &&
                against_.areStoppedBy(stones) && !tried_.has(stones.first) &&
                !tried_.has(stones.second) &&
                std::ranges::count(turns_.begin() + before_, turns_.end(), stones.action(),
                                   &ScoredMove::action) == 0)
                add(stones);
        }
    }

    bool addPairsWith(int first) {
        tried_.add(first);
        SixThreats made;
        Few<ThreeGaps> threes;
        for (const ThreeGaps& three : threes_) {
            if (three.has(first))
                made.add(three.without(first));
            else
                threes.add(three);
        }
        board_.forEachWindowThrough(first, us_, 2, [&](int start, int direction) {
            threes.add(gapsOf(start, direction, first));
        });
        return addSecondStones(first, made, threes);
    }

    /// The threats and the threes are those that stand after the first stone.
    bool addSecondStones(int first, const SixThreats& made, const Few<ThreeGaps>& threes) {
        FewPoints seconds;
        if (const Pair* const left = against_.firstLeftBy({first, first}); left != against_.end()) {
            for (const int block : {left->first, left->second}) {
                if (against_.areStoppedBy({first, block}))
                    seconds.add(block);
            }
        } else {
            for (const ThreeGaps& three : threes) {
                for (const int point : three.points)
                    seconds.add(point);
            }
            if (made.stonesToStop() >= 2)
                addSpareStones(first, seconds);
        }
        return std::ranges::any_of(seconds, [&](int second) {
            const int threats = tried_.has(second) ? 0 : threatsAfter(second, made, threes);
            if (threats > 2)
                turns_.resize(before_);
            if (threats >= 2)
                add({first, second});
            return threats > 2;
        });
    }

    static int threatsAfter(int point, const SixThreats& made, const Few<ThreeGaps>& threes) {
        SixThreats threats;
        for (const Pair gaps : made)
            threats.add({gaps.first == point ? gaps.second : gaps.first,
                         gaps.second == point ? gaps.first : gaps.second});
        for (const ThreeGaps& three : threes) {
            if (three.has(point))
                threats.add(three.without(point));
        }
        return threats.stonesToStop();
    }

    /// The first stone has made the double threat, so the second may build.
    void addSpareStones(int first, FewPoints& seconds) {
        if (first != 0)
            board_.place(first);
        const int end = static_cast<int>(turns_.size());
        FewPoints builders;
        board_.forEachWindow(us_, 2, [&](int start, int direction) {
            board_.forEachGap(start, direction, [&](int point) { builders.add(point); });
        });
        for (const int point : builders) {
            if (!seconds.has(point))
                turns_.push_back({point, gainAt(board_, point, us_)});
        }
        for (int index = end; index < end + spareStones_ && index < std::ssize(turns_); ++index)
            seconds.add(search::takeNext(turns_, index).action);
        turns_.resize(end);
        if (first != 0)
            board_.undo();
    }

    SixBoard& board_;
    int us_;
    SixThreats against_;
    std::optional<Pair> after_;
    int spareStones_;
    ScoredMoves& turns_;
    std::ptrdiff_t before_;
    Few<ThreeGaps> threes_;
    /// First stones whose partners have all been seen.
    FewPoints tried_;
};

} // namespace

bool addDoubleThreats(SixBoard& board, std::optional<Pair> after, int spareStones,
                      ScoredMoves& turns) {
    return DoubleThreatFinder(board, after, spareStones, turns).run();
}

void addBlocks(const SixBoard& board, const SixThreats& threats, ScoredMoves& turns) {
    const std::size_t before = turns.size();
    threats.addBlocks(turns);
    for (ScoredMove& turn : std::span(turns).subspan(before)) {
        for (const int point : {Pair::of(turn.action).first, Pair::of(turn.action).second})
            turn.score += gainAt(board, point, 0) + gainAt(board, point, 1);
    }
}

} // namespace inarow::ai

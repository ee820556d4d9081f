#include "engine/patterns/line_patterns.hpp"

#include "engine/patterns/once_per_rule.hpp"
#include "engine/rules/win_strategy.hpp"

#include <bit>
#include <bitset>

namespace inarow::ai {
namespace {

/// What a colour sees to one side of a point, as far as the first obstacle.
struct View {
    /// A bit for each of its own stones, nearest first.
    unsigned stones = 0;
    /// The cells before the obstacle.
    int room = 0;
    bool endsAtRival = false;

    static constexpr int rivalBit = 64;

    int code() const {
        return static_cast<int>(1U << room | stones) | (endsAtRival ? rivalBit : 0);
    }

    static View fromCode(int code) {
        const auto bits = static_cast<unsigned>(code % rivalBit);
        return {bits - std::bit_floor(bits), std::countr_zero(std::bit_floor(bits)),
                code >= rivalBit};
    }

    bool isOwn(int index) const { return (stones >> index & 1) != 0; }
    View withOwn(int index) const { return {stones | 1U << index, room, endsAtRival}; }
    View withRival(int index) const { return {stones & ((1U << index) - 1), index, true}; }
};

/// The views behind and ahead of a stone.
using Views = std::array<View, 2>;

/// Works out patterns from their definitions.
class PatternJudge {
public:
    PatternJudge(const GameSpec& spec, Colour colour)
        : spec_(spec), colour_(colour),
          hasFouls_(spec.restriction == Restriction::Renju && colour == Colour::Black) {}

    Pattern judge(const Views& views) {
        const int index = views[0].code() * 128 + views[1].code();
        if (!known_[index]) {
            patterns_[index] = derive(views);
            known_[index] = true;
        }
        return patterns_[index];
    }

private:
    template <typename Visit>
    static void forEachEmpty(const Views& views, View (View::*fill)(int) const, Visit visit) {
        for (int side = 0; side < 2; ++side) {
            for (int index = 0; index < views[side].room; ++index) {
                if (views[side].isOwn(index))
                    continue;
                Views filled = views;
                filled[side] = (views[side].*fill)(index);
                visit(filled);
            }
        }
    }

    static int runLength(const Views& views) {
        return std::countr_one(views[0].stones) + 1 + std::countr_one(views[1].stones);
    }

    bool isFive(const Views& views) const {
        const auto end = [](const View& view) {
            const bool closed = view.endsAtRival && std::countr_one(view.stones) == view.room;
            return closed ? Colour::White : Colour::None;
        };
        const int length = runLength(views);
        return length >= 5 && runCounts(spec_, colour_, length, end(views[0]), end(views[1]));
    }

    Pattern derive(const Views& views) {
        if (isFive(views))
            return Pattern::Five;
        if (runLength(views) > 5)
            return hasFouls_ ? Pattern::Foul : Pattern::Dead;

        std::array<int, patternCount> ways{};
        forEachEmpty(views, &View::withOwn,
                     [&](const Views& next) { ++ways.at(static_cast<int>(judge(next))); });
        const auto waysTo = [&](Pattern pattern) { return ways.at(static_cast<int>(pattern)); };
        if (waysTo(Pattern::Five) > 0)
            return kindOfFour(views, waysTo(Pattern::Five));
        if (waysTo(Pattern::OpenFour) > 0)
            return waysTo(Pattern::OpenFour) > 1 ? Pattern::WideThree : Pattern::OpenThree;
        if (waysTo(Pattern::Four) > 0)
            return Pattern::Three;
        if (const int threes = waysTo(Pattern::OpenThree) + waysTo(Pattern::WideThree); threes > 0)
            return threes > 2 ? Pattern::WideTwo : Pattern::OpenTwo;
        if (waysTo(Pattern::Three) > 0)
            return Pattern::Two;
        if (waysTo(Pattern::OpenTwo) + waysTo(Pattern::WideTwo) > 0)
            return Pattern::OpenOne;
        return waysTo(Pattern::Two) > 0 ? Pattern::One : Pattern::Dead;
    }

    Pattern kindOfFour(const Views& views, int fives) const {
        if (hasFouls_ && fives > 1 && runLength(views) != 4)
            return Pattern::Foul;
        bool stoppable = false;
        forEachEmpty(views, &View::withRival, [&](const Views& blocked) {
            bool stillWins = false;
            forEachEmpty(blocked, &View::withOwn,
                         [&](const Views& next) { stillWins = stillWins || isFive(next); });
            stoppable = stoppable || !stillWins;
        });
        return stoppable ? Pattern::Four : Pattern::OpenFour;
    }

    GameSpec spec_;
    Colour colour_;
    bool hasFouls_;
    std::array<Pattern, 128 * 128> patterns_{};
    std::bitset<128 * 128> known_;
};

View viewOf(unsigned squares, bool nearestLast, Colour colour) {
    View view;
    for (; view.room < LinePatterns::reach; ++view.room) {
        const unsigned square =
            squares >> 2 * (nearestLast ? LinePatterns::reach - 1 - view.room : view.room) & 3;
        if (square == static_cast<unsigned>(colour)) {
            view = view.withOwn(view.room);
        } else if (square != static_cast<unsigned>(Square::Empty)) {
            view.endsAtRival = square != static_cast<unsigned>(Square::Wall);
            break;
        }
    }
    return view;
}

} // namespace

LinePatterns::LinePatterns(const GameSpec& spec, Colour colour) {
    std::bitset<views> seen;
    for (unsigned squares = 0; squares < behind_.size(); ++squares) {
        behind_[squares] = static_cast<std::uint8_t>(viewOf(squares, true, colour).code());
        ahead_[squares] = static_cast<std::uint8_t>(viewOf(squares, false, colour).code());
        seen[ahead_[squares]] = true;
    }
    PatternJudge judge(spec, colour);
    for (int behind = 0; behind < views; ++behind) {
        for (int ahead = 0; seen[behind] && ahead < views; ++ahead) {
            if (seen[ahead])
                patterns_[behind][ahead] =
                    judge.judge({View::fromCode(behind), View::fromCode(ahead)});
        }
    }
}

const LinePatterns& LinePatterns::of(const GameSpec& spec, Colour colour) {
    const auto both = [](const GameSpec& rule) {
        return std::array<LinePatterns, 2>{{{rule, Colour::Black}, {rule, Colour::White}}};
    };
    return oncePerRule(spec, both).at(indexOf(colour));
}

} // namespace inarow::ai

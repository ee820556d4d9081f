#pragma once

#include <inarow/colour.hpp>
#include <inarow/game_spec.hpp>

#include <array>

namespace inarow::ai {

/// What a stone on a point would make along one line, in a game of five in a row.
/// Each is defined by what one more stone can turn it into, so the names suit every rule set.
enum class Pattern : std::uint8_t {
    Dead, ///< No five can pass through the point.
    One,
    OpenOne,
    Two,
    OpenTwo,   ///< One more makes an open three.
    WideTwo,   ///< The same, in three ways or more.
    Three,     ///< One more makes a four.
    OpenThree, ///< One more makes an open four.
    WideThree, ///< The same, in two ways or more.
    Four,      ///< One more makes five, but one stone can stop that.
    OpenFour,  ///< No one stone can stop the five.
    Five,
    Foul, ///< An overline or two fours, for Black under Renju.
};

inline constexpr int patternCount = static_cast<int>(Pattern::Foul) + 1;

/// What lies on a point, in two bits.
enum class Square : std::uint8_t { Empty, Black, White, Wall };

/// Looks up the pattern of any line for one colour under one rule.
class LinePatterns {
public:
    /// A five and the cells beyond its ends lie within so many steps of each of its stones.
    static constexpr int reach = 5;
    static constexpr int sideBits = 2 * reach;

    /// Made on first use, and never changed.
    static const LinePatterns& of(const GameSpec& spec, Colour colour);

    LinePatterns(const GameSpec& spec, Colour colour);

    /// The low bits hold eleven Squares in order. The middle one, the point itself, is not read.
    Pattern at(std::uint64_t line) const {
        constexpr std::uint64_t mask = (1 << sideBits) - 1;
        return patterns_[behind_[line & mask]][ahead_[line >> (sideBits + 2) & mask]];
    }

private:
    // Nothing behind a wall or an opposing stone matters, which leaves few views to each side.
    static constexpr int views = 128;

    std::array<std::uint8_t, 1 << sideBits> behind_{};
    std::array<std::uint8_t, 1 << sideBits> ahead_{};
    std::array<std::array<Pattern, views>, views> patterns_{};
};

} // namespace inarow::ai

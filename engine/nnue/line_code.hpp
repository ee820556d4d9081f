#pragma once

#include "engine/patterns/arms.hpp"

namespace inarow::ai {

/// What lies within four steps of a point along one line, as a number. The network sees nothing
/// that depends on where a point is, which is why one network serves every size of board.
using LineCode = std::uint16_t;

inline constexpr int armLength = 4;
using LineArms = Arms<armLength>;
inline constexpr int armCount = LineArms::count;
inline constexpr int lineCodeCount = armCount * armCount;

bool isBare(LineCode lineCode);

/// The games that the network has learned. In Renju the colours have different parts.
enum class Role : std::uint8_t { Freestyle, Standard, RenjuBlack, RenjuWhite };

inline constexpr int roleCount = 4;

/// Caro has weights of its own, in which its two rules take the first two roles.
Role roleOf(const GameSpec& spec, Colour colour);

/// Describes line codes by a few input features each. The network learns a vector for an input and
/// not for a line code, so what it learns of a common line code carries over to a rare one like it.
class InputFeatures {
public:
    /// Each arm; where each colour has stones and room; their patterns; and those in this role.
    using List = std::array<std::uint16_t, 7>;

    static constexpr int runCount = 31 * 32 / 2;
    static constexpr int count =
        armCount + 2 * runCount + patternCount * patternCount + 2 * roleCount * patternCount;

    InputFeatures(const GameSpec& spec, Colour colour);

    List of(LineCode lineCode) const;

private:
    /// One arm, as this colour sees it.
    struct Arm {
        /// With this colour taken for Black.
        int number;
        /// For this colour and its rival: the room up to the first obstacle, and the stones in it.
        std::array<int, 2> runs;
        /// As LinePatterns reads them.
        std::pair<unsigned, unsigned> bits;
    };

    static Arm describe(int number, Colour colour);

    Role role_;
    std::array<const LinePatterns*, 2> patterns_;
    std::array<Arm, armCount> arms_{};
};

} // namespace inarow::ai

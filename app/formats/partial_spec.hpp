#pragma once

#include <inarow/game_spec.hpp>

namespace inarow {

/// As much of a GameSpec as a command line or a file states.
struct PartialSpec {
    struct Size {
        int width = 0;
        int height = 0;

        friend bool operator==(const Size&, const Size&) = default;
    };

    /// A rule set with its usual size and K, which the other members override.
    std::optional<GameSpec> rules{};
    std::optional<Size> size{};
    std::optional<int> k{};
    std::optional<int> players{};
    std::optional<int> stonesPerTurn{};
    std::optional<Opening> opening{};

    bool empty() const { return *this == PartialSpec{}; }
    /// Takes whatever this does not state from the other.
    PartialSpec over(const PartialSpec& other) const;
    /// With no rule set the board is 3×3 and K its shorter side, at most 5. It may not be valid.
    GameSpec completed() const;

    friend bool operator==(const PartialSpec&, const PartialSpec&) = default;
};

} // namespace inarow

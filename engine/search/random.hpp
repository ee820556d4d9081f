#pragma once

#include <cstdint>

namespace inarow::search {

/// Scatters a number over 64 bits (SplitMix64). Hash keys come from this, so they need no table.
constexpr std::uint64_t splitMix64(std::uint64_t value) {
    value = (value + 1) * 0x9e3779b97f4a7c15;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

/// Unlike the standard distributions, it draws the same numbers on every platform.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(splitMix64(seed)) {}

    constexpr std::uint64_t next() { return splitMix64(state_++); }
    /// From 0 to count - 1.
    constexpr int below(int count) { return static_cast<int>(next() % count); }
    /// From -reach to reach.
    constexpr int within(int reach) { return below(2 * reach + 1) - reach; }
    constexpr bool percent(int chance) { return below(100) < chance; }

private:
    std::uint64_t state_;
};

} // namespace inarow::search

#pragma once

#include "engine/search/random.hpp"

#include <bit>

/// Sets of cells as the bits of a word.
namespace inarow::gravity {

using Narrow = std::uint64_t;
#ifdef __SIZEOF_INT128__
__extension__ using Wide = unsigned __int128;
#else
using Wide = Narrow;
#endif

template <typename Word>
inline constexpr int bitsIn = 8 * sizeof(Word);

template <typename Word>
constexpr Word lowest(Word bits) {
    return bits & (~bits + 1);
}

template <typename Word>
constexpr Word withoutLowest(Word bits) {
    return bits & (bits - 1);
}

/// Of the lowest bit. There must be one.
template <typename Word>
constexpr int indexOfBit(Word bits) {
    if constexpr (bitsIn < Word >> 64) {
        if (static_cast<Narrow>(bits) == 0)
            return 64 + std::countr_zero(static_cast<Narrow>(bits >> 64));
    }
    return std::countr_zero(static_cast<Narrow>(bits));
}

/// Without the processor's own instruction, std::popcount may be a call.
template <typename Word>
constexpr int countBits(Word bits) {
    if constexpr (bitsIn < Word >> 64) {
        return countBits(static_cast<Narrow>(bits)) + countBits(static_cast<Narrow>(bits >> 64));
    } else {
        bits -= bits >> 1 & 0x5555555555555555;
        bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
        return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >>
                                56);
    }
}

template <typename Word>
constexpr std::uint64_t hashOf(Word bits, std::uint64_t seed) {
    if constexpr (bitsIn < Word >> 64)
        seed = search::splitMix64(seed ^ static_cast<Narrow>(bits >> 64));
    return search::splitMix64(seed ^ static_cast<Narrow>(bits));
}

} // namespace inarow::gravity

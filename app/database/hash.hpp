#pragma once

#include <cstdint>
#include <string_view>

namespace inarow::database {

/// SplitMix64's finaliser. Databases hold what it returns, so it must never change.
constexpr std::uint64_t mixed(std::uint64_t value) {
    value += 0x9E3779B97F4A7C15;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// The hash of a sequence, with one more item.
constexpr std::uint64_t chained(std::uint64_t hash, std::uint64_t item) {
    return mixed(mixed(hash) ^ item);
}

constexpr std::uint64_t chained(std::uint64_t hash, std::string_view text) {
    for (const char letter : text)
        hash = mixed(hash ^ static_cast<unsigned char>(letter));
    return chained(hash, text.size());
}

} // namespace inarow::database

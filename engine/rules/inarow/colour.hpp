#pragma once

#include <cstdint>

namespace inarow {

inline constexpr int maxPlayers = 8;

/// Whose stone it is. Colours are numbered from 1 in the order they move, up to maxPlayers.
enum class Colour : std::uint8_t { None, Black, White };

/// Who sits at the table, numbered from 0. A seat starts with the colour of the same index,
/// and a swap opening can exchange the first two.
enum class Seat : std::uint8_t { First, Second };

constexpr int indexOf(Colour colour) {
    return static_cast<int>(colour) - 1;
}

constexpr int indexOf(Seat seat) {
    return static_cast<int>(seat);
}

constexpr Colour colourAt(int index) {
    return static_cast<Colour>(index + 1);
}

constexpr Seat seatAt(int index) {
    return static_cast<Seat>(index);
}

} // namespace inarow

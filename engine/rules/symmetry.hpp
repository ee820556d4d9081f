#pragma once

#include <inarow/cell.hpp>
#include <inarow/game_spec.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace inarow {

/// A rotation or mirror of a board. Bit 0 reverses the columns and bit 1 the rows; bit 2 then
/// exchanges the two.
enum class Symmetry : std::uint8_t {
    Identity,
    LeftRight,
    TopBottom,
    HalfTurn,
    Diagonal, ///< The mirror in the diagonal through a1.
    Clockwise,
    Anticlockwise,
    Antidiagonal,
};

inline constexpr std::array<Symmetry, 8> allSymmetries{
    Symmetry::Identity, Symmetry::LeftRight, Symmetry::TopBottom,     Symmetry::HalfTurn,
    Symmetry::Diagonal, Symmetry::Clockwise, Symmetry::Anticlockwise, Symmetry::Antidiagonal};

/// Those that map the game's board onto itself, the identity first: all eight on a square, four
/// on an oblong, and two under gravity. Always the start of allSymmetries.
constexpr std::span<const Symmetry> symmetriesOf(const GameSpec& spec) {
    if (spec.restriction == Restriction::Gravity)
        return {allSymmetries.data(), 2};
    return {allSymmetries.data(), spec.width == spec.height ? allSymmetries.size() : 4};
}

/// Whether a board's width and height change places.
constexpr bool transposes(Symmetry symmetry) {
    return symmetry >= Symmetry::Diagonal;
}

/// Where a cell of a board of this size goes.
constexpr Cell imageOf(Cell cell, Symmetry symmetry, int width, int height) {
    const auto bits = static_cast<unsigned>(symmetry);
    const int column = (bits & 1U) != 0 ? width - 1 - cell.column : cell.column;
    const int row = (bits & 2U) != 0 ? height - 1 - cell.row : cell.row;
    return transposes(symmetry) ? Cell{row, column} : Cell{column, row};
}

constexpr Cell imageOf(Cell cell, Symmetry symmetry, const GameSpec& spec) {
    return imageOf(cell, symmetry, spec.width, spec.height);
}

constexpr Symmetry inverse(Symmetry symmetry) {
    if (symmetry == Symmetry::Clockwise)
        return Symmetry::Anticlockwise;
    return symmetry == Symmetry::Anticlockwise ? Symmetry::Clockwise : symmetry;
}

/// The one symmetry that does `first` and then `second`.
constexpr Symmetry compose(Symmetry first, Symmetry second) {
    auto bits = static_cast<unsigned>(second);
    // Once transposed, the columns that `second` reverses are the original's rows.
    if (transposes(first))
        bits = (bits & 4U) | (bits & 1U) << 1U | (bits & 2U) >> 1U;
    return static_cast<Symmetry>(static_cast<unsigned>(first) ^ bits);
}

} // namespace inarow

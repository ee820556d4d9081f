#pragma once

#include <cstdint>

namespace inarow::gravity {

/// Names a position in the table and in the book.
struct Key {
    std::uint64_t hash;
    /// It is the hash of the position's mirror image.
    bool mirrored;

    /// Turns a column of the position into one of what was hashed, or back.
    int column(int index, int width) const { return mirrored ? width - 1 - index : index; }
};

} // namespace inarow::gravity

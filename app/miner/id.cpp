#include "app/miner/id.hpp"

#include "engine/rules/symmetry.hpp"
#include "engine/search/random.hpp"

#include <algorithm>
#include <limits>

namespace inarow::miner {
namespace {

/// Of the stones' image, shifted into the corner.
std::uint64_t shapeKey(std::vector<Stone> stones, Symmetry symmetry) {
    Cell low{maxSide, maxSide};
    for (auto& [cell, colour] : stones) {
        cell = imageOf(cell, symmetry, 1, 1);
        low = {std::min(low.column, cell.column), std::min(low.row, cell.row)};
    }
    std::uint64_t key = 0;
    for (const auto& [cell, colour] : stones)
        key ^= search::splitMix64(((cell.column - low.column) * maxSide + cell.row - low.row) * 2 +
                                  indexOf(colour));
    return key;
}

} // namespace

std::string idOf(const Position& position) {
    constexpr std::string_view digits = "0123456789abcdefghjkmnpqrstvwxyz";
    std::vector<Stone> stones;
    for (int ply = 0; ply < position.plies(); ++ply) {
        if (const Move move = position.moveAt(ply); move.isStone())
            stones.push_back({move.cell(), position.board().at(move.cell())});
    }
    std::uint64_t key = std::numeric_limits<std::uint64_t>::max();
    for (const Symmetry symmetry : allSymmetries)
        key = std::min(key, shapeKey(stones, symmetry));
    std::string id;
    for (; id.size() < 7; key /= digits.size())
        id += digits[key % digits.size()];
    return id;
}

} // namespace inarow::miner

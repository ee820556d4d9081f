#pragma once

#include "engine/gravity/key.hpp"
#include "engine/gravity/proof.hpp"

#include <inarow/game_spec.hpp>

#include <string>

namespace inarow::gravity {

/// Proofs for the openings of Connect Four, which scripts/book makes. Its file is a sorted list of
/// big-endian 64-bit words, and is read where it lies. From the top, each has 49 bits of a key, 6
/// for each bound, and 3 for the column.
class Book {
public:
    static constexpr GameSpec game{
        .width = 7, .height = 6, .k = 4, .restriction = Restriction::Gravity};
    static constexpr int mostStones = 8;

    /// The bytes must outlive it.
    explicit Book(std::string_view bytes = {}) : bytes_(bytes) {}

    /// Whether it is the book's game, whatever its opening.
    static bool covers(GameSpec spec);
    /// The built-in one, or an empty one for any other game.
    static Book standard(const GameSpec& spec);

    /// Whether the bytes are whole words, in order.
    bool isWellFormed() const;

    std::optional<Proof> find(Key key, int stones) const {
        return stones <= mostStones ? find(key) : std::nullopt;
    }

    /// The bytes of this book with one more entry, which replaces any for the same key.
    std::string with(Key key, Proof proof) const;

private:
    std::optional<Proof> find(Key key) const;
    std::size_t size() const;
    std::uint64_t wordAt(std::size_t index) const;
    /// The index of the key's word, or of where it belongs, and whether it is there.
    std::pair<std::size_t, bool> placeOf(Key key) const;

    std::string_view bytes_;
};

} // namespace inarow::gravity

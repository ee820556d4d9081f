#pragma once

#include "engine/search/random.hpp"

#include <inarow/cell.hpp>
#include <inarow/colour.hpp>
#include <inarow/game_spec.hpp>

#include <QtGlobal>

#include <deque>
#include <utility>

namespace inarow::cli {

/// A 96-bit Zobrist key of the stones added to the start. The board alone is the position: whose
/// turn it is, who is out and how far the opening has got all follow from it.
struct BoardKey {
    std::array<std::uint32_t, 3> words{};

    BoardKey with(Cell cell, Colour colour) const {
        BoardKey key = *this;
        std::uint64_t seed =
            ((cell.column * maxSide + cell.row) * maxPlayers + indexOf(colour)) * 3;
        for (std::uint32_t& word : key.words)
            word ^= static_cast<std::uint32_t>(search::splitMix64(seed++));
        return key;
    }

    friend bool operator==(const BoardKey&, const BoardKey&) = default;
};

/// Games by their winner's Colour; draws are those of Colour::None.
using Tally = std::array<qint64, maxPlayers + 1>;

/// The tally of each position seen, in a third of the memory of std::unordered_map.
class SeenPositions {
public:
    explicit SeenPositions(int players) : columns_(players + 1), tallies_(2 * columns_) {}

    qint64 size() const { return size_; }

    std::optional<Tally> find(const BoardKey& key) {
        const std::uint32_t row = slotFor(key).row;
        if (row == unused)
            return std::nullopt;
        Tally tally{};
        std::copy_n(tallies_.begin() + row * columns_, columns_, tally.begin());
        return tally;
    }

    void insert(const BoardKey& key, const Tally& tally) {
        if (++size_ * 4 > std::ssize(slots_) * 3)
            grow();
        std::uint32_t row = noGames;
        if (tally != Tally{}) {
            row = static_cast<std::uint32_t>(std::ssize(tallies_) / columns_);
            tallies_.insert(tallies_.end(), tally.begin(), tally.begin() + columns_);
        }
        slotFor(key) = {key, row};
    }

private:
    static constexpr std::uint32_t unused = 0;
    static constexpr std::uint32_t noGames = 1;

    struct Slot {
        BoardKey key;
        std::uint32_t row = unused;
    };

    Slot& slotFor(const BoardKey& key) {
        for (std::size_t i = key.words[0];; ++i) {
            Slot& slot = slots_[i & (slots_.size() - 1)];
            if (slot.row == unused || slot.key == key)
                return slot;
        }
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.row != unused)
                slotFor(slot.key) = slot;
        }
    }

    std::ptrdiff_t columns_;
    std::deque<qint64> tallies_;
    std::vector<Slot> slots_ = std::vector<Slot>(1024);
    qint64 size_ = 0;
};

} // namespace inarow::cli

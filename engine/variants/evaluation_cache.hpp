#pragma once

#include "engine/search/score.hpp"
#include "engine/search/scored_move.hpp"

#include <cstdint>
#include <limits>

namespace inarow::ai {

/// What has been worked out of recent positions. Each iteration of a narrow search goes over the
/// positions of the last, so about half of what it asks is here.
///
/// It starts small and grows with use, since most searches are short.
class EvaluationCache {
public:
    static constexpr int unknown = std::numeric_limits<std::int16_t>::min();

    /// The most that it takes, even as it grows.
    static constexpr std::int64_t mostBytes = 11 << 20;

    struct Entry {
        std::uint64_t key = 0;
        std::int16_t value = unknown;
        /// Half the value's uncertainty.
        std::uint8_t uncertainty = 0;
        /// The plies of a quick win, or 0. Negative until it is looked for.
        std::int8_t quickWin = -1;
        /// Where its moves are kept, or 0.
        std::uint32_t moves = 0;
    };

    /// A position's entry, which is blank if it is new. It lasts until the next call.
    Entry& at(std::uint64_t key) {
        Entry& entry = entries_[key & (entries_.size() - 1)];
        return entry.key == key ? entry : add(key);
    }

    void recallMoves(const Entry& entry, search::ScoredMoves& moves) const;
    /// Keeps only actions, which must fit in 21 bits, and scores, which it clamps from -2047 to 0.
    void keepMoves(Entry& entry, const search::ScoredMoves& moves);

private:
    Entry& add(std::uint64_t key);

    std::vector<Entry> entries_ = std::vector<Entry>(256);
    std::size_t added_ = 0;
    /// Lists of moves, each after its length. A move's action is packed above its policy cost.
    std::vector<std::uint32_t> moves_;
};

} // namespace inarow::ai

#pragma once

#include "engine/search/score.hpp"
#include "engine/search/scored_move.hpp"

#include <cstdint>
#include <limits>
#include <span>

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
        /// The plies of a quick win, or 0.
        std::int16_t quickWin = unknown;
        /// Where its moves are kept, or 0.
        std::uint32_t moves = 0;
    };

    /// A position's entry, which is blank if it is new. It lasts until the next call.
    Entry& at(std::uint64_t key) {
        Entry& entry = entries_[key & (entries_.size() - 1)];
        return entry.key == key ? entry : add(key);
    }

    std::span<const search::ScoredMove> movesOf(const Entry& entry) const {
        return {moves_.data() + entry.moves,
                static_cast<std::size_t>(moves_[entry.moves - 1].score)};
    }
    void keepMoves(Entry& entry, const search::ScoredMoves& moves);

private:
    Entry& add(std::uint64_t key);

    std::vector<Entry> entries_ = std::vector<Entry>(256);
    std::size_t added_ = 0;
    /// Lists of moves, each after one whose score is its length.
    search::ScoredMoves moves_;
};

} // namespace inarow::ai

#pragma once

#include "engine/search/score.hpp"
#include "engine/search/scored_move.hpp"
#include "engine/search/transposition_table.hpp"

#include <limits>

namespace inarow::ai {

/// What has been worked out of recent positions. Each iteration of a narrow search goes over the
/// positions of the last, so about half of what it asks is here. Threads may share it.
class EvaluationCache {
public:
    static constexpr int unknown = std::numeric_limits<std::int16_t>::min();

    struct Entry {
        std::uint64_t key = 0;
        std::int16_t value = unknown;
        /// Half the value's uncertainty.
        std::uint8_t uncertainty = 0;
        /// The plies of a quick win, or 0. Negative until it is looked for.
        std::int8_t quickWin = -1;
        /// Where its moves were put, and how many.
        std::uint32_t moves = 0;

        static int worth() { return 0; }
    };

    /// Has room for a search of so many nodes, but takes no more than so many bytes, or 16 MB.
    EvaluationCache(std::int64_t nodes, std::size_t bytes);

    /// A position's entry, which is blank if it is new.
    Entry find(std::uint64_t key) const { return entries_.find(key).value_or(Entry{key}); }
    void prefetch(std::uint64_t key) const { entries_.prefetch(key); }
    void store(const Entry& entry) { entries_.store(entry); }

    /// Fills an empty list. Returns false if the entry has no moves, or they were written over.
    bool recallMoves(const Entry& entry, search::ScoredMoves& moves) const;
    /// Stores the entry with them, unless they are more than 1023. It keeps only actions, which
    /// must fit in 21 bits, and scores, which it clamps from -2047 to 0.
    void keepMoves(Entry entry, const search::ScoredMoves& moves);

private:
    std::atomic_ref<std::uint64_t> wordAt(std::size_t index) const {
        return std::atomic_ref(ring_[index & (ringSize_ - 1)]);
    }

    search::TranspositionTable<Entry> entries_;
    /// Lists of moves, two moves to a word. There is no lock, so each list ends in a checksum.
    std::size_t ringSize_;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would clear pages that go unused.
    std::unique_ptr<std::uint64_t[]> ring_;
    alignas(64) std::atomic<std::size_t> head_ = 0;
};

} // namespace inarow::ai

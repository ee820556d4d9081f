#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

namespace inarow::search {

/// Remembers positions by their hash, in a fixed amount of memory.
///
/// An Entry has a `key`, and a `worth()` that decides which of two rivals for a place stays.
/// All zero bytes must mean an unused entry.
template <typename Entry>
class TranspositionTable {
public:
    /// Has room for about so many entries, but takes no more than so many bytes.
    TranspositionTable(std::int64_t entries, std::size_t bytes)
        : size_(std::bit_floor(
              std::max(std::min(2 * static_cast<std::size_t>(std::max<std::int64_t>(entries, 0)),
                                bytes / sizeof(Entry)),
                       fewestEntries))),
          // Pages from calloc are cleared when first touched, so a short search pays for few.
          entries_(static_cast<Entry*>(std::calloc(size_, sizeof(Entry)))) {
        if (!entries_)
            throw std::bad_alloc();
    }

    const Entry* find(std::uint64_t key) const {
        const Entry* const pair = pairFor(key);
        if (pair[0].key == key)
            return pair;
        return pair[1].key == key ? pair + 1 : nullptr;
    }

    /// Starts to fetch what find() will read.
    void prefetch([[maybe_unused]] std::uint64_t key) const {
#ifdef __GNUC__
        __builtin_prefetch(pairFor(key));
#endif
    }

    /// The first of a pair keeps the worthier entry, and the second the newer.
    void store(const Entry& entry) {
        Entry* const pair = pairFor(entry.key);
        if (pair[0].key == entry.key) {
            pair[0] = entry;
        } else if (entry.worth() >= pair[0].worth()) {
            pair[1] = pair[0];
            pair[0] = entry;
        } else {
            pair[1] = entry;
        }
    }

    std::size_t bytes() const {
        return size_ * sizeof(Entry);
    }

private:
    static constexpr std::size_t fewestEntries = 256;

    struct Free {
        void operator()(Entry* entries) const { std::free(entries); }
    };

    Entry* pairFor(std::uint64_t key) const {
        return entries_.get() + (key & (size_ - 2));
    }

    std::size_t size_;
    std::unique_ptr<Entry, Free> entries_;
};

} // namespace inarow::search

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <optional>

namespace inarow::search {

/// Remembers positions by their hash, in a fixed amount of memory. Threads may share it.
///
/// An Entry begins with its `key`, and has a `worth()` that decides which of two rivals for a place
/// stays. All zero bytes must mean an unused entry.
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
          slots_(static_cast<Slot*>(std::calloc(size_, sizeof(Slot)))) {
        if (!slots_)
            throw std::bad_alloc();
    }

    std::size_t bytes() const { return size_ * sizeof(Slot); }

    std::optional<Entry> find(std::uint64_t key) const {
        Slot* const pair = pairFor(key);
        if (const Entry first = read(pair[0]); first.key == key)
            return first;
        const Entry second = read(pair[1]);
        return second.key == key ? std::optional(second) : std::nullopt;
    }

    /// Starts to fetch what find() will read.
    void prefetch([[maybe_unused]] std::uint64_t key) const {
#ifdef __GNUC__
        __builtin_prefetch(pairFor(key));
#endif
    }

    /// The first of a pair keeps the worthier entry, and the second the newer.
    void store(const Entry& entry) {
        Slot* const pair = pairFor(entry.key);
        const Entry first = read(pair[0]);
        if (first.key == entry.key) {
            write(pair[0], entry);
        } else if (entry.worth() >= first.worth()) {
            write(pair[1], first);
            write(pair[0], entry);
        } else {
            write(pair[1], entry);
        }
    }

private:
    static constexpr std::size_t fewestEntries = 256;

    /// There is no lock. The key is kept mixed with the other words, so an entry that two threads
    /// wrote at once matches no position.
    using Slot = std::array<std::uint64_t, sizeof(Entry) / sizeof(std::uint64_t)>;

    struct Free {
        void operator()(Slot* first) const { std::free(first); }
    };

    static Slot mixed(Slot words) {
        for (std::size_t index = 1; index < words.size(); ++index)
            words[0] ^= words[index];
        return words;
    }

    static Entry read(Slot& slot) {
        Slot words;
        for (std::size_t index = 0; index < words.size(); ++index)
            words[index] = std::atomic_ref(slot[index]).load(std::memory_order_relaxed);
        return std::bit_cast<Entry>(mixed(words));
    }

    static void write(Slot& slot, const Entry& entry) {
        const Slot words = mixed(std::bit_cast<Slot>(entry));
        for (std::size_t index = 0; index < words.size(); ++index)
            std::atomic_ref(slot[index]).store(words[index], std::memory_order_relaxed);
    }

    Slot* pairFor(std::uint64_t key) const {
        return slots_.get() + (key & (size_ - 2));
    }

    std::size_t size_;
    std::unique_ptr<Slot, Free> slots_;
};

} // namespace inarow::search

#pragma once

#include "engine/search/random.hpp"
#include "engine/search/scored_move.hpp"

#include <array>
#include <atomic>

namespace inarow::search {

/// The moves that the threads of one search are busy with. A thread that meets another's claim
/// tries the other moves first, and then finds the result in the table (simplified ABDADA).
///
/// A claim is only advice: one that is lost to a clash costs some work done twice.
class Claims {
public:
    /// Claims a move for as long as it lives. With no claims to enter it in, it does nothing.
    class Claim {
    public:
        Claim(Claims* claims, std::uint64_t position, Action action)
            : slot_(claims == nullptr ? nullptr : &claims->slotFor(keyOf(position, action))) {
            if (slot_ != nullptr)
                slot_->store(keyOf(position, action), std::memory_order_relaxed);
        }
        Claim(const Claim&) = delete;
        Claim& operator=(const Claim&) = delete;
        ~Claim() {
            if (slot_ != nullptr)
                slot_->store(0, std::memory_order_relaxed);
        }

    private:
        std::atomic<std::uint64_t>* slot_;
    };

    bool isClaimed(std::uint64_t position, Action action) {
        const std::uint64_t key = keyOf(position, action);
        return slotFor(key).load(std::memory_order_relaxed) == key;
    }

private:
    static std::uint64_t keyOf(std::uint64_t position, Action action) {
        return position ^ splitMix64(action + 1);
    }

    std::atomic<std::uint64_t>& slotFor(std::uint64_t key) { return slots_[key % slots_.size()]; }

    std::array<std::atomic<std::uint64_t>, 4096> slots_{};
};

} // namespace inarow::search

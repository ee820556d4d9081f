#pragma once

#include "engine/search/scored_move.hpp"
#include "engine/search/transposition_table.hpp"

#include <limits>
#include <tuple>
#include <vector>

namespace inarow::search {

/// The least work that would show the side on move to succeed (phi), or to fail (delta).
struct ProofNumbers {
    static constexpr std::uint32_t never = 1U << 30;

    std::uint64_t key;
    std::uint32_t phi;
    std::uint32_t delta;
    /// The nodes spent below it.
    std::uint32_t work;
    /// The numbers are for a win within so many plies.
    std::int32_t horizon;
    /// The shortest win proved under any horizon, or 0; and the attacker's first move in it, or the
    /// defender's most stubborn. There is no move where the win is plain.
    std::int32_t plies;
    Action move;

    bool settled() const { return phi == 0 || delta == 0; }
    bool isWonWithin(int limit) const { return plies > 0 && plies <= limit; }
    std::uint32_t worth() const { return work; }
};

/// The transposition table of a proof search.
///
/// Threads that wrote to one table would each find what the other happened to have reached. So a
/// thread writes to an overlay, and the overlays are merged while no thread runs.
class Proofs {
public:
    Proofs(std::int64_t entries, std::size_t bytes) : table_(entries, bytes) {}
    /// An overlay, with room for so many entries between merges.
    Proofs(Proofs& base, std::int64_t entries)
        : table_(entries, anyBytes), base_(&base), room_(entries) {}

    std::optional<ProofNumbers> find(std::uint64_t key) const {
        const std::optional<ProofNumbers> own = table_.find(key);
        return own || base_ == nullptr ? own : base_->table_.find(key);
    }

    void prefetch(std::uint64_t key) const {
        table_.prefetch(key);
        if (base_ != nullptr)
            base_->table_.prefetch(key);
    }

    void store(const ProofNumbers& numbers) {
        table_.store(numbers);
        if (base_ != nullptr)
            written_.push_back(numbers.key);
    }

    /// Moves an overlay's entries to its base, but for those that another overlay has bettered.
    void merge() {
        const auto knowledge = [](const ProofNumbers& numbers) {
            return std::tuple(numbers.plies > 0, -numbers.plies, numbers.settled(), numbers.work);
        };
        for (const std::uint64_t key : written_) {
            const std::optional<ProofNumbers> own = table_.find(key);
            const std::optional<ProofNumbers> other = base_->find(key);
            if (own &&
                (!other || other->horizon != own->horizon || knowledge(*own) > knowledge(*other)))
                base_->store(*own);
        }
        written_.clear();
        table_ = Table(room_, anyBytes);
    }

private:
    using Table = TranspositionTable<ProofNumbers>;
    static constexpr std::size_t anyBytes = std::numeric_limits<std::size_t>::max();

    Table table_;
    Proofs* base_ = nullptr;
    std::int64_t room_ = 0;
    std::vector<std::uint64_t> written_;
};

} // namespace inarow::search

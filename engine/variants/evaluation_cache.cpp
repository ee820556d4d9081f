#include "engine/variants/evaluation_cache.hpp"

#include <bit>
#include <span>

namespace inarow::ai {
namespace {

constexpr std::size_t mostEntries = 1 << 18;
constexpr std::size_t mostMoves = 1 << 20;
constexpr int costBits = 11;
constexpr int highestCost = (1 << costBits) - 1;

} // namespace

EvaluationCache::Entry& EvaluationCache::add(std::uint64_t key) {
    if (++added_ > entries_.size() / 2 && entries_.size() < mostEntries) {
        std::vector<Entry> larger(4 * entries_.size());
        for (const Entry& entry : entries_)
            larger[entry.key & (larger.size() - 1)] = entry;
        entries_ = std::move(larger);
    }
    return entries_[key & (entries_.size() - 1)] = {key};
}

void EvaluationCache::keepMoves(Entry& entry, const search::ScoredMoves& moves) {
    if (moves_.size() + moves.size() >= mostMoves) {
        moves_.clear();
        for (Entry& each : entries_)
            each.moves = 0;
    }
    // In powers of two, or growing would take more than mostBytes.
    moves_.reserve(std::bit_ceil(moves_.size() + moves.size() + 1));
    moves_.push_back(static_cast<std::uint32_t>(moves.size()));
    entry.moves = static_cast<std::uint32_t>(moves_.size());
    moves_.resize(moves_.size() + moves.size());
    std::ranges::transform(moves, moves_.begin() + entry.moves, [](const search::ScoredMove& move) {
        return static_cast<std::uint32_t>(move.action) << costBits |
               std::clamp(-move.score, 0, highestCost);
    });
}

void EvaluationCache::recallMoves(const Entry& entry, search::ScoredMoves& moves) const {
    const std::span packed = std::span(moves_).subspan(entry.moves, moves_[entry.moves - 1]);
    moves.resize(packed.size());
    std::ranges::transform(packed, moves.begin(), [](std::uint32_t move) {
        return search::ScoredMove{static_cast<int>(move >> costBits),
                                  -static_cast<int>(move & highestCost)};
    });
}

} // namespace inarow::ai

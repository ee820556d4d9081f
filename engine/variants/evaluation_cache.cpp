#include "engine/variants/evaluation_cache.hpp"

namespace inarow::ai {
namespace {

constexpr std::size_t mostEntries = 1 << 18;
constexpr std::size_t mostMoves = 1 << 18;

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
    moves_.push_back({search::noAction, static_cast<int>(moves.size())});
    entry.moves = static_cast<std::uint32_t>(moves_.size());
    moves_.insert(moves_.end(), moves.begin(), moves.end());
}

} // namespace inarow::ai

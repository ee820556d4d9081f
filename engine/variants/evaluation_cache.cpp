#include "engine/variants/evaluation_cache.hpp"

namespace inarow::ai {
namespace {

constexpr int costBits = 11;
constexpr int highestCost = (1 << costBits) - 1;
constexpr int countBits = 10;
constexpr std::size_t longestList = (1 << countBits) - 1;

/// The entries take up to half, and so do the moves.
std::size_t halfOf(std::size_t bytes) {
    return std::clamp<std::size_t>(bytes, 16 << 10, 16 << 20) / 2;
}

std::uint64_t packed(const search::ScoredMove& move) {
    return static_cast<std::uint32_t>(move.action) << costBits |
           std::clamp(-move.score, 0, highestCost);
}

search::ScoredMove unpacked(std::uint64_t half) {
    const auto move = static_cast<std::uint32_t>(half);
    return {static_cast<int>(move >> costBits), -static_cast<int>(move & highestCost)};
}

std::uint64_t checksumWith(std::uint64_t checksum, std::uint64_t word) {
    return std::rotl(checksum, 7) + word;
}

} // namespace

EvaluationCache::EvaluationCache(std::int64_t nodes, std::size_t bytes)
    : entries_(nodes / 8, halfOf(bytes)),
      ringSize_(std::bit_floor(std::min<std::size_t>(std::max<std::int64_t>(nodes, 1024),
                                                     halfOf(bytes) / sizeof(std::uint64_t)))),
      // NOLINTNEXTLINE(modernize-avoid-c-arrays)
      ring_(std::make_unique_for_overwrite<std::uint64_t[]>(ringSize_)) {}

void EvaluationCache::keepMoves(Entry entry, const search::ScoredMoves& moves) {
    const std::size_t count = moves.size();
    if (count > longestList)
        return;
    std::size_t place = head_.fetch_add((count + 1) / 2 + 1, std::memory_order_relaxed);
    entry.moves = static_cast<std::uint32_t>(place << countBits | count);
    std::uint64_t checksum = entry.key;
    for (std::size_t index = 0; index < count; index += 2) {
        const std::uint64_t word =
            packed(moves[index]) | packed(moves[std::min(index + 1, count - 1)]) << 32;
        wordAt(place++).store(word, std::memory_order_relaxed);
        checksum = checksumWith(checksum, word);
    }
    wordAt(place).store(checksum, std::memory_order_relaxed);
    store(entry);
}

bool EvaluationCache::recallMoves(const Entry& entry, search::ScoredMoves& moves) const {
    const std::size_t count = entry.moves & longestList;
    if (count == 0)
        return false;
    std::size_t place = entry.moves >> countBits;
    std::uint64_t checksum = entry.key;
    moves.resize(count + count % 2);
    for (std::size_t index = 0; index < count; index += 2) {
        const std::uint64_t word = wordAt(place++).load(std::memory_order_relaxed);
        moves[index] = unpacked(word);
        moves[index + 1] = unpacked(word >> 32);
        checksum = checksumWith(checksum, word);
    }
    const bool whole = wordAt(place).load(std::memory_order_relaxed) == checksum;
    moves.resize(whole ? count : 0);
    return whole;
}

} // namespace inarow::ai

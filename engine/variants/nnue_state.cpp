#include "engine/variants/nnue_state.hpp"

namespace inarow::ai {
namespace {

constexpr int coarseness = 8;
constexpr unsigned certain = 1 << 16;

/// The odds of a move beside the best, by how far its policy falls short, in steps of `coarseness`.
constexpr auto odds = [] {
    constexpr double factor = 0.8824969; // exp(-coarseness / policyScale)
    static_assert(Network::policyScale == 8 * coarseness);
    std::array<unsigned, 96> table{};
    double each = certain;
    for (unsigned& entry : table) {
        entry = static_cast<unsigned>(each);
        each *= factor;
    }
    return table;
}();

/// Turns policies into logarithms of chances that add up to about one. It keeps to integers, so
/// that every machine plays the same game.
void normalise(std::span<std::int32_t> policies) {
    const std::int32_t highest = std::ranges::max(policies);
    std::uint64_t total = 0;
    for (const std::int32_t policy : policies)
        total += odds[std::min<std::size_t>((highest - policy) / coarseness, odds.size() - 1)];
    const auto share = static_cast<unsigned>(std::uint64_t{certain} * certain / total);
    const auto steps = std::ranges::lower_bound(odds, share, std::greater()) - odds.begin();
    for (std::int32_t& policy : policies)
        policy -= highest + static_cast<int>(steps) * coarseness;
}

} // namespace

search::Estimate NnueState::estimate() {
    constexpr search::Score most = search::maxEstimate / 2;
    EvaluationCache::Entry entry = cache_->find(hash());
    if (entry.value == EvaluationCache::unknown) {
        const auto [value, uncertainty] = evaluator_.value();
        entry.value = static_cast<std::int16_t>(std::clamp(value, -most, most));
        entry.uncertainty = static_cast<std::uint8_t>(std::clamp(uncertainty / 2, 0, 255));
        cache_->store(entry);
    }
    return {entry.value, 2 * entry.uncertainty};
}

int NnueState::quickWin(search::Budget& budget) {
    EvaluationCache::Entry entry = cache_->find(hash());
    if (entry.quickWin < 0) {
        entry.quickWin = static_cast<std::int8_t>(tactics_.quickWin(budget));
        cache_->store(entry);
    }
    return entry.quickWin;
}

void NnueState::generateMoves(search::ScoredMoves& moves) {
    // A forced reply is quicker to find than to look up.
    const bool cached = tension() != search::Tension::Forced;
    const EvaluationCache::Entry entry = cached ? cache_->find(hash()) : EvaluationCache::Entry{};
    if (cache_->recallMoves(entry, moves))
        return;
    tactics_.addCandidates(moves);
    scoreByPolicy(moves);
    if (cached)
        cache_->keepMoves(entry, moves);
}

void NnueState::scoreByPolicy(search::ScoredMoves& moves) {
    if (moves.size() == 1)
        moves.front().score = 0;
    if (moves.size() <= 1)
        return;
    points_.resize(moves.size());
    policies_.resize(moves.size());
    std::ranges::transform(moves, points_.begin(), &search::ScoredMove::action);
    evaluator_.policy(points_, policies_);
    normalise(policies_);
    for (std::size_t index = 0; index < moves.size(); ++index)
        moves[index].score = policies_[index];
}

} // namespace inarow::ai

#include "engine/variants/learned_game.hpp"

namespace inarow::ai {
namespace {

constexpr int coarseness = 8;
constexpr unsigned certain = 1 << 16;

/// The odds of a move beside the best, by how far its urge falls short, in steps of `coarseness`.
constexpr auto odds = [] {
    constexpr double factor = 0.8824969; // exp(-coarseness / urgeScale)
    static_assert(Network::urgeScale == 8 * coarseness);
    std::array<unsigned, 96> table{};
    double each = certain;
    for (unsigned& entry : table) {
        entry = static_cast<unsigned>(each);
        each *= factor;
    }
    return table;
}();

/// Turns urges into logarithms of chances that add up to about one. It keeps to integers, so that
/// every machine plays the same game.
void normalise(std::span<std::int32_t> urges) {
    const std::int32_t keenest = std::ranges::max(urges);
    std::uint64_t total = 0;
    for (const std::int32_t urge : urges)
        total += odds[std::min<std::size_t>((keenest - urge) / coarseness, odds.size() - 1)];
    const auto share = static_cast<unsigned>(std::uint64_t{certain} * certain / total);
    const auto steps = std::ranges::lower_bound(odds, share, std::greater()) - odds.begin();
    for (std::int32_t& urge : urges)
        urge -= keenest + static_cast<int>(steps) * coarseness;
}

} // namespace

search::Score LearnedGame::evaluate() {
    return std::clamp(appraiser_.value(), -search::maxEstimate / 2, search::maxEstimate / 2);
}

void LearnedGame::addOptions(search::Options& options) {
    tactics_.addCandidates(options);
    if (options.size() == 1)
        options.front().rank = 0;
    if (options.size() <= 1)
        return;
    points_.resize(options.size());
    urges_.resize(options.size());
    std::ranges::transform(options, points_.begin(), &search::Option::action);
    appraiser_.weigh(points_, urges_);
    normalise(urges_);
    for (std::size_t index = 0; index < options.size(); ++index)
        options[index].rank = urges_[index];
}

} // namespace inarow::ai

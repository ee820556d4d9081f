#include "engine/review/effort.hpp"

#include "engine/rules/threats.hpp"

namespace inarow::review {
namespace {

/// Enough for the turning point, however short the game.
constexpr double spareLooks = 110;

/// On the general board, a node is dearer on a wide board and with a long row.
int nodeCost(const GameSpec& spec) {
    if (isGameOfFive(spec) || isConnect6(spec))
        return spec.stonesPerTurn;
    const int k = std::min(spec.k, 16);
    return 1 + std::min(spec.width * spec.height / 1000, 6) + k * k / 50;
}

} // namespace

Effort Effort::deeper() const {
    constexpr int factor = 10;
    Effort more = *this;
    more.nodes *= factor;
    if (more.perMove)
        *more.perMove *= factor;
    return more;
}

EffortShares::EffortShares(const Effort& effort, const GameSpec& spec, int moves)
    : effort_(effort), positionsLeft_(moves + 1),
      total_(positionsLeft_ + (effort.perMove ? 2.0 * moves + 2 : spareLooks + moves / 4.0)),
      size_(effort.perMove
                ? static_cast<double>(effort.perMove->count()) * std::max(moves, 1) / total_
                : static_cast<double>(effort.nodes) / nodeCost(spec)),
      start_(effort.perMove ? effort.clock() : search::Duration{}),
      positions_(std::int64_t{4} << std::min(spec.width * spec.height, 40)) {}

double EffortShares::spent() const {
    const std::int64_t cost = effort_.perMove ? (effort_.clock() - start_).count() : nodes_;
    return static_cast<double>(cost) / std::max(size_, 1.0);
}

double EffortShares::spare() const {
    return total_ - spent() - positionsLeft_;
}

std::int64_t EffortShares::mostNodes() const {
    return std::min(static_cast<std::int64_t>(size_ * std::min(total_, spareLooks)), positions_);
}

search::Budget EffortShares::budgetFor(double looks, double least, double left) const {
    looks = std::max(std::min(looks, left - positionsLeft_ - reserve_), least);
    if (!effort_.perMove)
        return {search::anyTime, static_cast<std::int64_t>(looks * size_), effort_.clock,
                effort_.stop};
    const auto time = static_cast<std::int64_t>(std::min(looks, left) * size_);
    return {search::Duration(time), search::anyNodes, effort_.clock, effort_.stop};
}

} // namespace inarow::review

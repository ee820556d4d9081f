#include "engine/review/summary.hpp"

#include <numeric>

namespace inarow::review {
namespace {

std::optional<int> turningPoint(const Review& review) {
    std::optional<int> point;
    std::array<ExpectedScore, maxPlayers> bestToCome{};
    for (int index = static_cast<int>(review.size()) - 1; index > 0; --index) {
        const Step& step = review[index];
        if (!step.verdict) // A draw agreed in a lost position is no recovery.
            continue;
        for (int seat = 0; seat < maxPlayers; ++seat)
            bestToCome.at(seat) = std::max(bestToCome.at(seat), step.evaluation.chances.at(seat));
        if (!step.blamed())
            continue;
        const Verdict& verdict = *step.verdict;
        const bool lasting =
            bestToCome.at(indexOf(verdict.seat)) < review[index - 1].evaluation.of(verdict.seat);
        if (lasting && (!point || verdict.loss > review[*point].verdict->loss))
            point = index;
    }
    return point;
}

} // namespace

Summary summarise(const Review& review) {
    Summary summary{.turningPoint = turningPoint(review)};
    for (const Step& step : review) {
        if (!step.verdict)
            continue;
        Tally& tally = summary.seats.at(indexOf(step.verdict->seat));
        ++tally.counts.at(static_cast<std::size_t>(step.verdict->grade));
        tally.accuracy =
            tally.accuracy.value_or(0) + std::max(1 - step.verdict->loss / blunderLoss, 0.0);
    }
    for (Tally& tally : summary.seats) {
        if (tally.accuracy)
            *tally.accuracy /= std::accumulate(tally.counts.begin(), tally.counts.end(), 0);
    }
    return summary;
}

} // namespace inarow::review

#include "engine/review/summary.hpp"

#include <numeric>

namespace inarow::review {
namespace {

/// Whether the seat lost, or in a game with no winner, may be thought of as having lost something.
bool isAtFault(const Review& review, Seat seat) {
    return !review.back().evaluation.wonBy(seat);
}

/// The move that lost by force for good; or else the costliest whose player never got those
/// chances back.
std::optional<int> lastingMistake(const Review& review) {
    std::optional<int> point;
    std::array<ExpectedScore, maxPlayers> bestToCome{};
    for (int index = static_cast<int>(review.size()) - 1; index > 0; --index) {
        const Step& step = review[index];
        if (!step.verdict) // A draw agreed in a lost position is no recovery.
            continue;
        for (int seat = 0; seat < maxPlayers; ++seat)
            bestToCome.at(seat) = std::max(bestToCome.at(seat), step.evaluation.chances.at(seat));
        const Verdict& verdict = *step.verdict;
        if (!step.blamed() || !isAtFault(review, verdict.seat))
            continue;
        const ExpectedScore recovered = bestToCome.at(indexOf(verdict.seat));
        if (step.evaluation.lostBy(verdict.seat) && recovered <= hopeless)
            return index;
        const bool lasting = recovered < review[index - 1].evaluation.of(verdict.seat);
        if (lasting && (!point || verdict.loss > review[*point].verdict->loss))
            point = index;
    }
    return point;
}

/// The moves of those who lost the game that gave most away, the costliest first.
std::vector<int> costliestMoves(const Review& review) {
    constexpr std::size_t most = 3;
    std::vector<int> moves;
    for (int index = 1; index < std::ssize(review); ++index) {
        const std::optional<Verdict>& verdict = review[index].verdict;
        if (verdict && verdict->loss > 0 && review.back().evaluation.lostBy(verdict->seat))
            moves.push_back(index);
    }
    std::ranges::stable_sort(moves, std::greater(),
                             [&](int index) { return review[index].verdict->loss; });
    moves.resize(std::min(moves.size(), most));
    return moves;
}

} // namespace

Summary summarise(const Review& review) {
    if (review.empty())
        return {};
    Summary summary{.turningPoint = lastingMistake(review)};
    const auto isSudden = [&](const Step& step) {
        return step.evaluation.of(step.verdict->seat) <= hopeless ||
               step.verdict->grade > Grade::Inaccuracy;
    };
    if (!summary.turningPoint || !isSudden(review[*summary.turningPoint]))
        summary.costliest = costliestMoves(review);
    if (!summary.turningPoint && !summary.costliest.empty()) {
        const auto blamed = std::ranges::find_if(summary.costliest,
                                                 [&](int index) { return review[index].blamed(); });
        summary.turningPoint = blamed != summary.costliest.end() ? *blamed : summary.costliest[0];
    }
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

#pragma once

#include "engine/review/evaluation.hpp"

namespace inarow::review {

/// A move that the seat on move could play, and what would come of it.
struct AnalysisLine {
    /// It starts with the move.
    Line line;
    ExpectedScore chance = 0;
    bool proved = false;
    /// In a proved win or loss, the seat's own turns until the end, this one included; or 0 if
    /// they are not known.
    int turns = 0;

    Move move() const { return line.front(); }
};

struct Analysis {
    /// The best first: a few, or on a small board every move that has been solved as well.
    std::vector<AnalysisLine> choices{};
    int depth = 0;
    std::int64_t nodesPerSecond = 0;
    /// No more will come.
    bool finished = false;
};

/// Reports an ever better analysis, until there is no more to learn or it is asked to stop.
/// The game must not be over.
void analyse(Position position, const std::function<void(const Analysis&)>& report,
             const std::stop_token& stop, const search::Clock& clock = search::steadyTime);

} // namespace inarow::review

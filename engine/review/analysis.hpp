#pragma once

#include "engine/review/evaluation.hpp"

namespace inarow::review {

inline constexpr int mostAnalysisLines = 10;

/// A move that the seat on move could play, and what would come of it.
struct AnalysisLine {
    /// It starts with the move.
    Line line;
    ExpectedScore chance = 0;
    bool proved = false;
    /// In a proved win or loss, the seat's own turns until the end, this one included; or 0 if
    /// they are not known.
    int turns = 0;
    /// For stones placed in a swap opening: Black's chances once the line has placed them all. The
    /// opponent will take the better colour, so the nearer to a half, the better the line.
    std::optional<ExpectedScore> forBlack{};
    /// Whose word the chances are. An added engine's 0 or 1 claims a forced result, with its turns.
    enum class Source : std::uint8_t { Computer, Engine, Nobody } source = Source::Computer;
    /// An added engine's score, on a scale of its own.
    std::optional<int> score{};

    Move move() const { return line.front(); }
    bool claimsResult() const { return source == Source::Engine && (chance == 0 || chance == 1); }
};

struct Analysis {
    /// The best first: as many as were asked for, or on a small board every move that is solved.
    std::vector<AnalysisLine> choices{};
    int depth = 0;
    /// Of all threads, since the position was first analysed.
    std::int64_t nodes = 0;
    std::int64_t nodesPerSecond = 0;
    /// No more will come.
    bool finished = false;
    /// The added engine whose work it is, if any.
    std::string engine{};
};

struct AnalysisOptions {
    int lines = 4;
    int threads = 1;
    search::Duration time = std::chrono::hours(1);
    search::Clock clock = search::steadyTime;
    /// An earlier analysis of the same position, to go on from. Nothing shallower is reported.
    Analysis known{};
};

/// Reports an ever better analysis, until the time is up, there is no more to learn, or it is
/// asked to stop. The game must not be over. What it finds stays in the solver's tables.
void analyse(Position position, ai::Solver& solver, const AnalysisOptions& options,
             const std::function<void(const Analysis&)>& report, const std::stop_token& stop = {});

} // namespace inarow::review

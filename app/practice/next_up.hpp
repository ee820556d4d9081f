#pragma once

#include "app/progress/profile.hpp"
#include "engine/puzzles/lessons.hpp"

#include <optional>
#include <span>

/// What to offer someone next.
namespace inarow {

/// What is left empty may be anything.
struct PuzzleFilter {
    std::optional<GameSpec> spec{};
    std::optional<puzzles::Theme> theme{};

    bool admits(const puzzles::Puzzle& puzzle) const;
};

const puzzles::Puzzle& dailyPuzzleOf(QDate day);

/// The puzzle nearest to the profile's rating among those never tried, or else those failed, or
/// else those solved; and for a newcomer, a short one. The ids passed over come last, in their
/// order. Null if none is admitted.
const puzzles::Puzzle* nextPuzzle(std::span<const puzzles::Puzzle> among, const Profile& profile,
                                  const PuzzleFilter& filter = {},
                                  const QStringList& passedOver = {});

QString idOf(const puzzles::Lesson& lesson);
bool hasDone(const Profile& profile, const puzzles::Lesson& lesson);
int lessonsDone(const Profile& profile);
/// The first of the course that is not done, or null.
const puzzles::Lesson* nextLesson(const Profile& profile);
/// Counted from 1.
int numberOf(const puzzles::Lesson& lesson);

} // namespace inarow

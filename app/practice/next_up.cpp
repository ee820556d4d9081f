#include "app/practice/next_up.hpp"

#include "engine/puzzles/collection.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <tuple>

namespace inarow {

bool PuzzleFilter::admits(const puzzles::Puzzle& puzzle) const {
    return (!spec || puzzle.spec == *spec) && (!theme || puzzle.theme == *theme);
}

const puzzles::Puzzle& dailyPuzzleOf(QDate day) {
    return puzzles::dailyPuzzle(std::chrono::year(day.year()) / day.month() / day.day());
}

const puzzles::Puzzle* nextPuzzle(std::span<const puzzles::Puzzle> among, const Profile& profile,
                                  const PuzzleFilter& filter, const QStringList& passedOver) {
    const puzzles::Puzzle* best = nullptr;
    std::tuple<qsizetype, bool, bool, double, int> bestRank;
    for (const puzzles::Puzzle& puzzle : among) {
        if (!filter.admits(puzzle))
            continue;
        const QString id = QString::fromStdString(puzzle.id);
        const std::tuple rank(
            passedOver.lastIndexOf(id), profile.puzzles.contains(id), profile.puzzles.value(id),
            std::abs(levelRating(puzzle.level).value - profile.puzzleRating.value),
            profile.puzzleRating.provisional() ? std::max(puzzle.turns, 2) : 0);
        if (best == nullptr || rank < bestRank) {
            best = &puzzle;
            bestRank = rank;
        }
    }
    return best;
}

QString idOf(const puzzles::Lesson& lesson) {
    return QString::fromUtf8(lesson.id.data(), std::ssize(lesson.id));
}

bool hasDone(const Profile& profile, const puzzles::Lesson& lesson) {
    return profile.lessons.contains(idOf(lesson));
}

int lessonsDone(const Profile& profile) {
    return static_cast<int>(std::ranges::count_if(
        puzzles::lessons(), [&](const puzzles::Lesson& each) { return hasDone(profile, each); }));
}

const puzzles::Lesson* nextLesson(const Profile& profile) {
    const std::span<const puzzles::Lesson> course = puzzles::lessons();
    const auto found = std::ranges::find_if(
        course, [&](const puzzles::Lesson& each) { return !hasDone(profile, each); });
    return found == course.end() ? nullptr : &*found;
}

int numberOf(const puzzles::Lesson& lesson) {
    return static_cast<int>(&lesson - puzzles::lessons().data()) + 1;
}

} // namespace inarow

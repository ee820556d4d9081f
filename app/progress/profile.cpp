#include "app/progress/profile.hpp"

#include "app/model/settings.hpp"

#include <algorithm>
#include <cmath>

namespace inarow {

Rating levelRating(int level) {
    // Each level's score against the one below, as docs/computer.md has them.
    static constexpr std::array<double, topLevel - 1> scores{0.75, 0.72, 0.70, 0.74,
                                                             0.79, 0.80, 0.99};
    Rating rating{.value = 400, .deviation = 60};
    for (const double score : std::span(scores).first(std::clamp(level, 1, topLevel) - 1))
        rating.value += 400 * std::log10(score / (1 - score));
    return rating;
}

Standing Profile::standing(const GameSpec& spec) const {
    const auto found = std::ranges::find(standings, spec, &Standing::spec);
    return found == standings.end() ? Standing{.spec = spec} : *found;
}

int Profile::suggestedLevel(const GameSpec& spec) const {
    const double own = standing(spec).rating.value;
    const auto gap = [own](int level) { return std::abs(levelRating(level).value - own); };
    int level = 1;
    while (level < topLevel && gap(level + 1) < gap(level))
        ++level;
    return level;
}

int Profile::streak(QDate today) const {
    const auto solvedOn = [this](QDate day) {
        return std::binary_search(dailyPuzzles.begin(), dailyPuzzles.end(), day);
    };
    int days = 0;
    for (QDate day = solvedOn(today) ? today : today.addDays(-1); solvedOn(day);
         day = day.addDays(-1))
        ++days;
    return days;
}

QList<Mistake> Profile::dueMistakes(QDate today) const {
    QList<Mistake> due = mistakes;
    due.removeIf([today](const Mistake& each) {
        return each.repetition.learnt() || !each.repetition.isDue(today);
    });
    std::stable_sort(due.begin(), due.end(), [](const Mistake& a, const Mistake& b) {
        return a.repetition.due < b.repetition.due;
    });
    return due;
}

} // namespace inarow

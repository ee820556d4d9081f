#include "app/progress/progress.hpp"

#include "app/model/phrases.hpp"

#include <algorithm>

namespace inarow {

Progress::Progress(Calendar calendar) : calendar_(std::move(calendar)) {}

void Progress::setCalendar(Calendar calendar) {
    calendar_ = std::move(calendar);
    emit changed();
}

const Profile& Progress::current() const {
    const Profile* const found = family_.find(current_);
    return found != nullptr ? *found : family_.profiles.constFirst();
}

QString Progress::whyNotNamed(const QString& name, const QString& own) const {
    const QString wanted = name.simplified();
    if (wanted.isEmpty())
        return tr("A profile needs a name.");
    if (wanted.size() > Profile::longestName)
        return tr("A name can have up to %n letters.", nullptr, Profile::longestName);
    for (const Profile& other : family_.profiles) {
        const QStringList taken{other.name, Phrases::name(other.name)};
        if (other.name != own && taken.contains(wanted, Qt::CaseInsensitive))
            return tr("There is already a profile called %1.").arg(taken.last());
    }
    if (own.isEmpty() && family_.profiles.size() >= Family::mostProfiles)
        return tr("There can be up to %n profiles.", nullptr, Family::mostProfiles);
    return {};
}

void Progress::addProfile(const QString& name) {
    if (!whyNotNamed(name).isEmpty())
        return;
    current_ = name.simplified();
    make([added = current_](Family& family) {
        family.add(added);
        family.lastUsed = added;
    });
}

void Progress::renameProfile(const QString& name, const QString& newName) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it may be the profile's own.
    const QString before = name;
    const QString after = newName.simplified();
    if (!family_.has(before) || before == after || !whyNotNamed(after, before).isEmpty())
        return;
    make([before, after](Family& family) { family.rename(before, after); });
    emit renamed(before, after);
}

void Progress::removeProfile(const QString& name) {
    make([name](Family& family) { family.remove(name); });
}

void Progress::switchTo(const QString& name) {
    const Profile* const profile = std::as_const(family_).find(name);
    if (profile == nullptr || profile == &current())
        return;
    current_ = profile->name;
    make([chosen = current_](Family& family) { family.lastUsed = chosen; });
}

void Progress::rate(const GameResult& result) {
    make([result, day = today()](Family& family) { family.rate(result, day); });
}

void Progress::notePuzzle(const QString& id, const Rating& difficulty, bool solved) {
    changeProfile({}, [id, difficulty, solved](Profile& profile) {
        if (profile.puzzles.contains(id))
            return;
        profile.puzzles.insert(id, solved);
        profile.puzzleRating = afterResults(
            profile.puzzleRating, std::array{RatedResult{difficulty, solved ? 1.0 : 0.0}});
    });
}

void Progress::notePuzzleHelped(const QString& id) {
    changeProfile({}, [id](Profile& profile) {
        if (!profile.puzzles.contains(id))
            profile.puzzles.insert(id, false);
    });
}

void Progress::noteDailyPuzzle(QDate day) {
    changeProfile({}, [day](Profile& profile) {
        QList<QDate>& days = profile.dailyPuzzles;
        if (!days.contains(day))
            days.insert(std::upper_bound(days.cbegin(), days.cend(), day), day);
    });
}

void Progress::noteLesson(const QString& id) {
    changeProfile({}, [id](Profile& profile) {
        if (!profile.lessons.contains(id))
            profile.lessons.append(id);
    });
}

void Progress::addMistakes(const QList<Mistake>& mistakes, const QString& name) {
    changeProfile(name, [mistakes, day = today()](Profile& profile) {
        QList<Mistake>& kept = profile.mistakes;
        for (Mistake mistake : mistakes) {
            const auto known = std::find_if(kept.begin(), kept.end(), [&](const Mistake& each) {
                return each.samePosition(mistake);
            });
            mistake.repetition = known == kept.end() ? Repetition{.due = day} : known->repetition;
            if (known == kept.end())
                kept.append(mistake);
            else
                *known = mistake;
        }
        // Those that are learnt make room first, and then the oldest.
        while (kept.size() > Profile::mostMistakes) {
            const auto learnt = std::find_if(kept.cbegin(), kept.cend(), [](const Mistake& each) {
                return each.repetition.learnt();
            });
            kept.erase(learnt == kept.cend() ? kept.cbegin() : learnt);
        }
    });
}

void Progress::dropMistakes(const QList<Mistake>& mistakes, const QString& name) {
    changeProfile(name, [mistakes](Profile& profile) {
        for (const Mistake& mistake : mistakes)
            profile.mistakes.removeIf(
                [&mistake](const Mistake& each) { return each.samePosition(mistake); });
    });
}

void Progress::noteMistakeTried(const Mistake& mistake, bool solved) {
    changeProfile({}, [mistake, solved, day = today()](Profile& profile) {
        for (Mistake& each : profile.mistakes) {
            if (each.samePosition(mistake))
                each.repetition = each.repetition.after(solved, day);
        }
    });
}

void Progress::setFamily(Family family) {
    const bool same = family == family_;
    if (!same)
        family_ = std::move(family);
    if (current_.isEmpty())
        current_ = family_.lastUsed;
    current_ = current().name;
    if (!same)
        emit changed();
}

void Progress::make(const Change& change) {
    change(family_);
    if (!current_.isEmpty())
        current_ = current().name;
    keep(change);
    emit changed();
}

void Progress::changeProfile(const QString& name, std::function<void(Profile&)> change) {
    make([whose = name.isEmpty() ? current().name : name,
          change = std::move(change)](Family& family) {
        if (Profile* const profile = family.find(whose))
            change(*profile);
    });
}

} // namespace inarow

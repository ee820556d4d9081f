#include "app/progress/family.hpp"

#include "app/model/phrases.hpp"
#include "app/model/settings.hpp"

#include <algorithm>

namespace inarow {
namespace {

/// A rating grows less sure with each of these that passes without a game.
constexpr double daysInARatingPeriod = 7;

bool sameName(const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

void forgetFormerName(QList<Profile>& profiles, const QString& name) {
    for (Profile& profile : profiles)
        profile.formerNames.removeIf([&name](const QString& each) { return sameName(each, name); });
}

Rating ratingOn(QDate today, const Standing& standing) {
    return afterRest(standing.rating,
                     static_cast<double>(standing.lastPlayed.daysTo(today)) / daysInARatingPeriod);
}

void addTo(Score& score, const GameResult& result, Seat seat) {
    if (!result.winner)
        ++score.draws;
    else
        ++(result.winner == seat ? score.wins : score.losses);
}

/// The standing once the seat's result against an opponent of this rating is in it.
Standing standingAfter(Standing standing, const GameResult& result, Seat seat,
                       const Rating& opponent, QDate today) {
    const double points = result.winner ? static_cast<double>(result.winner == seat) : 0.5;
    standing.rating =
        afterResults(ratingOn(today, standing), std::array{RatedResult{opponent, points}});
    standing.lastPlayed = today;
    addTo(standing.score, result, seat);
    const int level = result.players.at(1 - indexOf(seat)).level;
    if (result.winner == seat && level > 0 && !standing.beaten.contains(level)) {
        standing.beaten.append(level);
        std::sort(standing.beaten.begin(), standing.beaten.end());
    }
    return standing;
}

} // namespace

const Profile* Family::find(const QString& name) const {
    const Profile* former = nullptr;
    for (const Profile& profile : profiles) {
        if (sameName(profile.name, name))
            return &profile;
        if (profile.formerNames.contains(name, Qt::CaseInsensitive))
            former = &profile;
    }
    return former;
}

Profile* Family::find(const QString& name) {
    profiles.detach();
    return const_cast<Profile*>(std::as_const(*this).find(name));
}

const Profile* Family::profileOf(const Participant& participant) const {
    return participant.level == 0 ? find(QString::fromStdString(participant.name)) : nullptr;
}

const Profile* Family::profileOf(const Record& record, Seat seat) const {
    const Participant& seated = record.participants.at(indexOf(seat));
    const QString name = Phrases::storedName(record, seat);
    return seated.level == 0 && (!seated.name.empty() || has(name)) ? find(name) : nullptr;
}

bool Family::has(const QString& name) const {
    const Profile* const found = find(name);
    return found != nullptr && sameName(found->name, name);
}

QStringList Family::chosenNames() const {
    QStringList names;
    for (const Profile& profile : profiles)
        names.append(profile.name);
    return names == QStringList(firstName) ? QStringList() : names;
}

void Family::add(const QString& name) {
    if (has(name))
        return;
    forgetFormerName(profiles, name);
    profiles.append({.name = name});
}

void Family::rename(const QString& name, const QString& newName) {
    Profile* const profile = find(name);
    if (profile == nullptr || (has(newName) && find(newName) != profile))
        return;
    const QString before = std::exchange(profile->name, newName);
    profile->formerNames.append(before);
    forgetFormerName(profiles, newName);
    for (Profile& other : profiles) {
        if (other.scores.contains(before))
            other.scores.insert(newName, other.scores.take(before));
    }
}

void Family::remove(const QString& name) {
    if (!has(name) || profiles.size() == 1)
        return;
    const QString gone = find(name)->name;
    profiles.removeIf([&gone](const Profile& each) { return each.name == gone; });
    for (Profile& other : profiles)
        other.scores.remove(gone);
}

bool Family::rates(const std::array<Participant, 2>& players) const {
    const auto known = [this](const Participant& each) {
        return (each.level > 0 && each.level <= topLevel) || profileOf(each) != nullptr;
    };
    return std::ranges::all_of(players, known) && profileOf(players[0]) != profileOf(players[1]);
}

void Family::rate(const GameResult& result, QDate today) {
    if (!rates(result.players) || ratedGames.contains(result.id))
        return;
    ratedGames = ratedGames.last(std::min<qsizetype>(ratedGames.size(), mostRatedGames - 1));
    ratedGames.append(result.id);
    const Family before = *this;
    for (const Seat seat : {Seat::First, Seat::Second}) {
        const Profile* const own = before.profileOf(result.players.at(indexOf(seat)));
        if (own == nullptr)
            continue;
        Profile& profile = *find(own->name);
        const Participant& other = result.players.at(1 - indexOf(seat));
        Rating opponent = levelRating(other.level);
        if (const Profile* const member = before.profileOf(other)) {
            opponent = ratingOn(today, member->standing(result.spec));
            addTo(profile.scores[member->name], result, seat);
        }
        profile.standings.removeIf([&](const Standing& each) { return each.spec == result.spec; });
        profile.standings.prepend(
            standingAfter(own->standing(result.spec), result, seat, opponent, today));
    }
}

} // namespace inarow

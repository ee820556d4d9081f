#pragma once

#include "app/progress/glicko.hpp"
#include "app/progress/mistake.hpp"

#include <QList>
#include <QMap>
#include <QStringList>

namespace inarow {

struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    int games() const { return wins + draws + losses; }

    friend bool operator==(const Score&, const Score&) = default;
};

/// How someone stands in one game, such as Renju on 15×15.
struct Standing {
    GameSpec spec{};
    Rating rating{};
    Score score{};
    /// The computer's levels that were beaten in a rated game, lowest first.
    QList<int> beaten{};
    QDate lastPlayed{};

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// All that one member of the family has done.
struct Profile {
    static constexpr int longestName = 40;
    static constexpr int mostMistakes = 200;

    /// As a game stores it. Phrases::name() gives it as it is shown.
    QString name{};
    /// Games that were begun under these still count.
    QStringList formerNames{};
    /// The game last played comes first.
    QList<Standing> standings{};
    /// Against the other profiles, by name.
    QMap<QString, Score> scores{};

    Rating puzzleRating{};
    /// For each puzzle tried, by id: whether it was solved at the first try.
    QMap<QString, bool> puzzles{};
    /// The days on which the daily puzzle was solved, earliest first.
    QList<QDate> dailyPuzzles{};
    /// The ids of the lessons done.
    QStringList lessons{};
    /// Oldest first.
    QList<Mistake> mistakes{};

    /// A newcomer's, for a game not yet played.
    Standing standing(const GameSpec& spec) const;
    /// The computer's level that gives the most even game.
    int suggestedLevel(const GameSpec& spec) const;
    /// The days in a row with the daily puzzle solved, up to today or yesterday.
    int streak(QDate today) const;
    /// The longest overdue comes first.
    QList<Mistake> dueMistakes(QDate today) const;

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// The rating of one of the computer's levels, and so of a puzzle that is graded by that level.
Rating levelRating(int level);

} // namespace inarow

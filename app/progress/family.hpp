#pragma once

#include "app/progress/profile.hpp"

#include <inarow/record.hpp>

namespace inarow {

/// How a game between two ended.
struct GameResult {
    /// As Record::id.
    QString id{};
    GameSpec spec{};
    /// By seat. A person has the name that Phrases::storedName() gives.
    std::array<Participant, 2> players{};
    /// Nobody, in a draw.
    std::optional<Seat> winner{};
};

/// Every profile. There is always one, and no two have the same name.
struct Family {
    static constexpr int mostProfiles = 20;
    static constexpr int mostRatedGames = 1000;
    /// That of the profile which there is before anyone has made one.
    static constexpr const char* firstName = "Player 1";

    QList<Profile> profiles{Profile{.name = firstName}};
    /// Whose profile a new window starts with.
    QString lastUsed{};
    /// The ids of the latest games that were rated.
    QStringList ratedGames{};

    /// By its name or else a former one, in either case. Null if there is none.
    const Profile* find(const QString& name) const;
    Profile* find(const QString& name);
    const Profile* profileOf(const Participant& participant) const;
    /// A seat with no name is the first profile's only until that is given a name.
    const Profile* profileOf(const Record& record, Seat seat) const;
    /// Whether a profile has this name now.
    bool has(const QString& name) const;

    /// Every profile's name, or none while there is only the first profile, as it came.
    QStringList chosenNames() const;

    /// These do nothing where the name is taken, or the profile is gone or is the last.
    void add(const QString& name);
    void rename(const QString& name, const QString& newName);
    void remove(const QString& name);

    /// Whether these are a profile and either another or the computer.
    bool rates(const std::array<Participant, 2>& players) const;
    /// Enters a game between such players in the ratings, the ladder and the scores, once.
    void rate(const GameResult& result, QDate today);

    friend bool operator==(const Family&, const Family&) = default;
};

} // namespace inarow

#pragma once

#include "app/database/canonical_position.hpp"

#include <inarow/record.hpp>

#include <QStringList>

namespace inarow::database {

/// What a game was played by.
struct Rules {
    GameSpec spec{};
    /// RenjuNet's name for them, which may be that of an opening that cannot be played here.
    QString stated{};

    /// Such as "renju".
    QString ruleSet() const;
    /// Such as "swap2", "Sakata" or "free". It does not matter whether a game's steps are known.
    QString opening() const;
    /// Whether a name is that of their rule set, their opening, or both, however it is spelt.
    bool goBy(const QString& name) const;

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct GameResult {
    bool over = false;
    Colour winner = Colour::None;
};

/// A date as the number YYYYMMDD, with zeros for the parts that are not known.
using Day = std::uint32_t;

constexpr int yearOf(Day day) {
    return static_cast<int>(day / 10'000);
}

/// "2019-04-01", "2019-04", "2019" or nothing.
QString dayName(Day day);

/// What a list shows of a game.
struct Heading {
    Rules rules{};
    /// By their final colours. A name that is not known is empty.
    QStringList players{};
    QString event{};
    Day day = 0;
    int moves = 0;
    GameResult result{};
};

/// A position that a game reached, and how it went on.
struct Posting {
    Key key = 0;
    MoveCode move = noMove;
    /// How far down the main line it is, in nodes.
    int place = 0;
};

/// All that is searched of a game.
struct Entry {
    Heading heading{};
    /// Equal for two copies of a game, whatever their comments and variations.
    std::uint64_t fingerprint = 0;
    /// Each position of the main line, once.
    std::vector<Posting> postings{};
    Ending ending = Ending::None;
};

/// The record must be one that Game accepts.
Entry entryOf(const Record& record);

/// The value of a property of the game's root, or nothing.
QString rootProperty(const Record& record, std::string_view name);

} // namespace inarow::database

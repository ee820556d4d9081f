#pragma once

#include "app/database/entry.hpp"

#include <QHash>

namespace inarow::database {

/// Numbers each name once, in the order that they come.
class Names {
public:
    /// Adds the name if it is new.
    std::uint32_t numberOf(const QString& name);
    const QStringList& all() const { return all_; }
    /// By number, as folded() gives them.
    const QStringList& allFolded() const { return folded_; }

private:
    QStringList all_;
    QStringList folded_;
    QHash<QString, std::uint32_t> numbers_;
};

/// A game's Heading, with numbers for its words.
struct Facts {
    std::uint64_t fingerprint = 0;
    std::uint32_t rules = 0;
    std::uint32_t event = 0;
    /// Where its players start in Catalogue::lineups.
    std::uint32_t lineup = 0;
    Day day = 0;
    std::uint32_t moves = 0;
    GameResult result{};
};

/// A game of a Catalogue that reached a position, and how it went on.
struct Hit {
    std::uint32_t game = 0;
    MoveCode move = noMove;
};

/// The headings of many games, in 40 bytes each, so that a filter needs no disk. It only grows.
struct Catalogue {
    /// Tells the database that it was read from apart from a later one in the same place.
    qint64 origin = 0;
    Names players{};
    Names events{};
    std::vector<Rules> rules{};
    std::vector<Facts> games{};
    std::vector<std::uint32_t> lineups{};

    /// Returns the game's number.
    std::uint32_t add(const Entry& entry);
    /// By colour.
    std::span<const std::uint32_t> playersOf(const Facts& game) const {
        return std::span(lineups).subspan(game.lineup, rules[game.rules].spec.players);
    }
    Heading headingOf(std::uint32_t number) const;
};

} // namespace inarow::database

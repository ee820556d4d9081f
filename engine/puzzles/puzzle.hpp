#pragma once

#include <inarow/position.hpp>

#include <span>

namespace inarow::puzzles {

using Line = std::vector<Move>;

/// What the player on move is asked to do.
enum class Kind : std::uint8_t {
    Win,    ///< Play a forced win out to the end.
    Defend, ///< Play one turn that does not lose.
    Foul,   ///< A win for White under Renju, by a four whose block is a foul.
};

/// The tactic that wins; or in a defence, the one that punishes the most stubborn wrong move.
enum class Theme : std::uint8_t {
    Row,
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Vcf,
    Vct,
    QuietMove,
    Fork,
    StackedThreats,
    ForcingMoves,
    Zugzwang,
    TripleThreat,
    Vcdt,
    DoubleThreeFoul,
    DoubleFourFoul,
    OverlineFoul,
};

/// As files and the command line spell them, such as "win" and "four-three". Each list is in the
/// order of its enumeration.
std::span<const std::string_view> kindNames();
std::span<const std::string_view> themeNames();
std::string_view kindName(Kind kind);
std::string_view themeName(Theme theme);
std::optional<Kind> kindNamed(std::string_view name);
std::optional<Theme> themeNamed(std::string_view name);

/// For a person, such as "run of fours".
Message describe(Theme theme);

/// A position of a game for two, and a task for the player on move. A Judge needs only the first
/// four members, so any position can be made a puzzle.
struct Puzzle {
    GameSpec spec{};
    /// The collection's puzzles have none.
    Setup setup{};
    Line moves{};
    Kind kind = Kind::Win;

    /// The shortest win against the longest defence, in the winner's turns. In a defence, every
    /// other move loses within so many.
    int turns = 0;
    /// Every move that wins in that many turns, or the only defence; or none if they are not known.
    /// Other moves may win more slowly.
    /// Where a turn has two stones, every stone of every such turn, since either may go first.
    Line answers{};
    /// A win played out against the longest defence, or the turn that defends.
    Line line{};
    Theme theme = Theme::Row;
    /// The lowest level of the computer that solves it.
    int level = 0;
    /// Made from the stones alone, so it outlives any change to the collection.
    std::string id{};

    /// Throws std::invalid_argument if a move cannot be played.
    Position position() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Such as "h8 i9". The reader throws std::invalid_argument at a word that is no move.
std::string lineName(const Line& line);
Line parseLine(std::string_view text);

} // namespace inarow::puzzles

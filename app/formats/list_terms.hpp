#pragma once

#include <cstdint>
#include <string_view>

namespace inarow::formats {

/// What a word means in a list of moves.
enum class Term : std::uint8_t {
    None,
    Filler, ///< Such as "move" or "then".
    Pass,
    AddTwo,
    Swap,
    Step, ///< "keep", "declare:2" or "offer:g9".
    Black,
    White,
    Cross, ///< X or red, and O or yellow. Either may move first.
    Nought,
    Wins,
    Loses,
    Time, ///< As in "wins on time".
    Draw,
    Resign,
    Timeout,
    Forfeit,
};

constexpr bool isColour(Term term) {
    return term >= Term::Black && term <= Term::Nought;
}

constexpr bool isEnding(Term term) {
    return term >= Term::Wins;
}

/// The word is UTF-8, in either case.
Term termOf(std::string_view word);
/// The longest term at the front of text in a script that has no spaces, or nothing.
std::string_view leadingTerm(std::string_view text);

} // namespace inarow::formats

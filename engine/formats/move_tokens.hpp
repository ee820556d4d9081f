#pragma once

#include <inarow/move.hpp>

namespace inarow::formats {

struct MoveToken {
    enum class Kind : std::uint8_t {
        Move,   ///< A point, or one of the words of parseMove().
        Number, ///< Digits alone, such as a move number.
        Score,  ///< "1-0", "0-1" or "1/2-1/2".
        Dashes, ///< "--", which stands where a player made no move.
        Word,   ///< Anything else that is not punctuation.
    };

    Kind kind = Kind::Word;
    std::string_view text{};
    Move move{};
};

/// Splits a list of moves as people write it: in either case, with any punctuation between the
/// moves or with none. What stands in {braces} is a comment.
class MoveTokens {
public:
    /// The text is UTF-8, and must outlive the tokens.
    explicit MoveTokens(std::string_view text) : rest_(text) {}

    std::optional<MoveToken> next();

private:
    std::optional<MoveToken> takeFixedWord();
    MoveToken takePoint();

    std::string_view rest_;
    /// What is left of a run such as "h8i9g7".
    std::string_view points_;
};

} // namespace inarow::formats

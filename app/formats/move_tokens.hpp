#pragma once

#include "app/formats/list_terms.hpp"

#include <inarow/move.hpp>

#include <QByteArray>

#include <optional>

namespace inarow::formats {

struct MoveToken {
    enum class Kind : std::uint8_t {
        Point,   ///< "h8" or "H,8".
        Pair,    ///< "7,7". The cell's row counts from the top.
        Column,  ///< Under gravity, a letter or a number.
        Typo,    ///< It looks like a move and is none.
        Number,  ///< Perhaps that of a move.
        Score,   ///< Such as "1-0", "1/2-1/2" or "B+R".
        Dashes,  ///< "--", which stands where a player made no move.
        Term,    ///< A word with a meaning.
        Word,    ///< Any other.
        Comment, ///< What stands in {braces}, or after # or //.
        Aside,   ///< What stands in brackets after a move: a variation or a comment.
        Tag,     ///< Such as [Black "Ann"], or the header of a contest's record.
        Link,    ///< The moves in it, if any, follow as tokens.
        Diagram,
        LineEnd,
    };

    Kind kind = Kind::Word;
    std::string_view text{};
    Cell cell{};
    Term term = Term::None;
    int number = 0;
    /// After a number: 1 for "1." or "1)", and more for "1...", which resumes a turn.
    int dots = 0;

    bool isStone() const { return kind <= Kind::Column; }
    bool isMove() const { return kind <= Kind::Typo || term == Term::Pass; }
    /// The step of a tournament opening that it names, if it does.
    std::optional<Move> step() const {
        if (term == Term::Swap)
            return Move::swap();
        return term == Term::Step ? parseMove(text) : std::nullopt;
    }
};

/// Splits a list of moves as people write it: in either case, with any punctuation between the
/// moves or with none. Copy it to look ahead.
class MoveTokens {
public:
    /// The text is UTF-8, and must outlive the tokens. Under gravity, give the board's width.
    explicit MoveTokens(std::string_view text, int columns = 0) : rest_(text), columns_(columns) {}

    std::optional<MoveToken> next();
    /// Where the next token's search starts.
    const char* place() const { return rest_.data(); }

private:
    std::optional<MoveToken> take();
    std::optional<MoveToken> takeWholeLines();
    std::optional<MoveToken> takeMarked();
    std::optional<MoveToken> takeBracket(std::size_t opener);
    std::optional<MoveToken> takeFixedWord();
    std::optional<MoveToken> takeLink();
    MoveToken takeNumber();
    MoveToken takeWord();
    std::optional<MoveToken> takeWordWithMark(std::string_view word);
    MoveToken takeSpacelessWord();
    MoveToken takeFromRun();
    MoveToken cut(MoveToken::Kind kind, std::size_t length);

    std::string_view rest_;
    int columns_;
    /// What is left of a run such as "h8i9g7" or "4455".
    std::string_view run_;
    /// While the moves of a link are read, the text after it.
    std::optional<std::string_view> afterLink_;
    bool atLineStart_ = true;
    bool afterSpace_ = true;
    /// Brackets round the moves themselves are only punctuation. These three tell them from asides.
    int depth_ = 0;
    bool hadBareMove_ = false;
    bool afterLabel_ = false;
    bool bracesClose_ = true;
};

/// "Ｈ８", as East Asian keyboards type it, becomes "H8".
QByteArray withNarrowLetters(QByteArray text);
/// Whether a word that is no move, such as "iO" or "10j", may have been meant as one.
bool couldBeASlip(std::string_view word);
/// How many moves the text is, or 0 if it holds a word too.
int countBareMoves(std::string_view text);

} // namespace inarow::formats

#pragma once

#include "app/formats/draft.hpp"
#include "app/formats/move_tokens.hpp"

namespace inarow::formats {

/// A line of a list. A comment, a bracket or a diagram that runs on belongs to its first line.
struct ListLine {
    enum class Role : std::uint8_t { Prose, Moves, Result, Tags, Diagram };

    /// At the line's start.
    MoveTokens tokens;
    std::string_view text{};
    Role role = Role::Prose;
    qint64 moves = 0;
    qint64 words = 0;
    bool startsWithMove = false;
    /// With a step of an opening, so that it goes on from the line before.
    bool startsWithStep = false;
    bool startsAtOne = false;
    bool numbersBetweenMoves = false;
    bool hasResult = false;
    bool hasLink = false;

    /// Calls back with each token, and with the tokens after it.
    template <typename Visit>
    void forEachToken(Visit visit) const {
        MoveTokens rest = tokens;
        for (auto token = rest.next(); token && token->kind != MoveToken::Kind::LineEnd;
             token = rest.next())
            visit(*token, rest);
    }
};

/// Tells the lines that hold a game from the titles and notes round them.
class ListLines {
public:
    ListLines(std::string_view text, int columns, Progress& pace, bool hasProse = true)
        : text_(text), tokens_(text, columns), pace_(pace), hasProse_(hasProse) {}

    std::optional<ListLine> next();

private:
    std::string_view text_;
    MoveTokens tokens_;
    Progress& pace_;
    bool hasProse_;
    bool afterMoves_ = false;
    bool afterDiagram_ = false;
};

} // namespace inarow::formats

#pragma once

#include "draft.hpp"
#include "move_tokens.hpp"

/// Lists of moves: one game a line, one game over many lines, or PlayOK's games with their tags.
namespace inarow::formats {

void indexMoveLists(Contents& contents, Pace pace);
Draft readMoveList(std::string_view game, const Contents& contents, const PartialSpec& stated,
                   Pace pace);

/// A line such as [Black "Ann"].
struct Tag {
    std::string_view name;
    std::string_view value;
};

std::optional<Tag> tagIn(std::string_view line);
bool isRemark(std::string_view line);

/// The next token. What looks like a point but lies beyond any board, as "Top10" does, is a word,
/// and words that only label a move are passed over.
std::optional<MoveToken> nextInFile(MoveTokens& tokens);

} // namespace inarow::formats

#pragma once

#include "app/formats/draft.hpp"

/// Lists of moves, as people save, type and paste them. MoveTokens splits the text, ListLines tells
/// moves from prose, the index finds the games, a ListSurvey settles one game's board and notation,
/// and the reader drafts it.
namespace inarow::formats {

void indexMoveLists(FileIndex& contents, Progress pace);
Draft readMoveList(std::string_view game, const FileIndex& contents, const PartialSpec& stated,
                   Progress pace);
/// Reads the whole text as one game, where words that a file would be warned of are mistakes.
Draft readTypedList(const QString& text, const PartialSpec& stated, Progress pace);

/// Fills in what a list leaves to the position: the row that a stone falls to, and who leaves.
/// Gives the move, or why there is none.
std::variant<Move, QString> completed(Move move, Colour colour, const Position& position);

} // namespace inarow::formats

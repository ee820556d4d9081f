#pragma once

#include "app/formats/draft.hpp"

/// Piskvork's .psq: a header line, a line for each move, and a trailer.
namespace inarow::formats {

bool isPsq(std::string_view text);
void indexPsq(FileIndex& contents, Progress pace);
/// Where the trailer names no league, the path may.
Draft readPsq(std::string_view game, const QString& path, Progress pace);
std::string writePsq(const Record& record);

/// The league that a trailer gives for the game's rules, if there is one.
std::optional<std::string_view> psqLeague(const GameSpec& spec);

} // namespace inarow::formats

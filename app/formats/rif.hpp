#pragma once

#include "app/formats/draft.hpp"

/// RenjuNet's .rif: an XML database of games, which name their players and events by number.
namespace inarow::formats {

bool isXml(std::string_view text);
/// Rewrites the games as SGF, which is what reads them.
void indexRif(FileIndex& contents, Progress pace);

} // namespace inarow::formats

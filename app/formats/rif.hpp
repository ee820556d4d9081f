#pragma once

#include "app/formats/draft.hpp"

/// RenjuNet's .rif: an XML database of games, which name their players and events by number.
namespace inarow::formats {

/// The properties of a game's root that keep RenjuNet's id for it, and the name of its rule.
inline constexpr std::string_view rifIdProperty = "RIFID";
inline constexpr std::string_view rifRuleProperty = "RULE";

bool isXml(std::string_view text);
/// Rewrites each game as SGF. A game whose XML is damaged keeps its place, and fails when read.
void indexRif(FileIndex& contents, Progress pace);
Draft readRif(std::string_view game, const PartialSpec& stated, Progress pace);

} // namespace inarow::formats

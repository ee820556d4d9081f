#pragma once

#include "app/formats/draft.hpp"

/// The steps of a tournament opening, which RenjuNet keeps apart from a game's moves.
namespace inarow::formats {

/// Our name for the opening of a rule, or nothing. Its name counts first, and then its id.
std::string_view openingOfRifRule(int id, std::string_view name);

/// Puts the steps that the properties SWAP and ALT tell of among the stones of a draft with one
/// line. If they do not fit its opening, the game is left with none, so that no stone is lost.
void addRifSteps(Draft& draft);

} // namespace inarow::formats

#pragma once

#include "app/formats/draft.hpp"

/// RenLib's .lib: a binary tree of moves on a 15×15 board.
namespace inarow::formats {

bool isRenLib(std::string_view bytes);
void indexRenLib(Contents& contents, Pace pace);
Draft readRenLib(std::string_view records, Pace pace);

} // namespace inarow::formats

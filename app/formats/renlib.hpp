#pragma once

#include "app/formats/draft.hpp"

/// RenLib's .lib: a binary tree of moves on a 15×15 board.
namespace inarow::formats {

bool isRenLib(std::string_view bytes);
void indexRenLib(FileIndex& contents, Progress pace);
Draft readRenLib(std::string_view records, Progress pace);
/// Text is written as UTF-8.
std::string writeRenLib(const Record& record);

} // namespace inarow::formats

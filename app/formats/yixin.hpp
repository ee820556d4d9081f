#pragma once

#include "app/formats/draft.hpp"

/// Yixin-Board's two files of one line of play: .sav, which is text, and RenLib's binary .pos.
namespace inarow::formats {

bool isSav(std::string_view text);
Draft readSav(std::string_view text, Progress pace);

/// The format has no signature, so a file's name settles a case that its bytes leave open.
bool isPos(std::string_view bytes, bool named);
Draft readPos(std::string_view bytes);

} // namespace inarow::formats

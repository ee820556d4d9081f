#pragma once

#include <QString>

#include <string_view>

namespace inarow {

/// Someone's UTF-8 text, cut to so many characters and cleared of control characters, to be quoted
/// in a message.
QString excerpt(std::string_view text, std::size_t longest = 40);

} // namespace inarow

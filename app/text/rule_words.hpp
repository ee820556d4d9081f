#pragma once

#include <array>
#include <string_view>

namespace inarow {

// How game files, the settings and the online protocol spell the rules. These are promises, and are
// never translated. Each list is in the order of its enumeration.
inline constexpr auto winWords =
    std::to_array<std::string_view>({"at-least", "exactly", "caro", "caro-overline", "misere"});
inline constexpr auto restrictionWords =
    std::to_array<std::string_view>({"none", "renju", "gravity"});
inline constexpr auto clockWords = std::to_array<std::string_view>({"none", "per-move", "total"});

} // namespace inarow

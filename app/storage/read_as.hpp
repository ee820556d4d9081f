#pragma once

#include "app/storage/game_library.hpp"

#include <inarow/game_spec.hpp>

namespace inarow {

/// The rules that the person last chose for a file that names none. Both wait for the disk.
std::optional<GameSpec> recallReadAs(const GameLibrary& library, const QString& path);
[[nodiscard]] DiskError rememberReadAs(const GameLibrary& library, const QString& path,
                                       const GameSpec& rules);

} // namespace inarow

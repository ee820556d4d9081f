#pragma once

#include "app/storage/library.hpp"

#include <inarow/game_spec.hpp>

namespace inarow {

/// The rules that the person last chose for a file that names none. Both wait for the disk.
std::optional<GameSpec> recallReadAs(const Library& library, const QString& path);
[[nodiscard]] Fault rememberReadAs(const Library& library, const QString& path,
                                   const GameSpec& rules);

} // namespace inarow

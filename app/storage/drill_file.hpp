#pragma once

#include "app/platform/disk.hpp"

#include <cstdint>
#include <map>

/// How many times running each line of a drill was recalled, by its key. One file serves every
/// tree. These wait for the disk, and may be called from any thread.
namespace inarow {

std::map<std::uint64_t, int> readDrillFile(const QString& path);
/// Keeps the other lines. A damaged file is set aside, and one from a newer version left alone.
[[nodiscard]] DiskError updateDrillFile(const QString& path,
                                        const std::map<std::uint64_t, int>& streaks);

} // namespace inarow

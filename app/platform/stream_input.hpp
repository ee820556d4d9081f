#pragma once

#include "app/formats/reading.hpp"

namespace inarow {

/// Reads a pipe or a terminal to its end, or standard input if the path is empty. Unlike a plain
/// read it heeds the stop token while nothing comes, so a silent pipe cannot keep the program
/// alive.
formats::Result<formats::GameFile> readStream(const QString& path,
                                              const formats::ReadOptions& options);

} // namespace inarow

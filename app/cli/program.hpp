#pragma once

#include "app/cli/command.hpp"

namespace inarow::cli {

/// Runs inarow-cli on the arguments that follow the program's name.
Status run(const QStringList& arguments, Console& console);

} // namespace inarow::cli

#pragma once

#include "app/cli/command.hpp"
#include "engine/ai/computer.hpp"

/// What the commands that search have in common.
namespace inarow::cli {

void addSeedOption(QCommandLineParser& parser);
/// The seed that was given, or a fresh one. Throws Failure.
std::uint64_t readSeed(const QCommandLineParser& parser);

} // namespace inarow::cli

#pragma once

#include "app/cli/command.hpp"
#include "engine/ai/computer.hpp"

/// What the commands that search have in common.
namespace inarow::cli {

void addSeedOption(QCommandLineParser& parser);
/// The seed that was given, or a fresh one. Throws Failure.
std::uint64_t readSeed(const QCommandLineParser& parser);

/// The default is named in words.
void addThreadsOption(QCommandLineParser& parser, const QString& byDefault);
/// Never more than there are cores.
int readThreads(const QCommandLineParser& parser, int byDefault);

} // namespace inarow::cli

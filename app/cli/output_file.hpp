#pragma once

#include "app/cli/game_argument.hpp"

/// How a command writes a file, and what it asks before it replaces one.
namespace inarow::cli {

/// By the path's extension. Throws Failure.
formats::Format formatToWrite(const QString& path);
/// Warns of what the format cannot hold. Throws Failure.
void writeGame(const QString& path, const Record& record, formats::Format format, Console& console);

void addForceOption(QCommandLineParser& parser);

/// Whether the game was read from this file, by name or through standard input.
bool isSourceOf(const GameArgument& game, const QString& path);

/// Throws Failure with the reason, unless --force is given.
void refuseUnlessForced(const QCommandLineParser& parser, const QString& path, const QString& why);
/// The same, if the file holds other games than the one that would be left of it.
void protectCollection(const QCommandLineParser& parser, const QString& path);

} // namespace inarow::cli

#pragma once

#include "app/cli/game_argument.hpp"

/// What a command asks before it replaces a file.
namespace inarow::cli {

void addForceOption(QCommandLineParser& parser);

/// Whether the game was read from this file, by name or through standard input.
bool isSourceOf(const GameArgument& game, const QString& path);

/// Throws Failure with the reason, unless --force is given.
void refuseUnlessForced(const QCommandLineParser& parser, const QString& path, const QString& why);
/// The same, if the file holds other games than the one that would be left of it.
void protectCollection(const QCommandLineParser& parser, const QString& path);

} // namespace inarow::cli

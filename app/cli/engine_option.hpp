#pragma once

#include "app/cli/command.hpp"
#include "app/model/settings.hpp"

/// What the commands that run a Gomocup engine have in common.
namespace inarow::cli {

/// The whole path of a program, given as a file or by a name on the PATH. Empty if there is none.
QString programNamed(const QString& name);

/// --engine and --memory. The command has --threads too.
void addEngineOptions(QCommandLineParser& parser);
/// The engine that is to analyse this game, if one is named. Throws Failure.
std::optional<EngineEntry> readEngine(const QCommandLineParser& parser, const GameSpec& spec);

} // namespace inarow::cli

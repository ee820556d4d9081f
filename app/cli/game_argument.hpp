#pragma once

#include "app/cli/command.hpp"
#include "app/formats/reading.hpp"

#include <inarow/game.hpp>

namespace inarow::cli {

/// The GAME of a command line: a file, standard input, --moves, or else the empty board.
struct GameArgument {
    /// Its head is the end of the main line.
    Game game;
    /// The moves of the file that were left out as impossible.
    int skipped = 0;
    /// Whether there was a warning.
    bool doubtful = false;
    /// Whether nothing named the rules of five in a row.
    bool rulesGuessed = false;
    /// Where it came from, unless that was --moves.
    std::optional<formats::GameFile> file{};
    QString path{};
};

/// Adds --moves, --game and the game options.
void addGameArgument(QCommandLineParser& parser);

/// Warnings go to the console. Throws Failure.
GameArgument readGameArgument(const QCommandLineParser& parser, Console& console);
/// The same, for a command with other arguments beside GAME: the paths are those that name it.
GameArgument readGameArgument(const QCommandLineParser& parser, const QStringList& paths,
                              Console& console);

/// The valid game that the game options describe on their own. Throws Failure.
GameSpec readSpec(const QCommandLineParser& parser);

} // namespace inarow::cli

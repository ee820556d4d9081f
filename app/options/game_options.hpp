#pragma once

#include "app/formats/partial_spec.hpp"

#include <QString>

class QCommandLineParser;

namespace inarow {

/// Adds --rules, --size, --k, --players, --stones and --opening.
void addGameOptions(QCommandLineParser& parser);
/// The parser's help text, with --k spelt as it is everywhere else. Qt would give it one dash.
QString helpOf(const QCommandLineParser& parser);

struct GameOptions {
    /// What the command line said. It supplies what a game file does not state.
    PartialSpec stated{};
    /// The game that the options describe on their own. Valid unless there is an error.
    GameSpec spec{};
    /// One line that says why they describe no game, or empty.
    QString error{};
    /// Whether the error is a value that could not be read. Any other may be cured by a file:
    /// "--k 6" is no game alone, but suits a file with a 19×19 board.
    bool unreadable = false;
};

/// Reads the options from a parser that was given them and has parsed.
GameOptions readGameOptions(const QCommandLineParser& parser);

} // namespace inarow

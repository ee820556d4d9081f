#pragma once

#include "engine/search/budget.hpp"

#include <QCommandLineParser>
#include <QCoreApplication>

class QIODevice;
class QJsonObject;

namespace inarow::cli {

/// The translation context of the command line.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(inarow::cli::Wording)
};

/// The standard streams. Nothing written through it can carry a terminal control character.
class Console {
public:
    Console(QIODevice& input, QIODevice& output, QIODevice& errors,
            search::Clock clock = search::steadyTime)
        : input_(input), output_(output), errors_(errors), clock_(std::move(clock)) {}

    /// By the clock that times progress.
    search::Duration now() const { return clock_(); }
    QIODevice& input() { return input_; }
    /// A result, of one line or more. Throws Failure if it cannot be written.
    void print(const QString& text);
    void print(const QJsonObject& object);
    /// One line of progress, warning or error.
    void tell(const QString& line);

private:
    QIODevice& input_;
    QIODevice& output_;
    QIODevice& errors_;
    search::Clock clock_;
};

enum class Status : std::uint8_t { Success, BadInput, WrongUsage };

/// Thrown to end a command, with one line that names the cause.
struct Failure {
    Status status;
    QString message;
};

/// A command is a file that defines one of these, and a row in the table in program.cpp.
struct Command {
    QString name;
    /// What follows the options in the usage line.
    QString arguments;
    QString summary;
    /// A command line worth copying, without the program's name.
    QString example;
    void (*addOptions)(QCommandLineParser& parser);
    void (*run)(const QCommandLineParser& parser, Console& console);
};

Command showCommand();
Command countCommand();
Command convertCommand();
Command mergeCommand();
Command bestCommand();
Command solveCommand();
Command analyseCommand();
Command reviewCommand();
Command puzzlesCommand();
Command matchCommand();
Command importCommand();
Command exploreCommand();
Command benchCommand();
Command serveCommand();

void addJsonOption(QCommandLineParser& parser);

/// The option's value, if it was given. Throws Failure unless it is a number in the range.
std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name, int least,
                                int most = std::numeric_limits<int>::max());

} // namespace inarow::cli

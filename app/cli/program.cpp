#include "app/cli/program.hpp"

#include "app/options/game_options.hpp"

namespace inarow::cli {
namespace {

constexpr const char* versionLine = "inarow-cli " INAROW_VERSION;

std::vector<Command> commands() {
    return {
        showCommand(),   countCommand(),   convertCommand(), mergeCommand(),   bestCommand(),
        solveCommand(),  analyseCommand(), reviewCommand(),  puzzlesCommand(), matchCommand(),
        importCommand(), exploreCommand(), benchCommand(),   serveCommand(),
    };
}

Command commandNamed(const QString& name) {
    for (const Command& command : commands()) {
        if (command.name == name)
            return command;
    }
    throw Failure{Status::WrongUsage,
                  Wording::tr("“%1” is not a command; inarow-cli --help lists them").arg(name)};
}

QString programHelp() {
    constexpr int nameWidth = 10;
    QString table;
    for (const Command& command : commands())
        table += "  " + command.name.leftJustified(nameWidth) + command.summary + '\n';
    return Wording::
        tr("Usage: inarow-cli COMMAND [options] [arguments]\n"
           "Every K-in-a-row game, with no window.\n\n"
           "Commands:\n%1\n"
           "A GAME is a file, - for standard input, or --moves; with none it is the empty board.\n"
           "inarow-cli COMMAND --help lists a command's options.\n"
           "inarow-cli --version prints the version.\n"
           "The exit status is 0 on success, 1 for bad input and 2 for a wrong call.")
            .arg(table);
}

QString commandHelp(const Command& command, const QCommandLineParser& parser) {
    // Qt's own usage line comes first, and knows nothing of commands.
    const QString options = helpOf(parser).section('\n', 1).trimmed();
    return Wording::tr("Usage: inarow-cli %1 [options] %2\n%3\n\n%4\n\nExample:\n  inarow-cli %5")
        .arg(command.name, command.arguments, command.summary, options, command.example);
}

void runCommand(const Command& command, const QStringList& arguments, Console& console) {
    QCommandLineParser parser;
    command.addOptions(parser);
    parser.addOption({{"h", "help"}, Wording::tr("Print this help.")});
    parser.addOption({"version", Wording::tr("Print the version.")});
    // The command's name stands where the parser expects the program's.
    if (!parser.parse(arguments))
        throw Failure{Status::WrongUsage, parser.errorText()};
    if (parser.isSet("help"))
        console.print(commandHelp(command, parser));
    else if (parser.isSet("version"))
        console.print(versionLine);
    else
        command.run(parser, console);
}

void dispatch(const QStringList& arguments, Console& console) {
    if (arguments.isEmpty())
        throw Failure{Status::WrongUsage,
                      Wording::tr("name a command; inarow-cli --help lists them")};
    const QString& first = arguments.first();
    if (first == "help" && arguments.size() > 1)
        runCommand(commandNamed(arguments[1]), {arguments[1], "--help"}, console);
    else if (first == "--help" || first == "-h" || first == "help")
        console.print(programHelp());
    else if (first == "--version" || first == "-v")
        console.print(versionLine);
    else
        runCommand(commandNamed(first), arguments, console);
}

} // namespace

Status run(const QStringList& arguments, Console& console) {
    try {
        dispatch(arguments, console);
        return Status::Success;
    } catch (const Failure& failure) {
        console.tell(failure.message);
        return failure.status;
    } catch (const std::bad_alloc&) {
        console.tell(Wording::tr("there is not enough memory for this job"));
        return Status::BadInput;
    }
}

} // namespace inarow::cli

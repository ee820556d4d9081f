#include "ui/desktop/launch.hpp"

#include <QCommandLineParser>

namespace inarow {
namespace {

constexpr int badInput = 1;
constexpr int wrongCall = 2;

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// A file manager may name a file by its URL.
QString withoutFileScheme(const QString& argument) {
    if (!argument.startsWith("file:/", Qt::CaseInsensitive))
        return argument;
    QUrl url(argument);
    if (url.host() == "localhost")
        url.setHost({});
    return url.isValid() ? url.toLocalFile() : argument;
}

} // namespace

std::variant<Launch, Exit> readCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        CommandLine::tr("Plays every K-in-a-row game, from tic-tac-toe to Gomoku."));
    parser.addOption({{"h", "help"}, CommandLine::tr("Show this help.")});
    parser.addOption({{"v", "version"}, CommandLine::tr("Show the version.")});
    parser.addPositionalArgument(
        "file",
        CommandLine::tr("A game to open, - for standard input, or a link to an online game. "
                        "With none and no game options, the last game opens."),
        "[file | link]");
    addGameOptions(parser);
    parser.addOption({"seed", CommandLine::tr("Make the computer repeat its play."), "N"});

    // QApplication reads these itself, and a session manager passes the last.
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const char* const name : {"platform", "platformtheme", "display", "style", "session"}) {
        QCommandLineOption option(name, {}, "value");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }

    if (!parser.parse(arguments))
        return Exit{wrongCall, parser.errorText()};
    if (parser.isSet("help"))
        return Exit{0, helpOf(parser).trimmed()};
    if (parser.isSet("version"))
        return Exit{0, QCoreApplication::applicationName() + ' ' +
                           QCoreApplication::applicationVersion()};
    if (parser.positionalArguments().size() > 1)
        return Exit{
            wrongCall,
            CommandLine::tr("unexpected argument \"%1\"").arg(parser.positionalArguments().at(1))};

    Launch launch{.game = readGameOptions(parser), .folders = Folders::standard()};
    if (!parser.positionalArguments().isEmpty())
        launch.file = withoutFileScheme(parser.positionalArguments().constFirst());
    if (launch.game.unreadable)
        return Exit{wrongCall, launch.game.error};
    if (launch.file && net::Invitation::looksLikeLink(*launch.file)) {
        launch.invitation = net::Invitation::fromText(*std::exchange(launch.file, {}));
        if (!launch.invitation)
            return Exit{badInput, CommandLine::tr("that is not a whole link to a game")};
    }
    // Options that make no game alone may still suit a file.
    if (!launch.file && !launch.game.error.isEmpty())
        return Exit{badInput, launch.game.error};
    if (parser.isSet("seed")) {
        bool isNumber = false;
        launch.seed = parser.value("seed").toULongLong(&isNumber);
        if (!isNumber)
            return Exit{wrongCall, CommandLine::tr("--seed must be a whole number, 0 or more")};
    }
    return launch;
}

} // namespace inarow

#include "app/cli/game_argument.hpp"

#include "app/options/game_options.hpp"

namespace inarow::cli {
namespace {

template <typename T>
T valueOrFailure(formats::Result<T> result, const QString& source) {
    if (const auto* const error = std::get_if<formats::ReadError>(&result))
        throw Failure{Status::BadInput, source + ": " + error->message};
    return std::get<T>(std::move(result));
}

GameArgument readFromFile(const QCommandLineParser& parser, const PartialSpec& stated,
                          const QString& path, Console& console) {
    const std::optional<int> number = numberOption(parser, "game", 1);

    const QString source = path == "-" ? Wording::tr("standard input") : path;
    const formats::GameFile file =
        valueOrFailure(path == "-" ? formats::GameFile::fromDevice(console.input())
                                   : formats::GameFile::fromPath(path),
                       source);
    if (number > file.count())
        throw Failure{Status::BadInput,
                      Wording::tr("%1: there is no game %2; the last is game %3")
                          .arg(source, QString::number(*number), QString::number(file.count()))};
    formats::LoadedGame loaded =
        valueOrFailure(file.game(number.value_or(1) - 1, {.stated = stated}), source);
    if (!number && file.count() > 1)
        loaded.warnings.prepend(
            Wording::tr("this is the first of %1 games; --game picks another").arg(file.count()));
    for (const QString& warning : loaded.warnings)
        console.tell(Wording::tr("warning: %1: %2").arg(source, warning));
    return {Game(std::move(loaded.record)),
            loaded.skipped,
            !loaded.warnings.isEmpty(),
            loaded.rulesGuessed,
            file,
            path};
}

} // namespace

void addGameArgument(QCommandLineParser& parser) {
    parser.addOptions({
        {"moves", Wording::tr("The moves so far, such as \"h8 i9 g9\", in place of a file."),
         "list"},
        {"game", Wording::tr("Which game of a file that has several, from 1."), "n"},
    });
    addGameOptions(parser);
}

GameSpec readSpec(const QCommandLineParser& parser) {
    const GameOptions options = readGameOptions(parser);
    if (!options.error.isEmpty())
        throw Failure{options.unreadable ? Status::WrongUsage : Status::BadInput, options.error};
    return options.spec;
}

GameArgument readGameArgument(const QCommandLineParser& parser, Console& console) {
    return readGameArgument(parser, parser.positionalArguments(), console);
}

GameArgument readGameArgument(const QCommandLineParser& parser, const QStringList& paths,
                              Console& console) {
    if (paths.size() + int{parser.isSet("moves")} > 1)
        throw Failure{Status::WrongUsage,
                      Wording::tr("“%1” is one game too many: give one file, or --moves with its "
                                  "list in quotes")
                          .arg(paths.last())};
    if (paths.isEmpty() && parser.isSet("game"))
        throw Failure{Status::WrongUsage, Wording::tr("--game needs a file to pick from")};

    const GameOptions options = readGameOptions(parser);
    if (options.unreadable)
        throw Failure{Status::WrongUsage, options.error};
    if (!paths.isEmpty())
        return readFromFile(parser, options.stated, paths.first(), console);
    auto played = formats::playTypedMoves(options.stated, parser.values("moves").join(' '));
    if (const auto* const problem = std::get_if<formats::ReadError>(&played))
        throw Failure{Status::BadInput, problem->message};
    auto& loaded = std::get<formats::LoadedGame>(played);
    for (const QString& warning : loaded.warnings)
        console.tell(Wording::tr("warning: %1: %2").arg("--moves", warning));
    return {Game(std::move(loaded.record))};
}

} // namespace inarow::cli

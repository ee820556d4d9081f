#include "game_argument.hpp"

#include "writing.hpp"

#include <QFileInfo>

namespace inarow::cli {
namespace {

formats::Format formatToWrite(const QString& path) {
    const std::optional<formats::Format> format = formats::formatOfPath(path);
    if (format && std::ranges::count(formats::writableFormats, *format) > 0)
        return *format;
    QStringList extensions;
    for (const formats::Format each : formats::writableFormats)
        extensions.append('.' + formats::extensionOf(each));
    throw Failure{Status::WrongCall, Wording::tr("%1: the file to write must end in one of %2")
                                         .arg(path, extensions.join(", "))};
}

void convert(const QCommandLineParser& parser, Console& console) {
    QStringList paths = parser.positionalArguments();
    if (paths.size() + int{parser.isSet("moves")} < 2)
        throw Failure{Status::WrongCall, Wording::tr("convert needs a game and a file to write")};
    const QString out = paths.takeLast();
    const formats::Format format = formatToWrite(out);
    const GameArgument in = readGameArgument(parser, paths, console);

    const formats::Losses losses = formats::losses(in.game.record(), format);
    if (!losses.obstacle.isEmpty())
        throw Failure{Status::BadInput, out + ": " + losses.obstacle};
    const bool whole = losses.lost.isEmpty() && in.skipped == 0 && in.gamesInFile == 1;
    const QFileInfo target(out);
    if (!whole && !paths.isEmpty() && target.exists() && QFileInfo(paths.first()) == target)
        throw Failure{Status::BadInput,
                      Wording::tr("%1: writing it over itself would lose part of it").arg(out)};
    if (!losses.lost.isEmpty())
        console.tell(Wording::tr("warning: %1 cannot hold %2").arg(out, losses.lost.join(", ")));
    if (const std::optional<QString> fault = formats::writeFile(out, in.game.record(), format))
        throw Failure{Status::BadInput, out + ": " + *fault};
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .arguments = "GAME OUT",
            .summary =
                Wording::tr("Write a game as .inarow, .sgf, .psq or .txt, by OUT's extension."),
            .example = "convert game.psq game.sgf",
            .addOptions = addGameArgument,
            .run = convert};
}

} // namespace inarow::cli

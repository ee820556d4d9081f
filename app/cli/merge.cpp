#include "app/cli/output_file.hpp"
#include "app/formats/merging.hpp"
#include "app/formats/writing.hpp"
#include "app/options/game_options.hpp"

#include <QFileInfo>

namespace inarow::cli {
namespace {

void addMergeOptions(QCommandLineParser& parser) {
    addGameOptions(parser);
    addForceOption(parser);
}

formats::Merger mergeFiles(const QStringList& paths, const PartialSpec& stated, Console& console) {
    formats::Merger merger;
    for (const QString& path : paths) {
        if (path == "-")
            merger.add(Wording::tr("standard input"),
                       formats::GameFile::fromDevice(console.input()), {.stated = stated});
        else
            merger.add(path, formats::GameFile::fromPath(path), {.stated = stated});
    }
    for (const QString& warning : merger.warnings())
        console.tell(Wording::tr("warning: %1").arg(warning));
    for (const QString& game : merger.leftOut())
        console.tell(Wording::tr("left out: %1").arg(game));
    return merger;
}

void mergeGames(const QCommandLineParser& parser, Console& console) {
    QStringList paths = parser.positionalArguments();
    if (paths.size() < 2)
        throw Failure{Status::WrongUsage, Wording::tr("merge needs games and a file to write")};
    const QString out = paths.takeLast();
    const formats::Format format = formatToWrite(out);
    const GameOptions options = readGameOptions(parser);
    if (options.unreadable)
        throw Failure{Status::WrongUsage, options.error};
    // With the file to write forgotten, as in "merge *.lib", the last library would be lost.
    if (QFileInfo::exists(out))
        refuseUnlessForced(parser, out, Wording::tr("it exists already"));

    const formats::Merger merger = mergeFiles(paths, options.stated, console);
    if (merger.merged() == 0)
        throw Failure{Status::BadInput, Wording::tr("there is no game to merge")};
    if (!merger.leftOut().isEmpty() && !parser.isSet("force"))
        throw Failure{Status::BadInput,
                      Wording::tr("nothing was written; give --force to merge the other games")};
    writeGame(out, *merger.tree(), format, console);
    console.print(Wording::tr("Games merged: %1. Moves in the tree: %2.")
                      .arg(merger.merged())
                      .arg(merger.tree()->tree.size() - 1));
}

} // namespace

Command mergeCommand() {
    return {.name = "merge",
            .arguments = "GAME... OUT",
            .summary = Wording::tr("Merge games and libraries into one tree."),
            .example = "merge mine.lib club.sgf all.lib",
            .addOptions = addMergeOptions,
            .run = mergeGames};
}

} // namespace inarow::cli

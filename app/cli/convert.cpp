#include "app/cli/output_file.hpp"
#include "app/formats/writing.hpp"

#include <QHash>
#include <QRegularExpression>

namespace inarow::cli {
namespace {

formats::Format formatToWrite(const QString& path) {
    const std::optional<formats::Format> format = formats::formatOfPath(path);
    if (format && std::ranges::count(formats::writableFormats, *format) > 0)
        return *format;
    QStringList extensions;
    for (const formats::Format each : formats::writableFormats)
        extensions.append('.' + formats::extensionOf(each));
    throw Failure{Status::WrongUsage, Wording::tr("%1: the file to write must end in one of %2")
                                          .arg(path, extensions.join(", "))};
}

/// Whether one text has every word and number of another, as often. Move numbers do not count.
/// This finds what a reader passes over in silence, such as a title.
bool hasEveryWord(const QByteArray& after, const QByteArray& before) {
    static const QRegularExpression word(
        R"((?<![\w.])\d+\.(?!\d)(*SKIP)(*FAIL)|\p{L}+\d*|\d+|[^\0-\x7F\s]|[!?]+)");
    QHash<QString, qint64> spare;
    for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromUtf8(after)))
        ++spare[match.captured().toLower()];
    for (QRegularExpressionMatchIterator next = word.globalMatch(QString::fromUtf8(before));
         next.hasNext();) {
        if (--spare[next.next().captured().toLower()] < 0)
            return false;
    }
    return true;
}

void addConvertOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    addForceOption(parser);
}

void convert(const QCommandLineParser& parser, Console& console) {
    QStringList paths = parser.positionalArguments();
    if (paths.size() + int{parser.isSet("moves")} < 2)
        throw Failure{Status::WrongUsage, Wording::tr("convert needs a game and a file to write")};
    const QString out = paths.takeLast();
    const formats::Format format = formatToWrite(out);
    const GameArgument in = readGameArgument(parser, paths, console);

    const formats::Losses losses = formats::losses(in.game.record(), format);
    if (!losses.obstacle.isEmpty())
        throw Failure{Status::BadInput, out + ": " + losses.obstacle};
    protectCollection(parser, out);
    if (isSourceOf(in, out) &&
        (in.doubtful || !losses.lost.isEmpty() ||
         !hasEveryWord(formats::write(in.game.record(), format), in.file->text())))
        refuseUnlessForced(parser, out,
                           Wording::tr("writing it over itself would lose part of it"));
    if (!losses.lost.isEmpty())
        console.tell(Wording::tr("warning: %1 cannot hold %2").arg(out, losses.lost.join(", ")));
    if (const std::optional<QString> problem = formats::writeFile(out, in.game.record(), format))
        throw Failure{Status::BadInput, out + ": " + *problem};
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .arguments = "GAME OUT",
            .summary =
                Wording::tr("Write a game as .inarow, .sgf, .psq or .txt, by OUT's extension."),
            .example = "convert game.psq game.sgf",
            .addOptions = addConvertOptions,
            .run = convert};
}

} // namespace inarow::cli

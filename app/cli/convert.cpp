#include "app/cli/output_file.hpp"
#include "app/formats/writing.hpp"
#include "app/text/in_words.hpp"
#include "engine/record/transformation.hpp"

#include <QHash>
#include <QRegularExpression>

namespace inarow::cli {
namespace {

// In the order of Symmetry, after the identity.
constexpr std::array turnWords{"left-right", "top-bottom",    "half",        "diagonal",
                               "clockwise",  "anticlockwise", "antidiagonal"};

Transformation transformationIn(const QCommandLineParser& parser) {
    Transformation how;
    if (parser.isSet("turn")) {
        const QStringList words(turnWords.begin(), turnWords.end());
        const qsizetype index = words.indexOf(parser.value("turn"));
        if (index < 0)
            throw Failure{Status::WrongUsage,
                          Wording::tr("--turn must be one of %1").arg(words.join(", "))};
        how.symmetry = allSymmetries.at(index + 1);
    }
    if (parser.isSet("shift")) {
        static const QRegularExpression pair(R"(^([-+]?\d{1,4}),([-+]?\d{1,4})$)");
        const QRegularExpressionMatch match = pair.match(parser.value("shift"));
        if (!match.hasMatch())
            throw Failure{Status::WrongUsage,
                          Wording::tr("--shift must be columns and rows, such as 2,-1")};
        how.shift = {match.captured(1).toInt(), match.captured(2).toInt()};
    }
    return how;
}

Record imageOrFailure(const Record& record, const Transformation& how) {
    if (how.symmetry == Symmetry::Identity && !how.shifts())
        return record;
    std::variant<TransformedGame, Message> image = transformed(record, how);
    if (const Message* const fault = std::get_if<Message>(&image))
        throw Failure{Status::BadInput, inWords(*fault)};
    return std::get<TransformedGame>(std::move(image)).record;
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
    parser.addOptions({
        {"turn",
         Wording::tr("Rotate or mirror the game: %1.")
             .arg(QStringList(turnWords.begin(), turnWords.end()).join(", ")),
         "how"},
        {"shift", Wording::tr("Then move it so many columns right and rows up, such as 2,-1."),
         "x,y"},
    });
    addForceOption(parser);
}

void convert(const QCommandLineParser& parser, Console& console) {
    QStringList paths = parser.positionalArguments();
    if (paths.size() + int{parser.isSet("moves")} < 2)
        throw Failure{Status::WrongUsage, Wording::tr("convert needs a game and a file to write")};
    const QString out = paths.takeLast();
    const formats::Format format = formatToWrite(out);
    const Transformation how = transformationIn(parser);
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
    writeGame(out, imageOrFailure(in.game.record(), how), format, console);
}

} // namespace

Command convertCommand() {
    return {.name = "convert",
            .arguments = "GAME OUT",
            .summary = Wording::tr(
                "Write a game as .inarow, .sgf, .psq, .txt or .lib, by OUT's extension."),
            .example = "convert game.psq game.sgf",
            .addOptions = addConvertOptions,
            .run = convert};
}

} // namespace inarow::cli

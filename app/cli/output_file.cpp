#include "app/cli/output_file.hpp"

#include "app/formats/writing.hpp"

#include <QFileInfo>

namespace inarow::cli {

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

void writeGame(const QString& path, const Record& record, formats::Format format,
               Console& console) {
    if (const std::optional<QString> problem = formats::writeFile(path, record, format))
        throw Failure{Status::BadInput, path + ": " + *problem};
    if (const QStringList lost = formats::losses(record, format).lost; !lost.isEmpty())
        console.tell(Wording::tr("warning: %1 cannot hold %2").arg(path, lost.join(", ")));
}

void addForceOption(QCommandLineParser& parser) {
    parser.addOption(
        {"force", Wording::tr("Replace a file even if games or notes in it are lost.")});
}

bool isSourceOf(const GameArgument& game, const QString& path) {
    const QFileInfo target(path);
    if (!game.file || !target.isFile())
        return false;
    if (game.path != "-" && QFileInfo(game.path).isFile())
        return QFileInfo(game.path) == target;
    // A stream has no name, so only its content tells where it came from.
    const std::optional<formats::GameFile> file = formats::gamesAt(path);
    return file && file->text() == game.file->text();
}

void refuseUnlessForced(const QCommandLineParser& parser, const QString& path, const QString& why) {
    if (!parser.isSet("force"))
        throw Failure{Status::BadInput,
                      Wording::tr("%1: %2; name another file, or give --force").arg(path, why)};
}

void protectCollection(const QCommandLineParser& parser, const QString& path) {
    if (!QFileInfo(path).isFile())
        return;
    const formats::Result<formats::GameFile> opened = formats::GameFile::fromPath(path);
    if (const auto* const file = std::get_if<formats::GameFile>(&opened)) {
        if (file->count() > 1)
            refuseUnlessForced(
                parser, path,
                Wording::tr("its %n games would be replaced with one", nullptr, file->count()));
    } else if (std::get<formats::ReadError>(opened).kind == formats::ReadError::Kind::TooLarge) {
        refuseUnlessForced(parser, path,
                           Wording::tr("it is too large to read, and may hold many games"));
    }
}

} // namespace inarow::cli

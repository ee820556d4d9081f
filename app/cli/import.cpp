#include "app/cli/database_option.hpp"
#include "app/cli/progress.hpp"
#include "app/database/importer.hpp"
#include "app/options/game_options.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

void addImportOptions(QCommandLineParser& parser) {
    addDatabaseOption(parser);
    addGameOptions(parser);
    addJsonOption(parser);
}

QJsonObject importAsJson(const database::ImportReport& report, const QString& path) {
    QJsonArray problems;
    for (const database::Problem& problem : report.problems)
        problems.append(QJsonObject{{"file", problem.path},
                                    {"game", problem.game > 0 ? problem.game : QJsonValue()},
                                    {"name", problem.name},
                                    {"reason", problem.reason},
                                    {"left_out", problem.leftOut}});
    return {{"database", path},
            {"added", report.added},
            {"duplicates", report.duplicates},
            {"left_out", report.leftOut},
            {"other_files", report.otherFiles},
            {"total", report.total},
            {"problems", problems}};
}

void runImport(const QCommandLineParser& parser, Console& console) {
    if (parser.positionalArguments().isEmpty())
        throw Failure{Status::WrongUsage, Wording::tr("name the files or folders to import")};
    const GameOptions options = readGameOptions(parser);
    if (options.unreadable)
        throw Failure{Status::WrongUsage, options.error};
    const QString path = databaseOption(parser);

    Progress progress(console);
    const auto tell = [&progress](double done) {
        progress.tick([done](qint64 seconds) {
            return Wording::tr("%1 s: %2% imported").arg(seconds).arg(static_cast<int>(100 * done));
        });
    };
    const database::ImportReport report = database::importGames(
        path, parser.positionalArguments(), {.stated = options.stated, .progress = tell});
    for (const database::Problem& problem : report.problems)
        console.tell(problem.text());
    if (!report.error.isEmpty())
        throw Failure{Status::BadInput, path + ": " + report.error};
    if (report.added + report.duplicates == 0)
        throw Failure{Status::BadInput, Wording::tr("no game was found that could be imported")};

    if (parser.isSet("json")) {
        console.print(importAsJson(report, path));
        return;
    }
    console.print(Wording::tr("Added: %1. Already there: %2. Left out: %3. In the database: %4.")
                      .arg(report.added)
                      .arg(report.duplicates)
                      .arg(report.leftOut)
                      .arg(report.total));
    if (report.otherFiles > 0)
        console.print(Wording::tr("Files passed over, since they are not named as games are: %1.")
                          .arg(report.otherFiles));
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .arguments = "FILE|FOLDER...",
            .summary = Wording::tr("Add the games of files and folders to the database."),
            .example = "import renjunet.rif tournaments/",
            .addOptions = addImportOptions,
            .run = runImport};
}

} // namespace inarow::cli

#include "app/cli/engine_option.hpp"

#include "app/analysis/engine_analysis.hpp"
#include "engine/gomocup/gomocup.hpp"

#include <QFileInfo>
#include <QStandardPaths>

namespace inarow::cli {

QString programNamed(const QString& name) {
    const QFileInfo file(QFileInfo(name).isFile() ? name : QStandardPaths::findExecutable(name));
    return file.isFile() && file.isExecutable() ? file.absoluteFilePath() : QString();
}

void addEngineOptions(QCommandLineParser& parser) {
    parser.addOption(
        {"engine", Wording::tr("Ask this Gomocup engine, and not the computer."), "program"});
    parser.addOption({"memory", Wording::tr("The megabytes that the engine may use."), "mb"});
}

std::optional<EngineEntry> readEngine(const QCommandLineParser& parser, const GameSpec& spec) {
    const std::optional<int> megabytes =
        numberOption(parser, "memory", gomocup::leastMegabytes, gomocup::mostMegabytes);
    if (!parser.isSet("engine") && megabytes)
        throw Failure{Status::WrongUsage, Wording::tr("--memory needs --engine")};
    if (!parser.isSet("engine"))
        return std::nullopt;
    const QString program = programNamed(parser.value("engine"));
    if (program.isEmpty())
        throw Failure{
            Status::BadInput,
            Wording::tr("“%1” is not a program that can be run").arg(parser.value("engine"))};
    const QString name = ExternalEngine(program).name();
    if (const QString why = EngineAnalysis::whyUnfit(name, spec); !why.isEmpty())
        throw Failure{Status::BadInput, why};
    return EngineEntry{name, program,
                       numberOption(parser, "threads", 1, gomocup::mostThreads).value_or(0),
                       megabytes.value_or(0)};
}

} // namespace inarow::cli

#include "app/cli/game_argument.hpp"
#include "app/cli/notation.hpp"
#include "app/cli/search_options.hpp"
#include "engine/ai/computer.hpp"
#include "engine/review/analysis.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

void addAnalyseOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    parser.addOption({"lines", Wording::tr("How many moves to rank, 1 to 10 (default 4)."), "n"});
    parser.addOption({"time", Wording::tr("The most time to think (default 3000)."), "ms"});
    addThreadsOption(parser, Wording::tr("all cores but one"));
    addJsonOption(parser);
}

QJsonObject lineAsJson(const review::AnalysisLine& line) {
    return {{"move", nameOfMove(line.move())},
            {"chances", review::percent(line.chance)},
            {"proved", line.proved},
            {"turns", line.turns > 0 ? QJsonValue(line.turns) : QJsonValue()},
            {"black", line.forBlack ? QJsonValue(review::percent(*line.forBlack)) : QJsonValue()},
            {"line", QJsonArray::fromStringList(moveNames(line.line))}};
}

QString outcomeOf(const review::AnalysisLine& line) {
    if (line.forBlack)
        return Wording::tr("Black %1%").arg(review::percent(*line.forBlack));
    if (!line.proved)
        return Wording::tr("%1%").arg(review::percent(line.chance));
    if (line.chance != 0 && line.chance != 1)
        return Wording::tr("draw");
    const QString result = line.chance == 1 ? Wording::tr("win") : Wording::tr("loss");
    return line.turns > 0 ? Wording::tr("%1 in %2").arg(result).arg(line.turns) : result;
}

void analyse(const QCommandLineParser& parser, Console& console) {
    const review::AnalysisOptions options{
        .lines = numberOption(parser, "lines", 1, review::mostAnalysisLines).value_or(4),
        .threads = readThreads(parser, ai::spareThreads()),
        .time = ai::Time(numberOption(parser, "time", 0).value_or(3000))};
    const Position position = readGameArgument(parser, console).game.position();
    if (position.outcome().over())
        throw Failure{Status::BadInput, Wording::tr("the game is over, so there is no move")};

    ai::Solver solver(options.threads * options.time.count());
    review::Analysis analysis;
    review::analyse(position, solver, options, [&](const auto& found) { analysis = found; });
    if (std::ssize(analysis.choices) > options.lines)
        analysis.choices.resize(options.lines);

    QJsonArray lines;
    QStringList text{
        analysis.depth == 0
            ? Wording::tr("nodes %1").arg(analysis.nodes)
            : Wording::tr("depth %1, nodes %2").arg(analysis.depth).arg(analysis.nodes)};
    for (const review::AnalysisLine& line : analysis.choices) {
        lines.append(lineAsJson(line));
        text.append(outcomeOf(line).leftJustified(12) + moveNames(line.line).join(u' '));
    }
    if (parser.isSet("json"))
        console.print(QJsonObject{
            {"depth", analysis.depth}, {"nodes", qint64{analysis.nodes}}, {"lines", lines}});
    else
        console.print(text.join(u'\n'));
}

} // namespace

Command analyseCommand() {
    return {.name = "analyse",
            .arguments = "[GAME]",
            .summary = Wording::tr("Rank the best moves in a position."),
            .example = "analyse --rules renju --moves \"h8 h9 i6\" --lines 3",
            .addOptions = addAnalyseOptions,
            .run = analyse};
}

} // namespace inarow::cli

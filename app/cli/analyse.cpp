#include "app/analysis/engine_analysis.hpp"
#include "app/cli/engine_option.hpp"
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
    addEngineOptions(parser);
    addJsonOption(parser);
}

QJsonObject lineAsJson(const review::AnalysisLine& line) {
    using Source = review::AnalysisLine::Source;
    QJsonObject json{
        {"move", nameOfMove(line.move())},
        {"chances", line.source == Source::Nobody ? QJsonValue() : review::percent(line.chance)},
        {"proved", line.proved},
        {"turns", line.turns > 0 ? QJsonValue(line.turns) : QJsonValue()},
        {"black", line.forBlack ? QJsonValue(review::percent(*line.forBlack)) : QJsonValue()},
        {"line", QJsonArray::fromStringList(moveNames(line.line))}};
    if (line.source != Source::Computer) {
        json.insert("claimed", line.claimsResult());
        json.insert("score", line.score ? QJsonValue(*line.score) : QJsonValue());
    }
    return json;
}

QString outcomeOf(const review::AnalysisLine& line) {
    if (line.forBlack)
        return Wording::tr("Black %1%").arg(review::percent(*line.forBlack));
    if (line.source == review::AnalysisLine::Source::Nobody)
        return line.score ? Wording::tr("score %1").arg(*line.score) : Wording::tr("no score");
    if (!line.proved && !line.claimsResult())
        return Wording::tr("%1%").arg(review::percent(line.chance));
    if (line.chance != 0 && line.chance != 1)
        return Wording::tr("draw");
    const QString result = line.chance == 1 ? Wording::tr("win") : Wording::tr("loss");
    const QString words =
        line.turns > 0 ? Wording::tr("%1 in %2").arg(result).arg(line.turns) : result;
    return line.proved ? words : words + u'?';
}

review::Analysis ownAnalysis(const Position& position, const review::AnalysisOptions& options) {
    ai::Solver solver(options.threads * options.time.count());
    review::Analysis analysis;
    review::analyse(position, solver, options, [&](const auto& found) { analysis = found; });
    return analysis;
}

review::Analysis analysisBy(const EngineEntry& engine, const Position& position,
                            const review::AnalysisOptions& options) {
    try {
        return EngineAnalysis::await(*EngineAnalysis::analystFor(engine), position, options.lines,
                                     std::chrono::ceil<std::chrono::milliseconds>(options.time));
    } catch (const EngineAnalysis::Failure& failure) {
        throw Failure{Status::BadInput, QString::fromUtf8(failure.what())};
    }
}

void analyse(const QCommandLineParser& parser, Console& console) {
    const review::AnalysisOptions options{
        .lines = numberOption(parser, "lines", 1, review::mostAnalysisLines).value_or(4),
        .threads = readThreads(parser, ai::spareThreads()),
        .time = ai::Time(numberOption(parser, "time", 0).value_or(3000))};
    const Position position = readGameArgument(parser, console).game.position();
    if (position.outcome().over())
        throw Failure{Status::BadInput, Wording::tr("the game is over, so there is no move")};

    std::optional<EngineEntry> engine = readEngine(parser, position.spec());
    if (const QString why = engine ? EngineAnalysis::whyNotAsked(engine->name, position) : "";
        !why.isEmpty()) {
        console.tell(Wording::tr("warning: %1; the computer analyses instead").arg(why));
        engine.reset();
    }
    review::Analysis analysis =
        engine ? analysisBy(*engine, position, options) : ownAnalysis(position, options);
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
    QJsonObject json{
        {"depth", analysis.depth}, {"nodes", qint64{analysis.nodes}}, {"lines", lines}};
    if (engine) {
        json.insert("engine", engine->name);
        text.front() = Wording::tr("%1: %2").arg(engine->name, text.front());
    }
    if (engine && position.inOpening())
        text.append(EngineAnalysis::openingCaveat(engine->name, position));
    if (std::ranges::any_of(analysis.choices, &review::AnalysisLine::claimsResult))
        text.append(
            Wording::tr("A result with a question mark is the engine's claim, and not a proof."));
    if (parser.isSet("json"))
        console.print(json);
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

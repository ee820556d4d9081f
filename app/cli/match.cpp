#include "app/cli/engine_option.hpp"
#include "app/cli/game_argument.hpp"
#include "app/cli/search_options.hpp"
#include "app/cli/tournament.hpp"
#include "app/formats/ascii.hpp"
#include "app/formats/charset.hpp"
#include "app/formats/reading.hpp"
#include "app/formats/wording.hpp"
#include "app/options/game_options.hpp"
#include "engine/gomocup/gomocup.hpp"

#include <QDir>

namespace inarow::cli {
namespace {

constexpr int mostGames = 1'000'000;
constexpr int mostJobs = 256;
constexpr qint64 largestOpeningsFile = 4 << 20;

Opponent contestantNamed(const QString& name, const GameSpec& spec) {
    bool isNumber = false;
    const int level = name.toInt(&isNumber);
    if (isNumber && (level < ai::minLevel || level > ai::maxLevel))
        throw Failure{Status::WrongUsage, Wording::tr("a level is 1 to 8, not %1").arg(level)};
    if (isNumber)
        return {level};
    const QString program = programNamed(name);
    if (program.isEmpty())
        throw Failure{
            Status::BadInput,
            Wording::tr("“%1” is neither a level nor a program that can be run").arg(name)};
    if (const std::optional<Message> why = gomocup::whyUnplayable(spec))
        throw Failure{Status::BadInput,
                      Wording::tr("%1; try --rules freestyle").arg(inWords(*why))};
    return {0, program};
}

std::vector<Record> readOpenings(const QString& path, const GameSpec& spec) {
    const auto failure = [&path](const QString& cause) {
        return Failure{Status::BadInput, path + ": " + cause};
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw failure(file.errorString());
    const QByteArray bytes = file.read(largestOpeningsFile + 1);
    if (bytes.size() > largestOpeningsFile)
        throw failure(Wording::tr("a file of openings may hold up to 4 MB"));

    std::vector<Record> openings;
    int number = 0;
    const std::string text = formats::withoutWideEncoding(bytes).toStdString();
    for (std::string_view rest = text; !rest.empty();) {
        const QString line =
            QString::fromUtf8(QByteArrayView(formats::takeLine(rest))).section('#', 0, 0).trimmed();
        ++number;
        if (line.isEmpty())
            continue;
        auto played = formats::playTypedMoves({.rules = spec, .opening = spec.opening}, line);
        if (const auto* const problem = std::get_if<formats::ReadError>(&played))
            throw failure(Wording::tr("line %1: %2").arg(number).arg(problem->message));
        openings.push_back(std::get<formats::LoadedGame>(std::move(played)).record);
        if (openings.back().spec != spec)
            throw failure(
                Wording::tr("line %1: it names another game than the match's").arg(number));
        if (Game(openings.back()).position().outcome().over())
            throw failure(Wording::tr("line %1: the game is already over").arg(number));
    }
    if (openings.empty())
        throw failure(Wording::tr("there are no openings in it"));
    return openings;
}

std::pair<double, double> readLeads(const QString& text) {
    bool lowIsValid = false;
    bool highIsValid = false;
    const int low = text.section(',', 0, 0).toInt(&lowIsValid);
    const int high = text.section(',', 1).toInt(&highIsValid);
    if (!lowIsValid || !highIsValid || low >= high)
        throw Failure{
            Status::WrongUsage,
            Wording::tr(
                "--sprt takes a lower and a higher whole number of Elo, such as 0,10, not “%1”")
                .arg(text)};
    return {low, high};
}

MatchPlan readPlan(const QCommandLineParser& parser) {
    const QStringList names = parser.positionalArguments();
    if (names.size() != 2)
        throw Failure{Status::WrongUsage,
                      Wording::tr("name two players, each a level or a Gomocup engine's program")};
    const GameSpec spec = readSpec(parser);
    MatchPlan plan{{contestantNamed(names[0], spec), contestantNamed(names[1], spec)}, spec};
    plan.time = ai::Time(numberOption(parser, "time", 0, 86'400'000).value_or(100));
    plan.seed = readSeed(parser);
    if (parser.isSet("sprt"))
        plan.sprt = readLeads(parser.value("sprt"));
    if (parser.isSet("openings"))
        plan.openings = readOpenings(parser.value("openings"), spec);
    const int rounds = plan.openings.empty() ? 10 : static_cast<int>(plan.openings.size());
    plan.games = numberOption(parser, "games", 1, mostGames)
                     .value_or(plan.sprt ? mostGames : rounds * spec.players);
    plan.folder = parser.value("save");
    if (parser.isSet("save") &&
        (!QDir().mkpath(plan.folder) || !QFileInfo(plan.folder).isWritable()))
        throw Failure{Status::BadInput,
                      Wording::tr("cannot save games in the folder “%1”").arg(plan.folder)};
    return plan;
}

void addMatchOptions(QCommandLineParser& parser) {
    addGameOptions(parser);
    parser.addOptions({
        {"games", Wording::tr("How many to play (default: each opening from each seat)."), "n"},
        {"time", Wording::tr("The time for each move (default 100)."), "ms"},
        {"openings", Wording::tr("Start from these, one list of moves on each line."), "file"},
        {"jobs", Wording::tr("Play this many games at once (default 1)."), "n"},
        {"save", Wording::tr("Save each game in this folder."), "folder"},
        {"sprt", Wording::tr("Play until it is clear which of two Elo leads fits A better."),
         "low,high"},
    });
    addSeedOption(parser);
    addJsonOption(parser);
}

void match(const QCommandLineParser& parser, Console& console) {
    const int jobs = numberOption(parser, "jobs", 1, mostJobs).value_or(1);
    playMatch(readPlan(parser), jobs, parser.isSet("json"), console);
}

} // namespace

Command matchCommand() {
    return {.name = "match",
            .arguments = "A B",
            .summary = Wording::tr("Play two levels or Gomocup engines against each other."),
            .example = "match 5 4 --rules freestyle --games 100 --jobs 2",
            .addOptions = addMatchOptions,
            .run = match};
}

} // namespace inarow::cli

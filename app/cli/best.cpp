#include "app/cli/game_argument.hpp"
#include "app/cli/notation.hpp"
#include "app/cli/search_options.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

void addBestOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    parser.addOption({"level", Wording::tr("How well to play, 1 to 8 (default 8)."), "n"});
    parser.addOption({"time", Wording::tr("The most time to think (default 1000)."), "ms"});
    addSeedOption(parser);
    addThreadsOption(parser, "1");
    addJsonOption(parser);
}

QString scoreInWords(search::Score score) {
    if (search::isWin(score))
        return Wording::tr("%1 (winning)").arg(score);
    return search::isLoss(score) ? Wording::tr("%1 (losing)").arg(score) : QString::number(score);
}

void best(const QCommandLineParser& parser, Console& console) {
    const ai::SearchOptions options{
        .level = numberOption(parser, "level", ai::minLevel, ai::maxLevel).value_or(ai::maxLevel),
        .time = ai::Time(numberOption(parser, "time", 0).value_or(1000)),
        .seed = readSeed(parser),
        .threads = readThreads(parser, 1),
        .scoresForcedMove = true};
    const Position position = readGameArgument(parser, console).game.position();
    if (position.outcome().over())
        throw Failure{Status::BadInput, Wording::tr("the game is over, so there is no move")};

    const ai::SearchResult result = ai::chooseMove(position, options);
    const QStringList line = moveNames(result.line);
    if (parser.isSet("json"))
        console.print(QJsonObject{{"move", line.first()},
                                  {"score", result.score},
                                  {"depth", result.depth},
                                  {"nodes", qint64{result.nodes}},
                                  {"line", QJsonArray::fromStringList(line)}});
    else
        console.print(Wording::tr("move   %1\nscore  %2\ndepth  %3\nnodes  %4\nline   %5")
                          .arg(line.first(), scoreInWords(result.score))
                          .arg(result.depth)
                          .arg(result.nodes)
                          .arg(line.join(' ')));
}

} // namespace

Command bestCommand() {
    return {.name = "best",
            .arguments = "[GAME]",
            .summary = Wording::tr("Give the computer's move."),
            .example = "best --rules freestyle --moves \"h8 i9 g9\" --level 5",
            .addOptions = addBestOptions,
            .run = best};
}

} // namespace inarow::cli

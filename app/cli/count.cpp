#include "app/cli/game_argument.hpp"
#include "app/cli/perft.hpp"
#include "app/cli/progress.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

void addCountOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    parser.addOption({"depth", Wording::tr("Stop after this many more stones."), "n"});
    addJsonOption(parser);
}

void count(const QCommandLineParser& parser, Console& console) {
    const std::optional<int> depth = numberOption(parser, "depth", 0);
    const Position position = readGameArgument(parser, console).game.position();
    Progress progress(console);
    const Perft perft = runPerft(position, depth, {}, [&](qint64 positions) {
        progress.tick([&](qint64 seconds) {
            return Wording::tr("counting for %1 s: %2 positions so far")
                .arg(seconds)
                .arg(positions);
        });
    });

    QJsonArray wins;
    QStringList winsAsText;
    for (const qint64 games : perft.wins) {
        wins.append(games);
        winsAsText.append(QString::number(games));
    }
    if (parser.isSet("json"))
        console.print(QJsonObject{{"games", perft.games},
                                  {"wins", wins},
                                  {"draws", perft.draws},
                                  {"positions", perft.positions}});
    else
        console.print(Wording::tr("games      %1\nwins       %2\ndraws      %3\npositions  %4")
                          .arg(perft.games)
                          .arg(winsAsText.join(' '))
                          .arg(perft.draws)
                          .arg(perft.positions));
}

} // namespace

Command countCommand() {
    return {.name = "count",
            .arguments = "[GAME]",
            .summary = Wording::tr("Count the games and positions that can follow."),
            .example = "count --rules gravity --depth 8",
            .addOptions = addCountOptions,
            .run = count};
}

} // namespace inarow::cli

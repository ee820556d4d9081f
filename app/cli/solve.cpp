#include "app/cli/game_argument.hpp"
#include "app/cli/notation.hpp"
#include "engine/ai/computer.hpp"
#include "engine/ai/solver.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

void addSolveOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    parser.addOption({"time", Wording::tr("Give up after this long (default 10000)."), "ms"});
    addJsonOption(parser);
}

void solve(const QCommandLineParser& parser, Console& console) {
    const ai::Time time(numberOption(parser, "time", 0).value_or(10'000));
    const Position position = readGameArgument(parser, console).game.position();
    search::Budget budget(time, search::anyNodes);
    const ai::Solution solution = ai::solve(position, budget);

    const QString result = QString::fromUtf8(ai::valueName(solution.value));
    const QStringList line = moveNames(solution.line);
    if (parser.isSet("json"))
        console.print(QJsonObject{{"result", result},
                                  {"move", line.isEmpty() ? QJsonValue() : line.first()},
                                  {"line", QJsonArray::fromStringList(line)}});
    else if (line.isEmpty())
        console.print(Wording::tr("result  %1").arg(result));
    else
        console.print(Wording::tr("result  %1\nmove    %2\nline    %3")
                          .arg(result, line.first(), line.join(' ')));
}

} // namespace

Command solveCommand() {
    return {.name = "solve",
            .arguments = "[GAME]",
            .summary = Wording::tr("Prove a win, a loss or a draw for the player on move."),
            .example = "solve --size 6x5 --k 4",
            .addOptions = addSolveOptions,
            .run = solve};
}

} // namespace inarow::cli

#include "app/cli/game_argument.hpp"
#include "app/cli/notation.hpp"
#include "app/cli/progress.hpp"
#include "app/cli/search_options.hpp"
#include "engine/ai/computer.hpp"
#include "engine/ai/solver.hpp"

#include <QJsonArray>
#include <QJsonObject>

#include <thread>

namespace inarow::cli {
namespace {

void addSolveOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    parser.addOption({"time", Wording::tr("Give up after this long (default 10000)."), "ms"});
    addThreadsOption(parser, "2");
    addJsonOption(parser);
}

/// Those of the winner, if the line ends in a win.
std::optional<int> turnsToWin(const Position& position, const std::vector<Move>& line) {
    Position end = position;
    for (const Move move : line)
        std::ignore = end.play(move);
    if (line.empty() || !end.outcome().won())
        return std::nullopt;
    return ai::turnsIn(position, line, end.seatOf(end.outcome().winner));
}

/// Every search reads its budget's clock often, so the clock tells the progress.
ai::Solution solveWithProgress(const Position& position, ai::Time time, int threads,
                               Console& console) {
    Progress progress(console);
    std::optional<search::Budget> budget;
    qint64 nodes = 0;
    const std::function<QString(qint64)> line =
        [&, owner = std::this_thread::get_id()](qint64 seconds) {
            // Only the budget's own thread may read its count.
            if (budget && std::this_thread::get_id() == owner)
                nodes = budget->nodes();
            return Wording::tr("solving for %1 s: %2 nodes so far").arg(seconds).arg(nodes);
        };
    budget.emplace(time, search::anyNodes, [&] { return progress.tick(line); });
    return ai::solve(position, *budget, threads);
}

void solve(const QCommandLineParser& parser, Console& console) {
    const ai::Time time(numberOption(parser, "time", 0).value_or(10'000));
    const int threads = readThreads(parser, 2);
    const Position position = readGameArgument(parser, console).game.position();
    const ai::Solution solution = solveWithProgress(position, time, threads, console);

    const QString result = QString::fromUtf8(ai::valueName(solution.value));
    const QStringList line = moveNames(solution.line);
    const std::optional<int> turns = turnsToWin(position, solution.line);
    if (parser.isSet("json"))
        return console.print(QJsonObject{{"result", result},
                                         {"move", line.isEmpty() ? QJsonValue() : line.first()},
                                         {"turns", turns ? QJsonValue(*turns) : QJsonValue()},
                                         {"line", QJsonArray::fromStringList(line)}});
    console.print(Wording::tr("result  %1").arg(result));
    if (!line.isEmpty())
        console.print(Wording::tr("move    %1\nline    %2").arg(line.first(), line.join(' ')));
    if (turns)
        console.print(Wording::tr("turns   %1").arg(*turns));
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

#include "engine/ai/bench.hpp"
#include "app/cli/command.hpp"

#include <QElapsedTimer>
#include <QJsonObject>

namespace inarow::cli {
namespace {

void addBenchOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"depth", Wording::tr("How deep to search, 1 to 30 (default 14)."), "n"},
        {"patterns", Wording::tr("Judge by the patterns, as levels 1 to 7 do.")},
    });
    addJsonOption(parser);
}

void bench(const QCommandLineParser& parser, Console& console) {
    if (!parser.positionalArguments().isEmpty())
        throw Failure{Status::WrongUsage,
                      Wording::tr("bench has positions of its own, and takes no game")};
    const int depth = numberOption(parser, "depth", 1, 30).value_or(14);
    const auto kind = parser.isSet("patterns") ? ai::EvalKind::Patterns : ai::EvalKind::Network;
    ai::benchNodes(kind, 1); // Makes the tables, which are not to be timed.
    QElapsedTimer timer;
    timer.start();
    const qint64 nodes = ai::benchNodes(kind, depth);
    const qint64 speed = nodes * 1'000'000 / (timer.nsecsElapsed() / 1000 + 1);
    if (parser.isSet("json"))
        console.print(QJsonObject{{"nodes", nodes}, {"nodes_per_second", speed}});
    else
        console.print(Wording::tr("nodes           %1\nnodes a second  %2").arg(nodes).arg(speed));
}

} // namespace

Command benchCommand() {
    return {.name = "bench",
            .arguments = "",
            .summary = Wording::tr("Count the nodes of a fixed search, and time it."),
            .example = "bench --depth 12",
            .addOptions = addBenchOptions,
            .run = bench};
}

} // namespace inarow::cli

#include "app/analysis/engine_analysis.hpp"
#include "app/cli/engine_option.hpp"
#include "app/cli/output_file.hpp"
#include "app/cli/review_report.hpp"
#include "app/cli/search_options.hpp"
#include "app/formats/writing.hpp"

namespace inarow::cli {
namespace {

void addReviewOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    parser.addOption(
        {"time",
         Wording::tr("Think about a move for this long, and not for a fixed number of nodes."),
         "ms"});
    parser.addOption({"deeper", Wording::tr("Think ten times as much.")});
    addThreadsOption(parser, "2");
    addEngineOptions(parser);
    parser.addOption(
        {"sgf", Wording::tr("Also write the game with the review as comments."), "file"});
    addForceOption(parser);
    addJsonOption(parser);
}

/// What would stop the annotated game from being written is found before the long wait.
void checkSgfTarget(const QCommandLineParser& parser, const GameArgument& in, Console& console) {
    const QString path = parser.value("sgf");
    const formats::Losses losses = formats::losses(in.game.record(), formats::Format::Sgf);
    if (!losses.obstacle.isEmpty())
        throw Failure{Status::BadInput, path + ": " + losses.obstacle};
    protectCollection(parser, path);
    if (isSourceOf(in, path))
        refuseUnlessForced(parser, path, Wording::tr("the review would replace the game itself"));
    if (!losses.lost.isEmpty())
        console.tell(Wording::tr("warning: %1 cannot hold %2").arg(path, losses.lost.join(", ")));
}

review::Review reviewByEngine(const EngineEntry& engine, const Position& end,
                              const review::Effort& effort, const review::Progress& progress) {
    try {
        return review::reviewMoves(EngineAnalysis::asking(engine, effort), end, end.plies(), effort,
                                   progress);
    } catch (const EngineAnalysis::Failure& failure) {
        throw Failure{Status::BadInput, QString::fromUtf8(failure.what())};
    }
}

void runReview(const QCommandLineParser& parser, Console& console) {
    review::Effort effort{.threads = readThreads(parser, 2)};
    if (const std::optional<int> time = numberOption(parser, "time", 1, 3'600'000))
        effort.perMove = std::chrono::milliseconds(*time);
    if (parser.isSet("deeper"))
        effort = effort.deeper();
    const GameArgument in = readGameArgument(parser, console);
    const Game& game = in.game;
    if (const GameSpec& spec = game.record().spec; in.rulesGuessed &&
                                                   spec.win == WinCondition::AtLeast &&
                                                   spec.restriction == Restriction::None)
        console.tell(Wording::tr("warning: the file names no rules, so it is reviewed as "
                                 "freestyle; --rules names others"));
    const std::optional<EngineEntry> engine = readEngine(parser, game.record().spec);
    if (parser.isSet("sgf"))
        checkSgfTarget(parser, in, console);

    const int moves = game.position().plies();
    constexpr std::chrono::seconds patience{5};
    search::Duration lastWord = effort.clock();
    const auto progress = [&](int index, const review::Step& /*step*/) {
        if (effort.clock() - lastWord < patience)
            return;
        lastWord = effort.clock();
        console.tell(Wording::tr("reviewed %1 of %2 moves").arg(moves - index).arg(moves));
    };
    const review::Review steps =
        engine ? reviewByEngine(*engine, game.position(), effort, progress)
               : review::reviewMoves(game.position(), moves, effort, progress);

    if (parser.isSet("json"))
        console.print(reviewAsJson(game, steps));
    else
        console.print(reviewAsText(game, steps));
    if (!parser.isSet("sgf"))
        return;
    const QString path = parser.value("sgf");
    if (const auto error =
            formats::writeFile(path, reviewAsRecord(game, steps), formats::Format::Sgf))
        throw Failure{Status::BadInput, path + ": " + *error};
}

} // namespace

Command reviewCommand() {
    return {.name = "review",
            .arguments = "[GAME]",
            .summary = Wording::tr("Grade every move, and explain the mistakes."),
            .example = "review game.psq --sgf reviewed.sgf",
            .addOptions = addReviewOptions,
            .run = runReview};
}

} // namespace inarow::cli

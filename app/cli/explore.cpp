#include "app/cli/database_option.hpp"
#include "app/cli/game_argument.hpp"
#include "app/cli/notation.hpp"
#include "app/options/game_options.hpp"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

using database::Exploration;
using database::Filter;
using database::FoundGame;
using database::PlayedMove;

constexpr int usualGamesListed = 20;

void addExploreOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    addDatabaseOption(parser);
    parser.addOptions({
        {"player", Wording::tr("Only this player's games: a name, or words of one."), "name"},
        {"colour", Wording::tr("The colour that the player had: black, white, or 1 to 8."),
         "colour"},
        {"rule", Wording::tr("Only a rule set, an opening, or both, as in renju/swap2."), "name"},
        {"year", Wording::tr("Only a year or a range, such as 2019, 2015-2020 or 2015-."), "years"},
        {"event", Wording::tr("Only this event's games: a name, or words of one."), "name"},
        {"source",
         Wording::tr("Where to look: all, imported or library. Default: all, or imported if a "
                     "database is named."),
         "name"},
        {"limit", Wording::tr("The most games to list. Default: %1.").arg(usualGamesListed), "n"},
    });
    addJsonOption(parser);
}

[[noreturn]] void refuseFilter(const QCommandLineParser& parser, const QString& name,
                               const QString& expected) {
    throw Failure{Status::WrongUsage,
                  Wording::tr("--%1 takes %2, not “%3”").arg(name, expected, parser.value(name))};
}

Colour colourOption(const QCommandLineParser& parser) {
    if (!parser.isSet("colour"))
        return Colour::None;
    if (!parser.isSet("player"))
        throw Failure{Status::WrongUsage, Wording::tr("--colour needs a --player")};
    const QString name = parser.value("colour").toLower();
    const auto named = static_cast<int>(QStringList{"black", "white"}.indexOf(name));
    const int index = named >= 0 ? named : name.toInt() - 1;
    if (index < 0 || index >= maxPlayers)
        refuseFilter(parser, "colour", Wording::tr("black, white, or 1 to 8"));
    return colourAt(index);
}

Filter filterOptions(const QCommandLineParser& parser) {
    Filter filter{.player = parser.value("player"),
                  .colour = colourOption(parser),
                  .event = parser.value("event"),
                  .rule = parser.value("rule"),
                  .years = database::Years::parse(parser.value("year"))};
    if (parser.isSet("year") && !filter.years)
        refuseFilter(parser, "year", Wording::tr("a year or a range such as 2015-2020"));
    if (parser.isSet("source")) {
        const auto source =
            QStringList{"all", "imported", "library"}.indexOf(parser.value("source"));
        if (source < 0)
            refuseFilter(parser, "source", Wording::tr("all, imported or library"));
        filter.source = static_cast<Filter::Source>(source);
    } else if (parser.isSet("database")) {
        filter.source = Filter::Source::Imported;
    }
    return filter;
}

/// Where nothing names the game, the usual guess of tic-tac-toe would find nothing: the board is
/// then the one that has most games.
Position positionToExplore(const QCommandLineParser& parser, database::Explorer& explorer,
                           Console& console) {
    if (!parser.positionalArguments().isEmpty() || parser.isSet("game") ||
        readGameOptions(parser).unreadable || !readGameOptions(parser).stated.empty())
        return readGameArgument(parser, console).game.position();
    explorer.lookUp(Position(), {}, 0);
    if (const auto contents = explorer.contents(); !contents->rules.empty()) {
        const GameSpec& usual = contents->rules.front().spec;
        PartialSpec stated{.rules = usual, .players = usual.players, .opening = Opening::Free};
        const auto played = formats::playTypedMoves(stated, parser.values("moves").join(' '));
        const auto* const game = std::get_if<formats::LoadedGame>(&played);
        if (game != nullptr && game->warnings.isEmpty())
            return Game(game->record).position();
    }
    return readGameArgument(parser, console).game.position();
}

QJsonObject tallyAsJson(const database::Tally& tally) {
    return {{"games", tally.games},
            {"wins", tally.wins},
            {"draws", tally.draws},
            {"losses", tally.losses},
            {"score", tally.score() ? *tally.score() : QJsonValue()}};
}

QJsonObject foundGameAsJson(const FoundGame& game) {
    const database::Heading& heading = game.heading;
    const char* const finished = heading.result.winner == Colour::None ? "drawn" : "won";
    return {{"players", QJsonArray::fromStringList(heading.players)},
            {"event", heading.event},
            {"date", database::dayName(heading.day)},
            {"rules", heading.rules.ruleSet()},
            {"opening", heading.rules.opening()},
            {"length", heading.moves},
            {"state", heading.result.over ? finished : "playing"},
            {"winner", static_cast<int>(heading.result.winner)},
            {"next", game.next ? nameOfMove(*game.next) : QJsonValue()},
            {"file", game.path.isEmpty() ? QJsonValue() : game.path}};
}

QJsonObject explorationAsJson(const Exploration& found) {
    QJsonArray moves;
    for (const PlayedMove& played : found.moves) {
        QJsonObject move = tallyAsJson(played.tally);
        move["move"] = nameOfMove(played.moves.front());
        move["symmetrical"] = QJsonArray::fromStringList(moveNames(played.moves).mid(1));
        moves.append(move);
    }
    QJsonArray games;
    for (const FoundGame& game : found.games)
        games.append(foundGameAsJson(game));
    QJsonObject object = tallyAsJson(found.total);
    object["side"] = static_cast<int>(found.side);
    object["moves"] = moves;
    object["latest"] = games;
    return object;
}

QString tallyLine(const QString& name, const database::Tally& tally) {
    const QString score = tally.score() ? QString::number(qRound(100 * *tally.score())) + '%' : "-";
    return QString("%1%2%3  +%4 =%5 -%6")
        .arg(name.leftJustified(6), QString::number(tally.games).rightJustified(8),
             score.rightJustified(7), QString::number(tally.wins), QString::number(tally.draws),
             QString::number(tally.losses));
}

QString foundGameLine(const database::Heading& heading) {
    QStringList players = heading.players;
    std::ranges::replace(players, QString(), QString("?"));
    QString result = heading.result.over ? Wording::tr("drawn") : Wording::tr("no result");
    if (heading.result.winner != Colour::None)
        result = Wording::tr("%1 won").arg(symbolOf(heading.result.winner));
    QStringList parts{players.join(" – "), result, heading.event, database::dayName(heading.day)};
    parts.removeAll(QString());
    return parts.join(", ");
}

void printExploration(const Exploration& found, Console& console) {
    if (found.total.games == 0) {
        console.print(Wording::tr("No game reached this position."));
        return;
    }
    console.print(Wording::tr("Move     Games  Score for %1").arg(symbolOf(found.side)));
    for (const PlayedMove& played : found.moves)
        console.print(tallyLine(nameOfMove(played.moves.front()), played.tally));
    console.print(tallyLine(Wording::tr("All"), found.total));
    if (!found.games.empty())
        console.print('\n' + Wording::tr("The latest games:"));
    for (const FoundGame& game : found.games)
        console.print(foundGameLine(game.heading));
}

void warnOfUnknownRule(const QString& rule, const database::Contents& contents, Console& console) {
    QStringList known;
    for (const database::Rules& rules : contents.rules) {
        if (rule.isEmpty() || rules.goBy(rule))
            return;
        known.append(rules.ruleSet() + '/' + rules.opening());
    }
    known.removeDuplicates();
    if (!known.isEmpty())
        console.tell(Wording::tr("warning: no game has the rule “%1”; there are %2")
                         .arg(rule, known.join(", ")));
}

void explore(const QCommandLineParser& parser, Console& console) {
    const Filter filter = filterOptions(parser);
    const int limit = numberOption(parser, "limit", 0).value_or(usualGamesListed);
    const QString path = databaseOption(parser);
    if (parser.isSet("database") && !QFileInfo::exists(path))
        throw Failure{Status::BadInput,
                      Wording::tr("%1: there is no such database; import makes one").arg(path)};
    const bool library = filter.source != Filter::Source::Imported;
    database::Explorer explorer(path, GameLibrary(library ? Folders::standard().data : QString()));

    const Exploration found =
        explorer.lookUp(positionToExplore(parser, explorer, console), filter, limit);
    if (!found.error.isEmpty())
        throw Failure{Status::BadInput, path + ": " + found.error};
    if (found.total.games == 0)
        warnOfUnknownRule(filter.rule, *explorer.contents(), console);
    if (parser.isSet("json"))
        console.print(explorationAsJson(found));
    else
        printExploration(found, console);
}

} // namespace

Command exploreCommand() {
    return {.name = "explore",
            .arguments = "[GAME]",
            .summary = Wording::tr("List what was played in a position, from the database."),
            .example = R"(explore --moves "h8 h9" --player "Ann Alder" --colour black)",
            .addOptions = addExploreOptions,
            .run = explore};
}

} // namespace inarow::cli

#include "app/cli/command.hpp"
#include "app/cli/notation.hpp"
#include "engine/ai/levels.hpp"
#include "engine/puzzles/collection.hpp"

#include <inarow/rule_sets.hpp>

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

using puzzles::Puzzle;

QString spelt(std::string_view name) {
    return QString::fromUtf8(name);
}

QString rulesOfPuzzle(const Puzzle& puzzle) {
    return spelt(ruleSetName(puzzle.spec).value());
}

QStringList allSpelt(std::span<const std::string_view> names) {
    QStringList list;
    for (const std::string_view name : names)
        list.append(spelt(name));
    return list;
}

void addPuzzlesOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"rules", Wording::tr("Only those of this rule set."), "name"},
        {"kind", Wording::tr("Only those of this kind: win, defend or foul."), "name"},
        {"theme", Wording::tr("Only those with this theme, such as four-three."), "name"},
        {"turns", Wording::tr("Only those of so many turns."), "n"},
        {"level", Wording::tr("Only those of this level, 1 to 8."), "n"},
        {"id", Wording::tr("Only the puzzle with this id."), "id"},
        {"daily", Wording::tr("Only the puzzle of a day, such as 2027-01-31, or today."), "date"},
    });
    addJsonOption(parser);
}

/// The option's value, if it was given. Throws Failure unless it is one of the choices.
std::optional<QString> choiceOption(const QCommandLineParser& parser, const QString& name,
                                    const QStringList& choices) {
    if (!parser.isSet(name))
        return std::nullopt;
    if (!choices.contains(parser.value(name)))
        throw Failure{Status::WrongUsage, Wording::tr("--%1 takes one of %2, not “%3”")
                                              .arg(name, choices.join(", "), parser.value(name))};
    return parser.value(name);
}

const Puzzle* dailyOption(const QCommandLineParser& parser) {
    if (!parser.isSet("daily"))
        return nullptr;
    const QString text = parser.value("daily");
    const QDate date =
        text == "today" ? QDate::currentDate() : QDate::fromString(text, "yyyy-MM-dd");
    if (!date.isValid())
        throw Failure{
            Status::WrongUsage,
            Wording::tr("--daily takes a date such as 2027-01-31, or today, not “%1”").arg(text)};
    return &puzzles::dailyPuzzle(std::chrono::year(date.year()) / date.month() / date.day());
}

const Puzzle* idOption(const QCommandLineParser& parser) {
    if (!parser.isSet("id"))
        return nullptr;
    const Puzzle* const puzzle = puzzles::puzzleWithId(parser.value("id").toStdString());
    if (puzzle == nullptr)
        throw Failure{Status::BadInput,
                      Wording::tr("no puzzle has the id “%1”").arg(parser.value("id"))};
    return puzzle;
}

std::vector<const Puzzle*> chosenPuzzles(const QCommandLineParser& parser) {
    QStringList ruleSetNames;
    for (const RuleSet& ruleSet : ruleSets())
        ruleSetNames.append(spelt(ruleSet.name));
    const auto rules = choiceOption(parser, "rules", ruleSetNames);
    const auto kind = choiceOption(parser, "kind", allSpelt(puzzles::kindNames()));
    const auto theme = choiceOption(parser, "theme", allSpelt(puzzles::themeNames()));
    const std::optional<int> turns = numberOption(parser, "turns", 1);
    const std::optional<int> level = numberOption(parser, "level", ai::minLevel, ai::maxLevel);
    const Puzzle* const daily = dailyOption(parser);
    const Puzzle* const named = idOption(parser);

    const auto fits = [](const auto& wanted, const auto& value) {
        return !wanted || *wanted == value;
    };
    std::vector<const Puzzle*> chosen;
    for (const Puzzle& puzzle : puzzles::collection()) {
        if (fits(rules, rulesOfPuzzle(puzzle)) && fits(kind, spelt(kindName(puzzle.kind))) &&
            fits(theme, spelt(themeName(puzzle.theme))) && fits(turns, puzzle.turns) &&
            fits(level, puzzle.level) && fits(daily, puzzle) && fits(named, puzzle))
            chosen.push_back(&puzzle);
    }
    return chosen;
}

QJsonObject puzzleAsJson(const Puzzle& puzzle) {
    return {{"id", spelt(puzzle.id)},
            {"rules", rulesOfPuzzle(puzzle)},
            {"moves", QJsonArray::fromStringList(moveNames(puzzle.moves))},
            {"kind", spelt(kindName(puzzle.kind))},
            {"turns", puzzle.turns},
            {"answers", QJsonArray::fromStringList(moveNames(puzzle.answers))},
            {"line", QJsonArray::fromStringList(moveNames(puzzle.line))},
            {"theme", spelt(themeName(puzzle.theme))},
            {"level", puzzle.level}};
}

/// It gives no answer away.
QString puzzleAsText(const Puzzle& puzzle) {
    return QString("%1  %2  %3  %4  %5  %6")
        .arg(spelt(puzzle.id))
        .arg(rulesOfPuzzle(puzzle), -9)
        .arg(spelt(kindName(puzzle.kind)), -6)
        .arg(puzzle.turns, 5)
        .arg(puzzle.level, 5)
        .arg(moveNames(puzzle.moves).join(' '));
}

void listPuzzles(const QCommandLineParser& parser, Console& console) {
    if (!parser.positionalArguments().isEmpty())
        throw Failure{Status::WrongUsage, Wording::tr("puzzles takes only options, not “%1”")
                                              .arg(parser.positionalArguments().constFirst())};
    const std::vector<const Puzzle*> chosen = chosenPuzzles(parser);
    if (parser.isSet("json")) {
        QJsonArray list;
        for (const Puzzle* const puzzle : chosen)
            list.append(puzzleAsJson(*puzzle));
        return console.print(QJsonObject{{"puzzles", list}});
    }
    if (chosen.empty())
        return console.tell(Wording::tr("no puzzle fits these options"));
    QStringList rows{Wording::tr("id       rules      kind    turns  level  moves")};
    for (const Puzzle* const puzzle : chosen)
        rows.append(puzzleAsText(*puzzle));
    console.print(rows.join('\n'));
}

} // namespace

Command puzzlesCommand() {
    return {.name = "puzzles",
            .arguments = "",
            .summary = Wording::tr("List the puzzles. With --json, their answers too."),
            .example = "puzzles --rules renju --kind foul --json",
            .addOptions = addPuzzlesOptions,
            .run = listPuzzles};
}

} // namespace inarow::cli

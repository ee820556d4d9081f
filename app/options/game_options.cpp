#include "app/options/game_options.hpp"

#include "app/formats/wording.hpp"

#include <inarow/rule_sets.hpp>

#include <QCommandLineParser>

namespace inarow {
namespace {

struct OptionWording {
    Q_DECLARE_TR_FUNCTIONS(inarow::OptionWording)
};

QString ruleSetList() {
    QStringList names;
    for (const RuleSet& rules : ruleSets())
        names.append(QString::fromUtf8(rules.name));
    return names.join(", ");
}

QString openingList() {
    QStringList names;
    for (const std::string_view name : openingNames())
        names.append(QString::fromUtf8(name));
    return names.join(", ");
}

std::optional<int> wholeNumber(const QString& text) {
    bool valid = false;
    const int number = text.toInt(&valid);
    return valid ? std::optional(number) : std::nullopt;
}

std::optional<PartialSpec::Size> boardSize(const QString& text) {
    const QStringList sides = QString(text).replace(u'×', u'x').split(u'x');
    const std::optional<int> width = wholeNumber(sides.first());
    const std::optional<int> height = wholeNumber(sides.last());
    if (sides.size() > 2 || !width || !height)
        return std::nullopt;
    return PartialSpec::Size{*width, *height};
}

} // namespace

QString helpOf(const QCommandLineParser& parser) {
    return parser.helpText().replace("  -k <n> ", "  --k <n>");
}

void addGameOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"rules", OptionWording::tr("A rule set, with its own size and K: %1.").arg(ruleSetList()),
         "name"},
        {"size", OptionWording::tr("The board, such as 15 or 7x6 (width x height); 2 to 1000."),
         "size"},
        {"k", OptionWording::tr("How many in a row win. Default: the shorter side, at most 5."),
         "n"},
        {"players", OptionWording::tr("The number of players, 2 to 8."), "n"},
        {"stones", OptionWording::tr("Stones in each turn after the first, 1 or 2."), "n"},
        {"opening", OptionWording::tr("How the game opens: %1.").arg(openingList()), "name"},
    });
}

GameOptions readGameOptions(const QCommandLineParser& parser) {
    GameOptions options;
    const auto read = [&](const char* name, auto& into, auto parse, const QString& expected) {
        if (!parser.isSet(name))
            return;
        into = parse(parser.value(name).trimmed().toLower());
        if (into || options.unreadable)
            return;
        options.unreadable = true;
        options.error = OptionWording::tr("--%1 takes %2, not “%3”")
                            .arg(name, expected, excerpt(parser.value(name).toStdString()));
    };
    const auto rules = [](const QString& name) { return ruleSetNamed(name.toStdString()); };
    const auto opening = [](const QString& name) { return openingNamed(name.toStdString()); };
    const QString number = OptionWording::tr("a whole number");

    PartialSpec& stated = options.stated;
    read("rules", stated.rules, rules, OptionWording::tr("one of %1").arg(ruleSetList()));
    read("size", stated.size, boardSize, OptionWording::tr("a size such as 15 or 7x6"));
    read("k", stated.k, wholeNumber, number);
    read("players", stated.players, wholeNumber, number);
    read("stones", stated.stonesPerTurn, wholeNumber, number);
    read("opening", stated.opening, opening, OptionWording::tr("one of %1").arg(openingList()));

    options.spec = stated.completed();
    if (const std::optional<Message> problem = validate(options.spec);
        problem && !options.unreadable)
        options.error = inWords(*problem);
    return options;
}

} // namespace inarow

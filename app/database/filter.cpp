#include "app/database/filter.hpp"

#include "app/text/folding.hpp"

namespace inarow::database {
namespace {

std::vector<bool> namesMatching(const QString& text, const Names& names, const Names& others) {
    const QString wanted = folded(text).simplified();
    if (wanted.isEmpty())
        return {};
    const bool whole = names.allFolded().contains(wanted) || others.allFolded().contains(wanted);
    const QStringList words = QString(wanted).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    std::vector<bool> matching;
    for (const QString& name : names.allFolded()) {
        const auto inName = [&name](const QString& word) { return name.contains(word); };
        matching.push_back(whole ? name == wanted : std::ranges::all_of(words, inName));
    }
    return matching;
}

} // namespace

std::optional<Years> Years::parse(const QString& text) {
    const QStringList ends = QString(text).replace(u'–', u'-').remove(u' ').split(u'-');
    if (ends.size() > 2 || (ends.first().isEmpty() && ends.last().isEmpty()))
        return std::nullopt;
    const auto year = [](const QString& end, int otherwise) {
        if (end.isEmpty())
            return otherwise;
        return end.size() == 4 ? end.toInt() : 0;
    };
    const Years all;
    const Years years{year(ends.first(), all.first), year(ends.last(), all.last)};
    return years.first > 0 && years.first <= years.last ? std::optional(years) : std::nullopt;
}

CatalogueFilter::CatalogueFilter(const Filter& filter, const Catalogue& catalogue,
                                 const Catalogue& other)
    : catalogue_(catalogue), colour_(filter.colour), years_(filter.years),
      players_(namesMatching(filter.player, catalogue.players, other.players)),
      events_(namesMatching(filter.event, catalogue.events, other.events)) {
    if (filter.rule.isEmpty())
        return;
    for (const Rules& rules : catalogue.rules)
        rules_.push_back(rules.goBy(filter.rule));
}

bool CatalogueFilter::admits(const Facts& game) const {
    if (years_ && (yearOf(game.day) < years_->first || yearOf(game.day) > years_->last))
        return false;
    if ((!rules_.empty() && !rules_[game.rules]) || (!events_.empty() && !events_[game.event]))
        return false;
    if (players_.empty())
        return true;
    const std::span<const std::uint32_t> lineup = catalogue_.playersOf(game);
    if (colour_ != Colour::None)
        return indexOf(colour_) < std::ssize(lineup) && players_[lineup[indexOf(colour_)]];
    return std::ranges::any_of(lineup, [this](std::uint32_t player) { return players_[player]; });
}

} // namespace inarow::database

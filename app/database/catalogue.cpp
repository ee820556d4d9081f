#include "app/database/catalogue.hpp"

#include "app/text/folding.hpp"

namespace inarow::database {

std::uint32_t Names::numberOf(const QString& name) {
    if (const auto found = numbers_.constFind(name); found != numbers_.cend())
        return *found;
    const auto number = static_cast<std::uint32_t>(all_.size());
    numbers_.insert(name, number);
    all_.append(name);
    folded_.append(folded(name));
    return number;
}

std::uint32_t Catalogue::add(const Entry& entry) {
    const Heading& heading = entry.heading;
    const auto rulesNumber = std::ranges::find(rules, heading.rules) - rules.begin();
    if (rulesNumber == std::ssize(rules))
        rules.push_back(heading.rules);
    games.push_back({.fingerprint = entry.fingerprint,
                     .rules = static_cast<std::uint32_t>(rulesNumber),
                     .event = events.numberOf(heading.event),
                     .lineup = static_cast<std::uint32_t>(lineups.size()),
                     .day = heading.day,
                     .moves = static_cast<std::uint32_t>(heading.moves),
                     .result = heading.result});
    for (const QString& name : heading.players)
        lineups.push_back(players.numberOf(name));
    return static_cast<std::uint32_t>(games.size() - 1);
}

Heading Catalogue::headingOf(std::uint32_t number) const {
    const Facts& game = games[number];
    Heading heading{.rules = rules[game.rules],
                    .event = events.all()[game.event],
                    .day = game.day,
                    .moves = static_cast<int>(game.moves),
                    .result = game.result};
    for (const std::uint32_t player : playersOf(game))
        heading.players.append(players.all()[player]);
    return heading;
}

} // namespace inarow::database

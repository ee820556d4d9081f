#include <inarow/rule_sets.hpp>

#include "engine/rules/opening.hpp"

#include <algorithm>
#include <array>

namespace inarow {
namespace {

using Win = WinCondition;

// clang-format off
constexpr std::array<RuleSet, 9> namedGames{{
    // name            width height K  players  to win             restriction           stones
    {"tictactoe",     { 3,    3,    3, 2,       Win::AtLeast,      Restriction::None,    1}},
    {"freestyle",     {15,   15,    5, 2,       Win::AtLeast,      Restriction::None,    1}},
    {"standard",      {15,   15,    5, 2,       Win::Exactly,      Restriction::None,    1}},
    {"renju",         {15,   15,    5, 2,       Win::AtLeast,      Restriction::Renju,   1}},
    {"caro",          {15,   15,    5, 2,       Win::Caro,         Restriction::None,    1}},
    {"caro-overline", {15,   15,    5, 2,       Win::CaroOverline, Restriction::None,    1}},
    {"connect6",      {19,   19,    6, 2,       Win::AtLeast,      Restriction::None,    2}},
    {"gravity",       { 7,    6,    4, 2,       Win::AtLeast,      Restriction::Gravity, 1}},
    {"misere",        { 3,    3,    3, 2,       Win::Misere,       Restriction::None,    1}},
}};
// clang-format on

} // namespace

std::span<const RuleSet> ruleSets() {
    return namedGames;
}

std::optional<GameSpec> ruleSetNamed(std::string_view name) {
    const auto found = std::ranges::find(namedGames, name, &RuleSet::name);
    return found == namedGames.end() ? std::nullopt : std::optional(found->spec);
}

std::optional<std::string_view> ruleSetName(const GameSpec& spec) {
    // Of rows with the same parts the later is the general one: freestyle, not tic-tac-toe.
    std::optional<std::string_view> name;
    for (const RuleSet& rules : namedGames) {
        if (rules.spec == spec)
            return rules.name;
        if (rules.spec.win == spec.win && rules.spec.restriction == spec.restriction &&
            rules.spec.stonesPerTurn == spec.stonesPerTurn)
            name = rules.name;
    }
    return name;
}

std::span<const std::string_view> openingNames() {
    static const auto names = [] {
        std::vector<std::string_view> all(openingRules().size());
        std::ranges::transform(openingRules(), all.begin(), &OpeningRule::name);
        return all;
    }();
    return names;
}

std::string_view openingName(Opening opening) {
    return openingRule(opening).name;
}

std::optional<Opening> openingNamed(std::string_view name) {
    const auto found = std::ranges::find(openingNames(), name);
    if (found == openingNames().end())
        return std::nullopt;
    return static_cast<Opening>(found - openingNames().begin());
}

} // namespace inarow

#pragma once

#include <inarow/game_spec.hpp>

#include <span>
#include <string_view>

namespace inarow {

/// A game that people know by name, on its usual board.
struct RuleSet {
    std::string_view name;
    GameSpec spec;
};

std::span<const RuleSet> ruleSets();
std::optional<GameSpec> ruleSetNamed(std::string_view name);

/// The rule set whose win condition, restriction and stones per turn the spec has, if any.
/// Size, K, players and opening are free to differ.
std::optional<std::string_view> ruleSetName(const GameSpec& spec);

/// The names of the openings, in the order of the enumeration.
std::span<const std::string_view> openingNames();
std::string_view openingName(Opening opening);
std::optional<Opening> openingNamed(std::string_view name);

} // namespace inarow

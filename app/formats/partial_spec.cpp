#include "app/formats/partial_spec.hpp"

#include "engine/rules/opening.hpp"

#include <inarow/rule_sets.hpp>

#include <algorithm>

namespace inarow {

PartialSpec PartialSpec::over(const PartialSpec& other) const {
    return {.rules = rules ? rules : other.rules,
            .size = size ? size : other.size,
            .k = k ? k : other.k,
            .players = players ? players : other.players,
            .stonesPerTurn = stonesPerTurn ? stonesPerTurn : other.stonesPerTurn,
            .opening = opening ? opening : other.opening};
}

GameSpec PartialSpec::completed() const {
    constexpr int longestUsualRow = 5;
    const bool ofRenju = !rules && !k && opening && openingRule(*opening).offersFifthMoves();
    GameSpec spec = ofRenju ? ruleSetNamed("renju").value() : rules.value_or(GameSpec{});
    if (size) {
        spec.width = size->width;
        spec.height = size->height;
    }
    spec.k = k.value_or(rules ? spec.k : std::min({spec.width, spec.height, longestUsualRow}));
    spec.players = players.value_or(spec.players);
    spec.stonesPerTurn = stonesPerTurn.value_or(spec.stonesPerTurn);
    spec.opening = opening.value_or(spec.opening);
    return spec;
}

} // namespace inarow

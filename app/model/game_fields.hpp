#pragma once

#include "app/platform/json_fields.hpp"
#include "app/text/rule_words.hpp"

#include <inarow/record.hpp>
#include <inarow/rule_sets.hpp>

/// The JSON that stored files and the online protocol have in common.
namespace inarow::json {

/// All but "players", which the protocol spells as a list.
void ruleFields(auto& field, GameSpec& spec) {
    field("width", spec.width);
    field("height", spec.height);
    field("k", spec.k);
    field("win", spec.win, Words{winWords});
    field("restriction", spec.restriction, Words{restrictionWords});
    field("stones", spec.stonesPerTurn);
    field("opening", spec.opening, Words{openingNames()});
}

void fields(auto& field, GameSpec& spec) {
    ruleFields(field, spec);
    field("players", spec.players);
}

void fields(auto& field, TimeControl& clock) {
    field("kind", clock.kind, Words{clockWords});
    field.optional("time", clock.time);
    field.optional("increment", clock.increment);
    if (!field.require("time", clock.kind == TimeControl::Kind::None || clock.time.count() > 0))
        clock.kind = TimeControl::Kind::None;
}

} // namespace inarow::json

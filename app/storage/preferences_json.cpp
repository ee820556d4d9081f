#include "app/storage/preferences_json.hpp"

#include "app/platform/json_fields.hpp"
#include "app/text/rule_words.hpp"

#include <inarow/rule_sets.hpp>

namespace inarow::json {
namespace {

Words asWords(std::span<const std::string_view> names) {
    Words words;
    for (const std::string_view name : names)
        words.append(QString::fromLatin1(name.data(), std::ssize(name)));
    return words;
}

} // namespace

// To store a new member, add its line here. The keys and the words are promises: see
// docs/saving.md.
void fields(auto& field, Preferences& all) {
    field("language", all.language);
    field("theme", all.theme, Words{"system", "light", "dark"});
    field("boardStyle", all.boardStyle, Words{"marks", "stones"});
    field("coordinates", all.coordinates);
    field("moveNumbers", all.moveNumbers);
    field("animations", all.animations);
    field("sounds", all.sounds);
    field("confirmClicks", all.confirmClicks);
    field("showThreats", all.showThreats);
    field("replayStep", all.replayStep, Range{10, 60'000});
    field("computerLevel", all.computerLevel, Range{1, topLevel});
    field("lastChoices", all.lastChoices);
    field("engines", all.engines);
    field("recentFiles", all.recentFiles);
    field("onlineName", all.onlineName);
    field("onlineServer", all.onlineServer);
    field("windowGeometry", all.windowGeometry);
}

void fields(auto& field, GameChoices& choices) {
    field("rules", choices.spec);
    field("seats", choices.participants);
    field("clock", choices.clock);
}

void fields(auto& field, GameSpec& spec) {
    field("width", spec.width);
    field("height", spec.height);
    field("k", spec.k);
    field("players", spec.players);
    field("win", spec.win, asWords(winWords));
    field("restriction", spec.restriction, asWords(restrictionWords));
    field("stones", spec.stonesPerTurn);
    field("opening", spec.opening, asWords(openingNames()));
}

void fields(auto& field, Participant& participant) {
    field("name", participant.name);
    field("level", participant.level, Range{engineLevel, topLevel});
}

void fields(auto& field, TimeControl& clock) {
    field("kind", clock.kind, asWords(clockWords));
    field("time", clock.time);
    field("increment", clock.increment);
}

void fields(auto& field, EngineEntry& engine) {
    field("name", engine.name);
    field("program", engine.program);
}

} // namespace inarow::json

namespace inarow {

QJsonObject preferencesToJson(const Preferences& preferences) {
    return json::encode(preferences).toObject();
}

QJsonValue specToJson(const GameSpec& spec) {
    return json::encode(spec);
}

std::optional<GameSpec> specFromJson(const QJsonValue& json) {
    GameSpec spec;
    return json::decode(json, spec) && !validate(spec) ? std::optional(spec) : std::nullopt;
}

Preferences preferencesFromJson(const QJsonObject& json) {
    Preferences preferences;
    json::decode(json, preferences);

    // Values that are each in range may still make no sense together.
    GameChoices& choices = preferences.lastChoices;
    if (validate(choices.spec))
        choices.spec = {};
    if (choices.clock.time == Milliseconds{})
        choices.clock.kind = TimeControl::Kind::None;
    preferences.engines.removeIf([](const EngineEntry& engine) {
        return engine.name.isEmpty() || engine.program.isEmpty();
    });
    return preferences;
}

} // namespace inarow
